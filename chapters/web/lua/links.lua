-- Turns links between the project's files into links between pages.
local files = require "files"

local links = {}

-- The pictures, source files and folders that some page has linked to.
links.wanted = pandoc.List()

-- For each of those, the paths of the pages that link to it.
links.referrers = {}

function links.is_text(path)
  return path == "README.md" or path:match "^chapters/[^/]*%.md$" ~= nil
end

function links.is_picture(path)
  return path:match "%.svg$" or path:match "%.png$"
end

-- Where a file's page stands in the book's folder.
function links.address_of(path)
  if path == "README.md" then return "index.html" end
  if links.is_text(path) then return path:match "([^/]*)%.md$" .. ".html" end
  if links.is_picture(path) then return path end
  if files.is_folder(path) then return path .. "/index.html" end
  return path .. ".html"
end

-- The way from a page back to the top of the book's folder.
function links.way_up(address)
  return (files.folder_of(address):gsub("[^/]+", ".."))
end

-- Takes the dots and spare slashes out of a path.
local function tidy(path)
  local names = {}
  for name in path:gmatch "[^/]+" do
    if name == ".." then
      table.remove(names)
    elseif name ~= "." then
      table.insert(names, name)
    end
  end
  return #names > 0 and table.concat(names, "/") or "README.md"
end

-- The project's path for a link's target, as written in the file `from`.
function links.resolve(from, target)
  return tidy(files.folder_of(from) .. target)
end

-- A link from the page of `from` to that of `path`, which will be written.
function links.between(from, path)
  if not files.exists(path) then
    io.stderr:write(from, ": broken link to ", path, "\n")
  elseif not links.is_text(path) then
    if not links.wanted:includes(path) then links.wanted:insert(path) end
    links.referrers[path] = (links.referrers[path] or pandoc.List()) .. { from }
  end
  return links.way_up(links.address_of(from)) .. links.address_of(path)
end

-- The same, for a target as the Markdown has it.
function links.rewrite(from, target)
  local file, anchor = target:match "^([^#]*)(.*)$"
  if file == "" or file:match "^%a+:" then return target end
  return links.between(from, links.resolve(from, file)) .. anchor
end

return links
