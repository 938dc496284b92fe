-- A page for a whole file, or for a folder.
local contents = require "contents"
local figures = require "figures"
local files = require "files"
local links = require "links"
local markup = require "markup"

local source = {}

local LANGUAGES = {
  awk = "awk", c = "c", css = "css", h = "c", js = "javascript", json = "json",
  lua = "lua", Makefile = "makefile", mjs = "javascript", mk = "makefile", sh = "bash",
}

local function link(from, path, words)
  return pandoc.Link(pandoc.Code(words), links.between(from, path))
end

local function folder_page(path)
  local items = files.list(path):map(function(name)
    return pandoc.Plain(link(path, links.resolve(path .. "/", name), name))
  end)
  return { markup.div("folder", pandoc.BulletList(items)) }
end

-- Links to the headers that a C file includes, where its contracts are.
local function included(path, code)
  local found = pandoc.List()
  for name in code:gmatch '#include "([^"]+)"' do
    for _, folder in ipairs { "code/", path:match "^[^/]*/", files.folder_of(path) } do
      if files.exists(folder .. name) then
        found:extend { pandoc.Space(), link(path, folder .. name, name) }
        break
      end
    end
  end
  if #found == 0 then return {} end
  return markup.div("includes", pandoc.Plain(pandoc.Inlines "Includes" .. found))
end

local function file_page(path)
  local code = files.read(path):gsub("\n$", "")
  local language = LANGUAGES[path:match "[^./]*$"] or "default"
  local attributes = pandoc.Attr("L", { language, "numberLines", "lineAnchors" })
  local listing = pandoc.CodeBlock(code, attributes)
  return { markup.div("file", included(path, code)), markup.div("file", listing) }
end

-- Returns the page's blocks, and its path for a heading.
function source.render(path)
  local trail = { folder = files.folder_of(path), name = path:match "[^/]*$" }
  if files.is_folder(path) then return folder_page(path), trail end
  return file_page(path), trail
end

-- The pages of text that lead to a file: its own chapter, and those that
-- link to it. Failing those, the ones that lead to the page that links to it.
function source.ways_back(pages, path)
  local referrers, name = links.referrers[path], path:match "/(%d%d%-[%w-]+)"
  local found = pages:filter(function(page)
    return referrers:includes(page.path) or page.path == ("chapters/%s.md"):format(name)
  end)
  return #found > 0 and found:map(contents.entry) or source.ways_back(pages, referrers[1])
end

-- Over each line that starts a listing, puts a link back to that listing.
-- Its words come from the styles, so that they aren't copied with the code.
function source.mark_listings(path, html)
  local root = links.way_up(links.address_of(path))
  local format = '<a class="listed screen-only" href="%s%s#%s" aria-label="%s"></a>%%0'
  for _, listing in ipairs(figures.listed[path] or {}) do
    local words = "Back to this listing in " .. contents.entry(listing.page).label:gsub("^%u", string.lower)
    local way_back = format:format(root, listing.page.address, listing.id, words)
    html = html:gsub('<span id="L%-' .. listing.line .. '">', way_back, 1)
  end
  return html
end

-- A line's number is a link to it, which a keyboard or a screen reader
-- would otherwise have to step through on every line.
function source.quieten_numbers(html)
  return (html:gsub('(<a href="#L%-%d+")></a>', '%1 aria-hidden="true" tabindex="-1"></a>'))
end

return source
