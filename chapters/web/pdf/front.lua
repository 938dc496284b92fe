-- What frames the text: the cover, the contents, each division's title,
-- and the line at the foot of its pages.
local contents = require "contents"
local folios = require "folios"
local markup = require "markup"
local paper = require "paper"

local front = {}

-- The cover shows both games, played from one board. Each move is in brackets.
local GAMES = {
  { name = "Twos and Threes", "A[BB]AABBBA", "[AA]ABBBA", "A[BBB]A", "[AA]", "" },
  { name = "AB vs. BA", "ABBA[AB]BBA", "AB[BA]BBA", "[AB]BBA", "B[BA]", "B" },
}

function front.games()
  return pandoc.List(GAMES):map(function(game)
    local rows = table.concat(pandoc.List(game):map(paper.tiles))
    return { name = game.name, rows = pandoc.Blocks { pandoc.RawBlock("html", rows) } }
  end)
end

function front.parts_by_address(pages)
  local part_of = {}
  for _, part in ipairs(contents.sidebar(pages)) do
    local name = part.name:gsub("^[IVX]+ ", "Part %0")
    for _, entry in ipairs(part.pages) do part_of[entry.address] = name end
  end
  return part_of
end

local function full_title(division)
  return (division.number and division.number .. ". " or "") .. division.title
end

local function line(class, number, title, id)
  local cells = { pandoc.Span(number or "", { class = "number" }), pandoc.Span(title), folios.of(id) }
  return pandoc.Plain(pandoc.Link(cells, "#" .. id, "", { class = class }))
end

-- With the appendices' sections too, the contents would outgrow two facing pages.
local function lines_of(division)
  local lines = pandoc.List { line("major", division.number, division.title, division.id) }
  for _, block in ipairs(division.chapter and division.blocks or {}) do
    if block.t == "Header" and block.level == 2 then
      lines:insert(line("minor", nil, block.content, block.identifier))
    end
  end
  return lines
end

function front.contents(divisions)
  local groups, part = pandoc.List(), nil
  for _, division in ipairs(divisions) do
    local lines = lines_of(division)
    if division.part ~= part then lines:insert(1, markup.raw('<p class="part">%s</p>', division.part)) end
    part = division.part
    groups:insert(pandoc.Div(lines))
  end
  local title = markup.div("title", pandoc.Header(1, "Contents"))
  return markup.div("contents", { title, markup.div("columns", groups) })
end

-- A division's blocks under its title, on pages that bear its name.
function front.opened(division)
  local title = markup.div("title", {
    markup.raw('<p class="eyebrow">%s</p>', division.part or ""),
    markup.raw("<h1>%s</h1>", full_title(division)),
  })
  local attributes = { id = division.id, class = "division", style = "page: " .. division.id }
  return pandoc.Div({ title, table.unpack(division.blocks) }, attributes)
end

-- The words go into a CSS string, where HTML's escapes mean nothing.
function front.footer(division)
  local words = full_title(division):gsub('[\\"<]', function(mark) return ("\\%06x"):format(mark:byte()) end)
  return { id = division.id, words = pandoc.Inlines { pandoc.RawInline("html", words) } }
end

return front
