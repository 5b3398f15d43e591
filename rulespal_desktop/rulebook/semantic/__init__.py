"""Matching by meaning, for the chat about an imported book. Opt-in, and needs the `semantic` extra.

`models` finds or downloads an embedding model, and is safe to import without the extra. `embedder` runs
the model, and `index` keeps a book's vectors. The download is RulesPal's only use of the network.
"""
