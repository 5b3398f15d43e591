"""The `rulespal` command, a public contract (docs/commands.md). Only windows and printing load Qt.

Each module adds its commands in `register` and imports what they need only when one runs.
"""
