"""What shows a book: its text and its contents."""
