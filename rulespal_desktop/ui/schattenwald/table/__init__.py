"""The table at which one chapter is played or watched.

`Sitting` holds the game and is the only part that plays actions. `Board` lays out the parts that show it,
`Hand` carries pieces between them, and `Choreography` animates what happened. `Table` is all that others use.
"""
