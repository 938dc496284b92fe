-- Writes the whole book as one page of HTML, in the folder $BOOK, and has
-- it printed there as book.pdf. pandoc runs this as a filter, on no input.
local answers = require "answers"
local binding = require "binding"
local files = require "files"
local folios = require "folios"
local front = require "front"
local links = require "links"
local manuscript = require "manuscript"
local paper = require "paper"
local prose = require "prose"

-- The book's divisions, each of which starts a new page: the web book's
-- pages, then the hints, then the solutions.
local function divisions_of(pages)
  local divisions, back = pandoc.List(), answers.new()
  local part_of = front.parts_by_address(pages)
  for _, page in ipairs(pages) do
    local blocks = binding.bind(paper.adapt(prose.render(page), page), page, pages)
    divisions:insert {
      id = binding.id(page),
      part = part_of[page.address],
      number = page.number,
      chapter = page.chapter,
      title = page.number and page.title or "About this book",
      blocks = back:take_from(blocks, page),
    }
  end
  return divisions .. back:divisions()
end

local function html_of(title, divisions)
  local blocks = pandoc.List { front.contents(divisions) }
  blocks:extend(divisions:map(front.opened))
  return manuscript.html("chapters/web/pdf/book.html", blocks, {
    pagetitle = title,
    paper = os.getenv "PAPER",
    version = os.getenv "VERSION",
    games = front.games(),
    footers = divisions:map(front.footer),
  })
end

-- Returns the page that each link's target fell on.
local function print_out(html)
  local folder = os.getenv "BOOK"
  files.write("book.html", html)
  if not pcall(pandoc.pipe, "sh", { "chapters/web/pdf/print.sh", folder }, "") then os.exit(1) end
  return folios.read(files.read(folder .. "/book.pdf"))
end

function Pandoc()
  local pages = manuscript.read_pages()
  local draft = html_of(pages[1].title, divisions_of(pages))
  for _, path in ipairs(links.wanted:filter(links.is_picture)) do
    files.write(path, paper.whiten(files.read(path)))
  end
  -- Chromium can't say which page a link leads to until it has printed.
  local book = folios.fill(draft, print_out(draft))
  assert(book == folios.fill(draft, print_out(book)), "the page numbers moved the text")
end
