"""The table helper's tab for a printed Köttel-Alarm."""
