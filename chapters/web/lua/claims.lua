-- Lemmas and theorems: a box for each, and a link from each mention.
local markup = require "markup"

local claims = {}

-- The page that each claim is on, by its id.
local homes = {}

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

-- "(Lemma", " " and "3.1)," become "(", a link and "),".
local function mention(inlines, at, page)
  local kind, number = inlines[at], inlines[at + 2]
  if kind.t ~= "Str" or number.t ~= "Str" then return end
  local words = kind.text .. " " .. number.text
  local id = id_of(words)
  if not homes[id] then return end
  local before, name, after = words:match "^(%(?)(%a+ %d+%.%d+)(.*)"
  local address = homes[id] == page and "" or homes[id].address
  local link = pandoc.Link(name, address .. "#" .. id, "", { class = "mention" })
  inlines[at], inlines[at + 1], inlines[at + 2] = pandoc.Str(before), link, pandoc.Str(after)
end

-- A filter that links mentions, but not a claim's own bold name.
function claims.linking(page)
  local function pass_over(element) return element, false end
  return {
    traverse = "topdown",
    Link = pass_over,
    Strong = pass_over,
    Inlines = function(inlines)
      for at = 1, #inlines - 2 do mention(inlines, at, page) end
      return inlines
    end,
  }
end

return claims
