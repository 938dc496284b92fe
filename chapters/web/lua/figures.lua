-- Still figures, live figures, listings and transcripts.
local files = require "files"
local links = require "links"
local markup = require "markup"

local figures = {}

-- For each source file, its listings: the line, the page and the id there.
figures.listed = {}

local LIVE = '<figure class="live" id="live-%s" data-live="%s" data-board="%s"'

-- `counts` holds how many of each kind the page has so far. The second
-- ring on a page is called ring-2, in the address too.
function figures.live(kind, board, page, counts)
  counts[kind] = (counts[kind] or 0) + 1
  local id = counts[kind] == 1 and kind or kind .. "-" .. counts[kind]
  local chapter = page.chapter and ' data-chapter="%s"' or ""
  local format = LIVE .. chapter .. " hidden></figure>"
  return markup.raw(format, id, kind, board, page.chapter)
end

-- A phone gets a chart as narrow/draw.sh draws it, with words at full size.
local function chart(image)
  local width, height = files.read("chapters/web/narrow/style.gp"):match "size (%d+),(%d+)"
  local narrow = image.src:gsub("^%.%./", ""):gsub("%.svg$", "-narrow.svg")
  local source = '<source media="screen and (max-width: 36rem)" srcset="%s" width="%d" height="%d">'
  return markup.div("still chart", pandoc.Plain {
    pandoc.RawInline("html", "<picture>" .. source:format(narrow, width, height)),
    image,
    pandoc.RawInline("html", "</picture>"),
  })
end

-- With its size known, a picture doesn't move the page as it loads.
function figures.still(image, page)
  local path = links.resolve(page.path, image.src)
  local drawing = files.exists(path) and files.read(path) or ""
  local width, height = drawing:match "viewBox=.0 0 (%d+) (%d+)"
  image.attributes = { width = width, height = height }
  if files.exists((path:gsub("%.%a+$", ".gp"))) then return chart(image) end
  local link = pandoc.Link(image, image.src)
  local is_wide = width and tonumber(width) > 420
  return markup.div(is_wide and "still wide" or "still", pandoc.Plain(link))
end

-- The line of a file at which a listing's first function or type starts.
local function first_line(path, code)
  local whole = "\n" .. files.read(path)
  local at = whole:find("\n" .. code:gsub("\n\n.*", ""), 1, true)
  return at and select(2, whole:sub(1, at):gsub("\n", ""))
end

-- `link` is the one that follows a listing, to the file it was cut from.
function figures.listing(code, link, page)
  local path = links.resolve(page.path, link.target)
  local line = first_line(path, code.text)
  page.listings = (page.listings or 0) + 1
  local id = "listing-" .. page.listings
  if line then
    link.target = link.target .. "#L-" .. line
    figures.listed[path] = figures.listed[path] or pandoc.List()
    figures.listed[path]:insert { line = line, page = page, id = id }
  end
  link.title = "See the whole file"
  local caption = markup.div("caption", pandoc.Plain(link))
  return markup.div("listing", { caption, code }, id)
end

-- What was typed stands out from what was printed.
function figures.transcript(code)
  local lines = ("\n" .. markup.escape(code.text)):gsub(
    "\n%$ ([^\n]*)",
    '\n<span class="prompt">$ </span><kbd>%1</kbd>'
  )
  local html = '<pre class="console"><code>' .. lines:sub(2) .. "</code></pre>"
  return pandoc.RawBlock("html", html)
end

return figures
