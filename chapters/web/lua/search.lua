-- The index that js/search.js looks through. It is made from the finished
-- pages, so it holds what a reader sees. Each passage gets an id to land on.
local search = {}

local PASSAGES = { h1 = true, h2 = true, h3 = true, p = true, li = true, tr = true, pre = true }
local ENTITIES = { amp = "&", lt = "<", gt = ">", quot = '"', ["#39"] = "'" }

local entries = pandoc.List()

local function quoted(words) return '"' .. words:gsub('[\\"]', "\\%0"):gsub("[ \t\n]+", " ") .. '"' end

-- The fields are those of a Passage in js/search.js.
local function add(address, place, words, names, fold)
  local fields = pandoc.List { address, place, words, table.concat(names, "|"), fold or "" }
  entries:insert("[" .. table.concat(fields:map(quoted), ",") .. "]")
end

-- A power, a root or a fraction would mislead on one line, so it stays TeX.
local function formula(math)
  local shown, tex = math:match "^(.*)<annotation.->(.-)</annotation>"
  return tex:find "%^" and tex or (shown:find "<mfrac" or shown:find "<msqrt") and tex or shown
end

local function words_of(html)
  return (html
    :gsub("<math.-</math>", formula)
    :gsub('<a [^>]*class="anchor".-</a>', "")
    :gsub("</t[dh]>%s*<t[dh][^>]*>", " · ")
    :gsub("<.->", "")
    :gsub("&(#?%w+);", ENTITIES)
    :gsub("\u{a0}", " "))
end

-- What a passage defines: glossary words, a claim, or functions and types.
local function names_in(tag, html, words)
  if tag:match "^h" then return { words } end
  local names = pandoc.List()
  for term in html:gmatch 'id="term%-(.-)"' do names:insert((term:gsub("-", " "))) end
  if html:match "^<strong>" then names:extend { words:match "^%a+ %d+%.%d+" } end
  if html:match '^<code class="sourceCode c">' then
    for name in ("\n" .. words):gmatch "\n%a[%w_ *]-([%w_]+)%(" do names:insert(name) end
    for name in words:gmatch "\n} ([%w_]+);" do names:insert(name) end
  end
  return names
end

-- Indexes a page of text, and returns its HTML with the new ids.
function search.add_text(page, html)
  local before, main, after = html:match '^(.-)(<h1.*)(<nav class="neighbours".*)$'
  local place, fold = page.heading, nil
  main = main:gsub("<(/?%w+)([^>]*)>()", function(tag, attributes, start)
    if tag == "summary" then fold = main:match("^Hint", start) or main:match("^Solution", start) end
    if tag == "/details" then fold = nil end
    if not PASSAGES[tag] and not attributes:find 'class="exercise"' then return end
    local inner = main:sub(start, main:find("</" .. tag .. ">", start, true) - 1)
    if inner:match "^%s*<p>" then return end -- an item's paragraphs stand for it
    local words, own_id = words_of(inner), attributes:match ' id="(.-)"'
    local id = own_id or "p" .. #entries
    if tag:match "^h[23]" then place = page.heading .. " › " .. words end
    add(page.address .. "#" .. id, place, words, names_in(tag, inner, words), fold)
    return not own_id and ('<%s id="%s"%s>'):format(tag, id, attributes)
  end)
  return before .. main .. after
end

-- A source file is found by its path. Its text is in the listings.
function search.add_file(address, path) add(address, "Source", path, { path:match "[^/]*$" }) end

function search.script() return "window.SEARCH_INDEX = [\n" .. table.concat(entries, ",\n") .. "\n];\n" end

return search
