"""A model for each thing on the table. Rows are plain values, already in the user’s language."""
