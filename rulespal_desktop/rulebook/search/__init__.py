"""Search in one book or the whole library. `index.SearchIndex` is the way in.

A query's words are expanded against the words that the books really hold (`query`, `vocabulary`),
SQLite finds the sections (`store`), and `ranking` and `snippets` turn them into hits.
"""
