"""What the book and the table show, and what the person is doing. Nothing here imports a widget.

    gesture or key → Interaction → Action → Session → events → the models in `items` → views

- `Session` holds the game and its clock, and is the only part that plays actions.
- `Interaction` holds the `Mode`, and turns what the person does into actions or remarks.
- Its `CompanionRunner`, `Replay` and `Guide` act, or advise, in their own time.
- `items` has a model for each thing on the table. Each owns its rows and signals only those that differ.
- `TableModels` builds all of these for one game, and says which model follows which signal.
- `adventure`, `pages` and `bonus_page` are the adventure book's.

To show something new, give it a field in a row, or a model that `TableModels` refreshes.
"""
