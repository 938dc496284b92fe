-- Small pieces of HTML that pandoc has no element for.
local markup = {}

function markup.escape(text)
  local entities = { ["&"] = "&amp;", ["<"] = "&lt;", ['"'] = "&quot;" }
  return (text:gsub('[&<"]', entities))
end

-- Like string.format, but each value is escaped.
function markup.raw(format, ...)
  local values = pandoc.List { ... }:map(tostring):map(markup.escape)
  return pandoc.RawBlock("html", format:format(table.unpack(values)))
end

function markup.div(class, blocks, id)
  return pandoc.Div(blocks, { class = class, id = id })
end

return markup
