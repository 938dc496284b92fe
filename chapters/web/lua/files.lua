-- Reading the project's files, and writing the book's.
local files = {}

local function opens(path)
  local file = io.open(path)
  return file ~= nil and file:close()
end

files.exists = opens

function files.is_folder(path) return opens(path .. "/.") end

-- "code/base/" for "code/base/board.h", and "" for "Makefile".
function files.folder_of(path) return path:match "^.*/" or "" end

function files.read(path)
  local file = assert(io.open(path, "rb"))
  local content = assert(file:read "a")
  file:close()
  return content
end

-- The names in a folder, in order. Those of folders end in "/".
function files.list(folder)
  local names = pandoc.List()
  for name in pandoc.pipe("ls", { "-p", folder }, ""):gmatch "[^\n]+" do
    if name ~= "node_modules/" then names:insert(name) end
  end
  names:sort()
  return names
end

function files.write(address, content)
  local path = os.getenv "BOOK" .. "/" .. address
  local folder = files.folder_of(path)
  if not opens(folder) then pandoc.pipe("mkdir", { "-p", folder }, "") end
  local file = assert(io.open(path, "wb"))
  assert(file:write(content))
  assert(file:close())
end

return files
