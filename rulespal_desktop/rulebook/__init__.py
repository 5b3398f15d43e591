"""Rulebooks without Qt: the document model, the library of books, importers, search and chat."""
