"""Matching by meaning, for the chat about an imported book. Opt-in.

`models` knows which models there are and gets them through `download`, RulesPal's only use of the network.
`convert` makes the default ones small and fast, `encoder` runs those, and `embedder` runs a model of the
user's choice. `index` keeps a book's vectors. Only `models` and `download` are light enough to import early.
"""
