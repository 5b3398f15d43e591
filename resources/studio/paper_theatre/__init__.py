"""Schattenwald's pieces, figures and pictures, drawn as coloured paper cut-outs.

`python -m resources.studio.paper_theatre` writes them all to resources/art/.
"""
