-- Writes every page of the web book into the folder $BOOK.
-- pandoc runs this as a filter, from the project's root, on no input.
local contents = require "contents"
local files = require "files"
local links = require "links"
local manuscript = require "manuscript"
local prose = require "prose"
local search = require "search"
local source = require "source"

local function html_of(address, blocks, variables)
  variables.root = links.way_up(address)
  return manuscript.html("chapters/web/page.html", blocks, variables)
end

local function write_text(pages, place)
  local page = pages[place]
  local blocks, is_live = prose.render(page)
  local html = html_of(page.address, blocks, {
    pagetitle = page.heading,
    cover = place == 1,
    live = is_live,
    page = contents.entry(page),
    parts = contents.sidebar(pages, page),
    previous = pages[place - 1] and contents.entry(pages[place - 1]),
    next = pages[place + 1] and contents.entry(pages[place + 1]),
  })
  files.write(page.address, search.add_text(page, html))
end

local function write_source(pages, path)
  local address = links.address_of(path)
  local blocks, trail = source.render(path)
  local html = html_of(address, blocks, {
    pagetitle = path,
    trail = trail,
    back = source.ways_back(pages, path),
    parts = contents.sidebar(pages),
  })
  files.write(address, source.mark_listings(path, source.quieten_numbers(html)))
  search.add_file(address, path)
end

function Pandoc()
  local pages = manuscript.read_pages()
  for place = 1, #pages do write_text(pages, place) end
  -- A source page may link to more of them, so this list grows as we go.
  for _, path in ipairs(links.wanted) do
    if links.is_picture(path) then
      files.write(path, files.read(path))
    else
      write_source(pages, path)
    end
  end
  files.write("assets/search-index.js", search.script())
end
