"""The running match, its seats, and what the person is doing. Nothing here imports a widget."""
