"""Reads a rulebook from content that a test spells out."""

from rulespal_desktop.rulebook.importers.files import read_rulebook

SNAILS = (
    "# Snail Race\n\n## Setup\n\nPlace the snails on the leaf.\n\n## Winning\n\nThe slowest snail wins.\n"
)
SCHNECKEN = "# Schneckenrennen\n\n## Aufbau\n\nStellt die Schnecken auf.\n\n## Sieg\n\nDie letzte gewinnt.\n"


def saved(folder, name, content):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read(folder, name, content):
    return read_rulebook(saved(folder, name, content)).editions[0]


def outline(edition):
    return [(section.level, section.title) for section in edition.sections]
