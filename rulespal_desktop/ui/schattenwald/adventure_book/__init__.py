"""The adventure book: a paged view on a model of its pages, with one spread of widgets for each kind of page.

A spread shows the `Adventure` and asks it for every change. `book.AdventureBook` puts them together.
"""
