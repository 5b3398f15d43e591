"""What Schattenwald adds to the command line."""
