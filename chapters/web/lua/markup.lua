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

-- pandoc's highlighter knows only C's own types. The project's are the
-- words like Board, so mark those in the plain text between its tokens.
function markup.highlight_types(html)
  local function mark(tag, plain)
    return tag .. plain:gsub("%f[%w_]%u%l%w*", '<span class="dt">%0</span>')
  end
  return (html:gsub('<code class="sourceCode c">.-</code>', function(code)
    return (code:gsub("(</%a+>)([^<]+)", mark))
  end))
end

-- pandoc spaces every minus as a subtraction. After these, it is a sign.
function markup.tighten_signs(html)
  for _, symbol in ipairs { "%(", ",", "=", "&lt;", "&gt;", "≤", "≥" } do
    for _, space in ipairs { "", "<mspace[^>]*></mspace>" } do
      html = html:gsub(">(" .. symbol .. "</mo>" .. space .. ")<mo>−", '>%1<mo form="prefix">−')
    end
  end
  return html
end

-- The bold words that open a paragraph, or "".
function markup.bold_opening(block)
  local first = block and block.t == "Para" and block.content[1]
  return first and first.t == "Strong" and pandoc.utils.stringify(first) or ""
end

function markup.div(class, blocks, id)
  return pandoc.Div(blocks, { class = class, id = id })
end

return markup
