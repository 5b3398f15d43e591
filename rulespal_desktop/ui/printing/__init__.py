"""The printing engine. What is printed belongs to the games and to the reader.

A `Printout` lays itself out in points for the room it is given. The preview, the PDF and the printer all
paint those same pages: `dialog` shows them, and `print_job` takes them to a file or a printer.
"""
