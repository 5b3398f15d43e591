"""The ways in which a question is compared with a book."""
