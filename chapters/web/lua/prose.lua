-- Gives the Markdown's conventions their form on a page.
local claims = require "claims"
local figures = require "figures"
local links = require "links"
local markup = require "markup"

local stringify = pandoc.utils.stringify
local prose = {}

local TOMBSTONE = "∎"
local SCREENSHOT = "chapters/web/screenshot.png"

-- The link in a paragraph of the form <sub>[file](file)</sub>.
local function caption_link(block)
  if not block or block.t ~= "Para" or #block.content ~= 3 then return end
  local tag, link = table.unpack(block.content)
  return tag.text == "<sub>" and link.t == "Link" and link
end

-- A page's last line links to its neighbours; the template does that here.
local function is_navigation(block)
  local words = block.t == "Para" and stringify(block) or ""
  return words:find "· Contents" or words:find "^Contents ·"
end

local function join_listings(blocks, page)
  for at, block in ipairs(blocks) do
    local link = block.t == "CodeBlock" and caption_link(blocks[at + 1])
    if link then
      blocks[at] = figures.listing(block, link, page)
      blocks:remove(at + 1)
    end
  end
  return blocks
end

-- "**1. Title** (5 minutes). Text" gets a heading line of its own.
local function exercise(paragraph)
  local number = markup.bold_opening(paragraph):match "^(%d+)%. "
  if not number then return end
  local inlines, effort = paragraph.content, pandoc.List()
  for at = 3, #inlines do
    effort:insert(inlines[at])
    local words = stringify(effort):match "^%((.*)%)%.$"
    if words then
      local head = { inlines[1], pandoc.Space(), pandoc.Span(words, { class = "effort" }) }
      return {
        markup.div("exercise", pandoc.Plain(head), "exercise-" .. number),
        pandoc.Para { table.unpack(inlines, at + 2) },
      }
    end
  end
end

local function anchored(header)
  local attributes = { class = "anchor", ["aria-label"] = "Link to this section" }
  header.content:insert(pandoc.Link("#", "#" .. header.identifier, "", attributes))
  return header
end

-- On a narrow screen, a formula may break where it has a wide space,
-- and a piece that is only words may break like any others.
local function formula(tex)
  local pieces = pandoc.List()
  if not tex:find("\\begin", 1, true) then tex = tex:gsub("\\qquad", "\0") end
  for piece in tex:gmatch "[^\0]+" do
    local words = piece:match "^%s*\\text{([^}]*)}%s*$"
    pieces:insert(words and pandoc.Span(words) or pandoc.Math("DisplayMath", piece))
  end
  return markup.div("formula", pandoc.Plain(pieces))
end

local function code_block(code)
  if code.classes[1] == "console" then return figures.transcript(code) end
  if code.classes[1] == "math" then return formula(code.text) end
end

-- Pandoc 3 reads a math fence as a paragraph of display math; pandoc 2, as code.
local function math_as_fence(paragraph)
  local only = #paragraph.content == 1 and paragraph.content[1]
  if only and only.t == "Math" and only.mathtype == "DisplayMath" then
    return pandoc.CodeBlock(only.text, { class = "math" })
  end
end

-- No line breaks between a formula and its comma, or inside "chapter 3".
local function keep_together(inlines)
  for at = #inlines - 1, 1, -1 do
    local this, following, third = inlines[at], inlines[at + 1], inlines[at + 2]
    if this.t == "Math" and following.t == "Str" then
      inlines[at] = pandoc.Span({ this, inlines:remove(at + 1) }, { class = "short" })
    elseif this.t == "Str" and this.text:match "^[Cc]hapters?$" then
      local is_number = third and third.t == "Str" and third.text:match "^%d"
      if is_number then inlines[at + 1] = pandoc.Str "\u{a0}" end
    end
  end
  return inlines
end

local function tombstone(word)
  if word.text == TOMBSTONE then return pandoc.Span(word, { class = "tombstone" }) end
end

-- Long code may break across lines, but not inside an --option. A short
-- board never breaks.
local function code_span(code)
  if #code.text <= 24 then return pandoc.Code(code.text, { class = "short" }) end
  local words = markup.escape(code.text):gsub(" (%-%S+)", ' <span class="short">%1</span>')
  return pandoc.RawInline("html", "<code>" .. words .. "</code>")
end

local function relinking(page)
  return {
    Link = function(link)
      link.target = links.rewrite(page.path, link.target)
      return link
    end,
    Image = function(image)
      image.src = links.rewrite(page.path, image.src)
      return image
    end,
  }
end

-- Places the figures, and counts the live ones of each kind in `counts`.
local function illustrating(page, counts)
  return {
    RawBlock = function(raw)
      local kind, board = raw.text:match "^<!%-%- live (%a+) (%a+) %-%->"
      if kind then return figures.live(kind, board, page, counts) end
      if raw.text:match "^<!%-%-.-%-%->%s*$" then return {} end
    end,
    Para = function(paragraph)
      local image = paragraph.content[1]
      if #paragraph.content ~= 1 or image.t ~= "Image" then return end
      -- Where the README has a picture of a live figure, show the thing itself.
      if image.src == SCREENSHOT then return figures.live("twos", "ABAABBBAA", page, counts) end
      return figures.still(image, page)
    end,
  }
end

-- Returns the page's blocks, and whether it has a live figure.
function prose.render(page)
  local counts = {}
  local document = pandoc.Pandoc(page.blocks)
  if is_navigation(document.blocks[#document.blocks]) then document.blocks:remove() end
  document = document
    :walk { Para = math_as_fence, Plain = math_as_fence }
    :walk(illustrating(page, counts))
    :walk { Blocks = function(blocks) return join_listings(blocks, page) end }
    :walk {
      Code = code_span,
      CodeBlock = code_block,
      Header = anchored,
      Inlines = keep_together,
      Para = exercise,
      Str = tombstone,
      Table = function(grid) return markup.div("table", grid) end,
    }
    :walk(relinking(page))
    :walk(claims.linking(page))
  return document.blocks, next(counts) ~= nil
end

return prose
