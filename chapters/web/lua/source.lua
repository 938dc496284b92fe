-- A page for a whole file, or for a folder.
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

return source
