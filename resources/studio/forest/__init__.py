"""The forest box's generators: cut-paper frames, perches, and the sight masks made from them.

Run `python -m resources.studio.forest` after changing a frame or a symbol.
"""
