"""Everything RulesPal keeps on disk: settings, profiles, finished games and exports.

Each file is one versioned JSON document, written atomically. Nothing here imports Qt.
docs/saves.md describes the formats and where the files are.
"""
