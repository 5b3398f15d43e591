"""RulesPal Desktop: rulebooks to read, search and ask, two games to play, and sheets to print.

The command line, its JSON and the campaign pack format are public. These modules are not.
"""

__version__ = "1.0.0"
