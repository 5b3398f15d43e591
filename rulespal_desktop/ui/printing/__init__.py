"""Everything that goes on paper.

A `Printout` lays itself out in points for the room it is given. The preview, the PDF and the printer all
paint those same pages: `preview` is the dialog, `press` the way to a file or a printer.
"""
