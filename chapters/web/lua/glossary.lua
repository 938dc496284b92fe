-- The Markdown can link a glossary word only to a section. On a page, the
-- link goes to the very place in that section where the word is in bold.
local links = require "links"

local stringify = pandoc.utils.stringify
local glossary = {}

-- The exact word is best. But "family" is also defined by "families",
-- "pivot" by "left pivot", and "free move" by "free".
local LIKENESSES = {
  function(bold, word) return bold == word or bold == word .. "s" end,
  function(bold, word) return bold == word:match "^%S+" end,
  function(bold, word) return (" " .. bold):find("%f[%a]" .. word:gsub("y$", ""):gsub("%p", "%%%0")) end,
}

local function plain(inlines) return (stringify(inlines):lower():gsub("%s+", " ")) end

-- Gives `id` to the section's first Strong, or Code, that `wanted` accepts.
local function mark_first(tag, page, section, id, wanted)
  local inside, found = section == page.anchor, false
  local function mark(inline)
    if found or not wanted(plain(inline)) then return end
    found = true
    local term = pandoc.Span(inline.content or inline, { id = id, class = "term" })
    return tag == "Strong" and pandoc.Strong(term) or term
  end
  for at, block in ipairs(page.blocks) do
    if block.t == "Header" then
      inside = block.identifier == section
    elseif inside and not found then
      page.blocks[at] = block:walk { [tag] = mark }
    end
  end
  return found
end

-- The id of the word's definition, or else of the section. A word that is
-- not in bold may be the name of a type.
local function definition(page, section, word)
  local id = "term-" .. word:gsub("%W+", "-")
  for _, tag in ipairs { "Strong", "Code" } do
    for _, alike in ipairs(LIKENESSES) do
      if mark_first(tag, page, section, id, function(bold) return alike(bold, word) end) then return id end
    end
  end
  return section
end

-- A row is a word, its meaning, and a link. The word becomes that link too.
local function link_row(row, own_page, pages)
  local word, link = row.cells[1].contents[1], row.cells[3].contents[1].content[1]
  local file, section = link.target:match "^(.*)#(.*)$"
  local path = file and links.resolve(own_page.path, file)
  local page = pages:find_if(function(page) return page.path == path end)
  if page then link.target = file .. "#" .. definition(page, section, plain(word)) end
  row.cells[1].contents = { pandoc.Plain(pandoc.Link(word.content, link.target)) }
  row.cells[3].contents = { pandoc.Plain(link) }
end

function glossary.link(pages)
  local page = pages:find_if(function(page) return page.title == "Glossary" end)
  page.blocks = page.blocks:walk {
    Table = function(grid)
      for _, row in ipairs(grid.bodies[1].body) do link_row(row, page, pages) end
      return grid
    end,
  }
end

return glossary
