"""The held-out questions: model-written, model-labelled, and never used to write or tune the chat's data.

Only shares come out of here. Whoever reads the questions that fail will fix those, and the figure would
then say nothing about new ones.
"""

import json
from pathlib import Path

_FILE = Path(__file__).parents[1] / "rulebook" / "chat" / "held_out_questions.jsonl"


def held_out(language):
    """Those that the rulebook answers, each as its book, its text and the right sections."""
    rows = map(json.loads, _FILE.read_text("utf-8").splitlines())
    return [
        (r["game"], r["question"], r["sections"]) for r in rows if r["sections"] and r["lang"] == language
    ]


def accuracy(chats, questions, language):
    """How often the right section is first, and how often among the first three."""
    first = among_three = 0
    for book, question, sections in questions:
        right = [passage.section in sections for passage in chats[book].ask(question, language).passages]
        first += any(right[:1])
        among_three += any(right[:3])
    return first / len(questions), among_three / len(questions)
