"""The endless forest: `generator` makes its chapters, and `progress` is what a profile keeps of it."""
