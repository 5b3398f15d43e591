"""A book as a text document, for the reader and for paper. `manuscript` makes it and `style` says how."""
