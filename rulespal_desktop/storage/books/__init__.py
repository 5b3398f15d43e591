"""The library of rulebooks: those that come with RulesPal, and those that the user has imported."""
