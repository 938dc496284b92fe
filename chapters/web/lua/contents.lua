-- The book's pages in order, and the contents beside each.
local files = require "files"
local links = require "links"

local contents = {}

-- Each part, under the number of the page that opens it.
local PARTS = {
  ["0"] = "I · Twos and Threes",
  ["6"] = "II · AB vs. BA",
  ["10"] = "III · Beyond the editorials",
  A = "Appendices",
}

-- The first heading gives the title: "3. The even split", or "A. Commands".
local function read_page(path)
  local blocks = pandoc.read(files.read(path), "gfm+tex_math_dollars+smart").blocks
  assert(blocks[1].t == "Header", path .. " must start with its title")
  local anchor = blocks[1].identifier
  local heading = pandoc.utils.stringify(blocks:remove(1))
  local prefix = path:match "^chapters/(%w+)-"
  local chapter = prefix and tonumber(prefix)
  local number = chapter and tostring(chapter) or prefix and prefix:upper()
  local title = heading:gsub("^Appendix ", ""):gsub("^%w%d?[.:] ", "")
  return {
    path = path,
    address = links.address_of(path),
    blocks = blocks,
    heading = heading,
    anchor = anchor,
    title = title,
    chapter = chapter,
    number = number,
  }
end

function contents.read_pages()
  local pages = pandoc.List { read_page "README.md" }
  for _, name in ipairs(files.list "chapters") do
    if name:match "%.md$" then pages:insert(read_page("chapters/" .. name)) end
  end
  return pages
end

-- What the template needs to name a page and link to it.
function contents.entry(page)
  local kind = page.chapter and "Chapter " or "Appendix "
  return {
    address = page.address,
    anchor = page.anchor,
    title = page.title,
    number = page.number,
    label = page.number and kind .. page.number or "Contents",
  }
end

local function sections_of(page)
  local sections = pandoc.List()
  for _, block in ipairs(page.blocks) do
    if block.t == "Header" and block.level == 2 then
      sections:insert { id = block.identifier, title = block.content }
    end
  end
  return sections
end

-- Every part with its pages; and the sections of `current`, if given.
function contents.sidebar(pages, current)
  local parts = pandoc.List()
  for place = 2, #pages do
    local page, entry = pages[place], contents.entry(pages[place])
    if PARTS[page.number] or #parts == 0 then
      parts:insert { name = PARTS[page.number], pages = pandoc.List() }
    end
    if page == current then
      entry.current, entry.sections = true, sections_of(page)
    end
    parts[#parts].pages:insert(entry)
  end
  return parts
end

return contents
