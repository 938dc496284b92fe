-- Binds the web book's pages into one. Ids must then differ from chapter
-- to chapter, and a link must be of use to a reader who can't click it.
local folios = require "folios"
local links = require "links"

local stringify = pandoc.utils.stringify
local binding = {}

-- "ch-3" for chapter 3, and "ch-3-run-it" for its anchor "run-it".
function binding.id(page, anchor)
  local id = "ch-" .. (page.number or "about")
  if not anchor or anchor == "" or anchor == page.anchor then return id end
  return id .. "-" .. anchor:gsub("[^%w-]", function(byte) return ("%X"):format(byte:byte()) end)
end

local function aside(inlines)
  return { pandoc.Space(), pandoc.Span(inlines, { class = "aside" }) }
end

-- Source files are not in the PDF, so a link to one gives its path instead.
local function path_instead(link, address)
  local path = links.wanted:find_if(function(file) return links.address_of(file) == address end)
  local words = stringify(link):gsub("/$", "")
  if not path or words == path then return link.content end
  if path:sub(-#words) == words then return pandoc.Code(path) end
  return link.content .. aside { pandoc.Str "(", pandoc.Code(path), pandoc.Str ")" }
end

local function with_address(link)
  if stringify(link) == link.target then return link end
  local address = pandoc.Link((link.target:gsub("^https?://", "")), link.target, "", { class = "url" })
  return pandoc.List(link.content) .. aside { pandoc.Str "(", address, pandoc.Str ")" }
end

-- A link into another chapter gives the page, the first time that this
-- filter meets its target.
local function relinking(page, pages)
  local given = {}
  return function(link)
    if link.target:match "^%a+:" then return with_address(link) end
    local address, anchor = link.target:match "^([^#]*)#?(.*)$"
    local home = address == "" and page or pages:find_if(function(p) return p.address == address end)
    if not home then return path_instead(link, address) end
    local id = binding.id(home, anchor)
    if home ~= page and id ~= binding.id(home) and not given[id] then
      link.content:insert(pandoc.Span(folios.of(id), { class = "see" }))
      given[id] = true
    end
    link.target = "#" .. id
    return link
  end
end

function binding.bind(blocks, page, pages)
  local function rename(element)
    if element.identifier == "" then return end
    element.identifier = binding.id(page, element.identifier)
    return element
  end
  -- Nobody reads a table from the top, so each row gives its own pages.
  local function row_by_row(grid)
    for _, row in ipairs(grid.bodies[1].body) do
      local filter = { Link = relinking(page, pages) }
      for _, cell in ipairs(row.cells) do cell.contents = cell.contents:walk(filter) end
    end
    return grid, false
  end
  local relink = relinking(page, pages)
  return blocks:walk { Header = rename, Div = rename, Span = rename }:walk {
    traverse = "topdown",
    Table = row_by_row,
    Link = function(link) return relink(link), false end,
  }
end

return binding
