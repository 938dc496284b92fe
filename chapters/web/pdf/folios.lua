-- Page numbers in the text. A draft holds a blank for each, as wide as any
-- number, so that filling the blanks in moves nothing.
local folios = {}

local BLANK = '<span class="folio" data%-of="([^"]*)">000</span>'

-- A blank for the page of the element `id`. It belongs in a link to that
-- element, since a PDF lists only the places that links lead to.
function folios.of(id)
  return pandoc.Span("000", { class = "folio", ["data-of"] = id })
end

-- The page of each named place, in a PDF from Chromium. That writes its
-- tree of pages and its list of places as plain text.
function folios.read(pdf)
  local function object(number)
    local _, header_end = pdf:find("\n" .. number .. " 0 obj\n", 1, true)
    return pdf:sub(header_end, (pdf:find("endobj", header_end, true)))
  end
  local catalog = assert(pdf:match "/Type /Catalog.-endobj", "the PDF has no catalog")

  local page_of_object, count = {}, 0
  local function number_pages(node)
    local kids = object(node):match "/Kids %[(.-)%]"
    if kids then
      for kid in kids:gmatch "(%d+) 0 R" do number_pages(kid) end
    else
      count = count + 1
      page_of_object[node] = count
    end
  end
  number_pages(catalog:match "/Pages (%d+)")

  local page_of = {}
  for id, page in object(catalog:match "/Dests (%d+)"):gmatch "/(%S+) %[(%d+) 0 R" do
    page_of[id] = page_of_object[page]
  end
  return page_of
end

function folios.fill(html, page_of)
  return (html:gsub(BLANK, function(id)
    local page = assert(page_of[id], "a link leads to " .. id .. ", which is not in the book")
    return '<span class="folio">' .. page .. "</span>"
  end))
end

return folios
