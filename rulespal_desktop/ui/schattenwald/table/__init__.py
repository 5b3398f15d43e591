"""The table at which one chapter is played or watched. It shows the `TableModels` and decides nothing.

`Table` is all that others use. `TableView` lays out the `views` and hands each its model.
`input` takes drags and keys to the `Interaction`, and `animation` shows what a move caused.
"""
