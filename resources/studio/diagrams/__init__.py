"""The rulebooks' diagrams, put together from the games' own art. Redraw them whenever that changes:

python -m resources.studio.diagrams

They carry digits and letters but no words, so one drawing serves both languages.
"""
