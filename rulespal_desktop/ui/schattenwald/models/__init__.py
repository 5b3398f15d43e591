"""What the book and the table show, and what the person is doing. Nothing here imports a widget."""
