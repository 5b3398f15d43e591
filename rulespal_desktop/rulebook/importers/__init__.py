"""Turns a user's file into an edition. `files.import_file` is the way in.

Each format yields a `Draft` of headings and blocks; `draft.finish` makes the edition from it.
"""
