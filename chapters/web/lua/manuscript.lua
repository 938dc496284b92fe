-- The first step and the last, which the web book and the PDF share.
local claims = require "claims"
local contents = require "contents"
local files = require "files"
local glossary = require "glossary"
local markup = require "markup"

local manuscript = {}

-- The book's pages, with everything that a link may point at marked.
function manuscript.read_pages()
  local pages = contents.read_pages()
  for _, page in ipairs(pages) do claims.gather(page) end
  glossary.link(pages)
  return pages
end

local templates = {}

-- Fills in the template at that path. A plain string among the variables
-- is escaped.
function manuscript.html(template, blocks, variables)
  templates[template] = templates[template] or pandoc.template.compile(files.read(template))
  local options = pandoc.WriterOptions {
    template = templates[template],
    html_math_method = "mathml",
    highlight_style = PANDOC_WRITER_OPTIONS.highlight_style,
    wrap_text = "wrap-none",
  }
  local html = pandoc.write(pandoc.Pandoc(blocks, variables), "html5", options)
  return markup.tighten_signs(markup.highlight_types(html))
end

return manuscript
