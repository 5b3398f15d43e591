"""Writes small PDFs by hand, so that a test decides exactly where each piece of text stands."""

import textwrap

FI_LIGATURE = "\x7f"
PICTURE = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q\n"
_ENCODING = "<< /BaseEncoding /WinAnsiEncoding /Differences [127 /fi] >>"


def text(x, y, words, size=10, *, bold=False, turned=False):
    """The size is in the matrix, as many programs write it."""
    matrix = f"0 {size} {-size} 0" if turned else f"{size} 0 0 {size}"
    return f"BT /F{1 + bold} 1 Tf {matrix} {x} {y} Tm <{words.encode('cp1252').hex()}> Tj ET\n"


def lines(x, y, *rows):
    return "".join(text(x, y - 12 * number, row) for number, row in enumerate(rows))


def prose(x, y, words, width=90):
    return lines(x, y, *textwrap.wrap(words, width))


def pdf(*pages, outline=(), encrypted=False, title="", to_unicode="", tags=()):
    """A page is a string of the drawing steps above. An outline entry is (level, title, page).

    A tag is (role, id of marked content on the first page).
    """
    objects = ["", "", ""]

    def add(body):
        objects.append(body)
        return f"{len(objects)} 0 R"

    names = f"<< /Length {len(to_unicode)} >>\nstream\n{to_unicode}\nendstream"
    names = f"/ToUnicode {add(names)}" if to_unicode else ""
    regular, bold = (
        add(f"<< /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding {_ENCODING} {names} >>")
        for name in ("Helvetica", "Helvetica-Bold")
    )
    kids = []
    for page in pages:
        content = add(f"<< /Length {len(page)} >>\nstream\n{page}\nendstream")
        fonts = f"/Resources << /Font << /F1 {regular} /F2 {bold} >> >>"
        fonts += " /StructParents 0" * bool(tags)
        kids.append(
            add(f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] {fonts} /Contents {content} >>")
        )
    first = len(objects) + 1
    for index, (level, name, page) in enumerate(outline):
        later = [(first + i, entry[0]) for i, entry in enumerate(outline) if i > index]
        sibling = next(((number, depth) for number, depth in later if depth <= level), None)
        links = f"/Next {sibling[0]} 0 R " if sibling and sibling[1] == level else ""
        links += f"/First {later[0][0]} 0 R" if later and later[0][1] > level else ""
        add(f"<< /Title ({name}) /Dest [{kids[page]} /Fit] {links} >>")
    tagged = ""
    if tags:
        root = f"{len(objects) + len(tags) + 1} 0 R"
        elements = {n: add(f"<< /S /{role} /P {root} /Pg {kids[0]} /K {n} >>") for role, n in tags}
        parents = f"/ParentTree << /Nums [0 [{' '.join(elements[n] for n in sorted(elements))}]] >>"
        add(f"<< /Type /StructTreeRoot /K [{' '.join(elements.values())}] {parents} >>")
        tagged = f"/MarkInfo << /Marked true >> /StructTreeRoot {root}"
    objects[0] = f"<< /Type /Catalog /Pages 2 0 R /Outlines 3 0 R {tagged} >>"
    objects[1] = f"<< /Type /Pages /Count {len(kids)} /Kids [{' '.join(kids)}] >>"
    objects[2] = f"<< /First {first} 0 R >>" if outline else "<< >>"
    trailer = f"/Info {add(f'<< /Title ({title}) >>')}"
    if encrypted:
        lock = add(f"<< /Filter /Standard /V 1 /R 2 /P -4 /O <{'ab' * 32}> /U <{'cd' * 32}> >>")
        trailer += f" /Encrypt {lock} /ID [<01> <01>]"

    parts, offsets, length = ["%PDF-1.4\n"], [], 9
    for number, body in enumerate(objects, start=1):
        offsets.append(f"{length:010} 00000 n \n")
        parts.append(f"{number} 0 obj\n{body}\nendobj\n")
        length += len(parts[-1])
    size = len(objects) + 1
    parts += [f"xref\n0 {size}\n0000000000 65535 f \n", *offsets]
    parts.append(f"trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\nstartxref\n{length}\n%%EOF\n")
    return "".join(parts).encode("latin-1")
