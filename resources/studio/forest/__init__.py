"""The forest box's generators: cut-paper frames, card scenery, and the sight masks made from them.

Run `python -m forest` in resources/studio after changing a frame or a symbol.
"""
