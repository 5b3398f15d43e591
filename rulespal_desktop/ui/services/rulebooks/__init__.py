"""The rulebook library, with what all readers share: imports, bookmarks, spoilers, search and chat."""
