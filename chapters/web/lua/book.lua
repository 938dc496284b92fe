-- Writes every page of the web book into the folder $BOOK.
-- pandoc runs this as a filter, from the project's root, on no input.
local claims = require "claims"
local contents = require "contents"
local files = require "files"
local links = require "links"
local markup = require "markup"
local prose = require "prose"
local source = require "source"

local TEMPLATE = pandoc.template.compile(files.read "chapters/web/page.html")

-- Sets the template's variables. A plain string among them is escaped.
local function write_page(address, blocks, variables)
  variables.root = links.way_up(address)
  local options = pandoc.WriterOptions {
    template = TEMPLATE,
    html_math_method = "mathml",
    highlight_style = PANDOC_WRITER_OPTIONS.highlight_style,
    wrap_text = "wrap-none",
  }
  local page = pandoc.Pandoc(blocks, variables)
  local html = pandoc.write(page, "html5", options)
  files.write(address, markup.highlight_types(html))
end

local function write_text(pages, place)
  local page = pages[place]
  local blocks, is_live = prose.render(page)
  write_page(page.address, blocks, {
    pagetitle = page.heading,
    cover = place == 1,
    live = is_live,
    page = contents.entry(page),
    parts = contents.sidebar(pages, page),
    previous = pages[place - 1] and contents.entry(pages[place - 1]),
    next = pages[place + 1] and contents.entry(pages[place + 1]),
  })
end

local function write_source(pages, path)
  local blocks, trail = source.render(path)
  write_page(links.address_of(path), blocks, {
    pagetitle = path,
    trail = trail,
    parts = contents.sidebar(pages),
  })
end

function Pandoc()
  local pages = contents.read_pages()
  for _, page in ipairs(pages) do claims.gather(page) end
  for place = 1, #pages do write_text(pages, place) end
  -- A source page may link to more of them, so this list grows as we go.
  for _, path in ipairs(links.wanted) do
    if links.is_picture(path) then
      files.write(path, files.read(path))
    else
      write_source(pages, path)
    end
  end
end
