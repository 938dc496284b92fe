-- Paper can't fold. So an exercise's hint and solution go to the back of
-- the book, apart, with links each way. Any other fold holds an answer that
-- the text goes on from, and stays where it is, in a box.
local binding = require "binding"
local folios = require "folios"
local markup = require "markup"

local answers = {}
answers.__index = answers

local KINDS = { "Hint", "Solution" }

function answers.new()
  return setmetatable({ Hint = pandoc.List(), Solution = pandoc.List() }, answers)
end

local function raw_text(block) return block.t == "RawBlock" and block.text or "" end

-- In the Markdown a fold is two tags, with blocks between. Make it one Div.
local function whole_folds(blocks)
  local outside, fold = pandoc.List(), nil
  for _, block in ipairs(blocks) do
    local summary = raw_text(block):match "^<details.-<summary>(.-)</summary>"
    if summary then
      fold = { summary = summary, blocks = pandoc.List() }
    elseif raw_text(block):match "^</details>" then
      outside:insert(pandoc.Div(fold.blocks, { class = "fold", summary = fold.summary }))
      fold = nil
    else
      table.insert(fold and fold.blocks or outside, block)
    end
  end
  assert(not fold, "a <details> is never closed")
  return outside
end

local function is(class, block) return block.t == "Div" and block.classes:includes(class) end

local function pointer(words, id)
  return pandoc.Link({ pandoc.Str(words .. ", page\u{a0}"), folios.of(id) }, "#" .. id)
end

local function boxed(fold)
  local head = '<p class="stop"><b>%s</b> <span>Cover this until you have tried</span></p>'
  fold.content:insert(1, pandoc.RawBlock("html", head:format(fold.attributes.summary)))
  return markup.div("answer", fold.content)
end

-- Files a fold at the back, and returns the link to it.
function answers:file(fold, exercise, page)
  local kind = fold.attributes.summary
  local entries, id = self[kind], exercise.identifier .. "-" .. kind:lower()
  if entries.page ~= page then
    local section = binding.id(page) .. "-" .. kind:lower() .. "s"
    entries:insert(pandoc.Header(2, "Chapter " .. page.heading, { id = section }))
    entries.page = page
  end
  local name = exercise.content[1].content[1]
  local head = markup.div("entry", pandoc.Plain { name, pointer("Exercise", exercise.identifier) }, id)
  entries:insert(markup.div(kind:lower(), { head, table.unpack(fold.content) }))
  return pointer(kind, id)
end

-- Returns a page's blocks without its hints and solutions. Each exercise
-- becomes one Div, which ends with the links to them.
function answers:take_from(blocks, page)
  local kept, task, exercise, pointers = pandoc.List(), nil, nil, nil
  local function close_task()
    if not task then return end
    task:insert(markup.div("pointers", pandoc.Plain(pointers)))
    kept:insert(markup.div("task", task))
    task = nil
  end
  for _, block in ipairs(whole_folds(blocks)) do
    if task and is("fold", block) and self[block.attributes.summary] then
      pointers:insert(self:file(block, exercise, page))
    elseif is("exercise", block) then
      close_task()
      task, exercise, pointers = pandoc.List { block }, block, pandoc.List()
    else
      if task and (#pointers > 0 or block.t == "Header") then close_task() end
      local home = task or kept
      home:insert(is("fold", block) and boxed(block) or block)
    end
  end
  close_task()
  return kept
end

function answers:divisions()
  return pandoc.List(KINDS):map(function(kind)
    return { id = kind:lower() .. "s", part = "For the exercises", title = kind .. "s", blocks = self[kind] }
  end)
end

return answers
