-- Lemmas and theorems: a box for each, and a link from each mention.
local markup = require "markup"

local claims = {}

-- The page that each claim is on, by its id.
local homes = {}

-- This page names claims by the numbers that they had in earlier editions.
local CHANGES = "chapters/g-changes.md"

-- "lemma-3-1" for words that start with "Lemma 3.1".
local function id_of(words)
  local kind, chapter, number = words:match "^%(?(%u%l+) (%d+)%.(%d+)"
  return kind and table.concat({ kind:lower(), chapter, number }, "-")
end

-- Boxes a page's claims. Call it on every page before linking any.
function claims.gather(page)
  page.blocks = page.blocks:walk {
    BlockQuote = function(quote)
      local id = id_of(markup.bold_opening(quote.content[1]))
      if not id then return end
      homes[id] = page
      return markup.div("claim " .. id:match "%a+", quote.content, id)
    end,
  }
end

-- Where a claim is, as seen from `page`.
local function address_of(id, page)
  return (homes[id] == page and "" or homes[id].address) .. "#" .. id
end

local function mention(words, id, page)
  return pandoc.Link(words, address_of(id, page), "", { class = "mention" })
end

local JOINERS = { ["and"] = true, ["or"] = true, to = true }

-- Links "Lemma 3.1", and each number in "Lemmas 3.1, 3.2 and 3.4".
local function link_mentions(inlines, page)
  local linked, kind = pandoc.List(), nil
  for _, inline in ipairs(inlines) do
    local word = inline.t == "Str" and inline.text or ""
    local number, after = word:match "^(%d+%.%d+)(.*)"
    local id = kind and number and id_of(kind .. " " .. number)
    if homes[id] then
      local before, name = (linked[#linked - 1].text or ""):match "^(%A*)(%u%l+)$"
      if name then
        linked[#linked - 1] = pandoc.Str(before)
        linked:remove()
      end
      linked:extend { mention(name and name .. " " .. number or number, id, page), pandoc.Str(after) }
      if after ~= "" and after ~= "," then kind = nil end
    else
      linked:insert(inline)
      local is_space = inline.t == "Space" or inline.t == "SoftBreak"
      if not is_space and not JOINERS[word] then kind = word:match "^%A*(%u%l-)s?$" end
    end
  end
  return linked
end

-- A filter that links mentions, but not a claim's own bold name. Where the
-- Markdown has linked one to a section, it goes to the claim instead.
function claims.linking(page)
  if page.path == CHANGES then return {} end
  return {
    traverse = "topdown",
    Link = function(link)
      local id = id_of(pandoc.utils.stringify(link))
      if homes[id] then link.target = address_of(id, page) end
      return link, false
    end,
    Strong = function(strong) return strong, false end,
    Inlines = function(inlines) return link_mentions(inlines, page) end,
  }
end

return claims
