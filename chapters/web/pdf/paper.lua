-- The printed form of things that move or answer to a click on the web.
local markup = require "markup"

local paper = {}

local LIVE = [[<aside class="try">%s
<span>Try this live in the web book: <code>%s</code></span></aside>]]

-- A row of tiles. Brackets go round a move, and anything else parts two boards.
function paper.tiles(letters)
  local marks = { ["["] = '<span class="move">', ["]"] = "</span>" }
  local tiles = letters:gsub(".", function(mark)
    return mark:match "[AB]" and ('<b class="%s">%s</b>'):format(mark, mark) or marks[mark] or "<i></i>"
  end)
  return '<div class="tiles">' .. tiles .. "</div>"
end

local function live_figure(raw, page)
  local boards = raw.text:match '^<figure class="live".- data%-board="([^"]*)"'
  if not boards then return end
  return pandoc.RawBlock("html", LIVE:format(paper.tiles(boards), markup.escape(page.address)))
end

-- A heading's link to itself, and a picture's, have nothing to do on paper.
local function idle_link(link)
  if link.classes:includes "anchor" then return {} end
  if link.content[1].t == "Image" then return link.content end
end

-- A caption's link led to the listing's first line, so give the number.
local function with_line(caption)
  if not caption.classes:includes "caption" then return end
  return caption:walk {
    Link = function(link)
      local line = link.target:match "#L%-(%d+)$"
      return line and { link, pandoc.Span("line " .. line) }
    end,
  }
end

function paper.adapt(blocks, page)
  return pandoc.Blocks(blocks):walk {
    Div = with_line,
    Link = idle_link,
    RawBlock = function(raw) return live_figure(raw, page) end,
  }
end

-- A printer would spend ink on the cream behind each picture.
function paper.whiten(picture) return (picture:gsub("#fffdf9", "#ffffff")) end

return paper
