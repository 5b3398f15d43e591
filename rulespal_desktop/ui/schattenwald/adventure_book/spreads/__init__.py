"""One pair of facing pages for each kind of page."""
