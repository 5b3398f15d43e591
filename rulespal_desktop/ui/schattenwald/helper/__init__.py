"""The table helper's tabs for a printed Schattenwald."""
