"""A book in type: `manuscript` makes the text document, `view` shows it, and `look` says how."""
