"""How often the chat is right, and how long an answer takes.

With `--meaning` it also measures matching by meaning, and downloads the models if need be.
"""

import argparse
import dataclasses
import statistics
import sys
import time
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.questions import accuracy, held_out
from support.rulebooks import BUNDLED, bundled

from rulespal_desktop.i18n import LANGUAGES
from rulespal_desktop.rulebook.chat.chat import Chat
from rulespal_desktop.rulebook.chat.topics import load_topics
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.search.words import folded
from rulespal_desktop.storage.folders import Folders

FOLDS = 4
TOPICS = {book: load_topics(bundled(book)) for book in BUNDLED}


def show(name, questions, shares):
    first, three = (f"{round(share * questions)} ({share:.0%})" for share in shares)
    print(f"{name}: of {questions} questions, {first} first and {three} among three")


def known_questions(language, keep=lambda _: True):
    return [
        (book, question, [topic.section])
        for book, topics in TOPICS.items()
        for number, topic in enumerate(topics)
        for index, question in enumerate(topic.questions[language], number)
        if keep(index)
    ]


def without_fold(topic, number, fold):
    questions = {
        language: [text for index, text in enumerate(texts, number) if index % FOLDS != fold]
        for language, texts in topic.questions.items()
    }
    return dataclasses.replace(topic, questions=questions)


def held_out_accuracy(chats):
    for language in LANGUAGES:
        questions = held_out(language)
        show(
            f"held out, {language} (targets 75% and 92%)",
            len(questions),
            accuracy(chats, questions, language),
        )
        known = {tuple(folded(text)) for _, text, _ in known_questions(language)}
        fresh = [one for one in questions if tuple(folded(one[1])) not in known]
        show("  without those that the data happens to have", len(fresh), accuracy(chats, fresh, language))


def cross_validated_accuracy():
    results = {language: [] for language in LANGUAGES}
    for fold in range(FOLDS):
        chats = {
            book: Chat(bundled(book), topics=[without_fold(t, n, fold) for n, t in enumerate(topics)])
            for book, topics in TOPICS.items()
        }
        for language in LANGUAGES:
            questions = known_questions(language, lambda index, fold=fold: index % FOLDS == fold)
            results[language] += [accuracy(chats, [one], language) for one in questions]
    for language, rows in results.items():
        show(f"cross-validated, {language}", len(rows), map(statistics.mean, zip(*rows, strict=True)))


def as_imported(book_id):
    return Book(f"imported-{book_id}", bundled(book_id).editions, imported=True)


def speed(name, chats):
    times = []
    for language in LANGUAGES:
        for book, question, _ in known_questions(language, lambda index: index % FOLDS == 0):
            start = time.perf_counter()
            chats[book].ask(question, language)
            times.append((time.perf_counter() - start) * 1000)
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"{name}: p95 {p95:.1f} ms of {len(times)} answers, target 50 ms, ratio {p95 / 50:.2f}")


def imported_accuracy(name, chats):
    for language in LANGUAGES:
        questions = held_out(language)
        show(f"held out, {name}, {language}", len(questions), accuracy(chats, questions, language))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--meaning", action="store_true")
    by_meaning = parser.parse_args().meaning
    start = time.perf_counter()
    chats = {book: Chat(bundled(book)) for book in BUNDLED}
    print(f"building both chats: {time.perf_counter() - start:.2f} s")
    speed("answer", chats)
    held_out_accuracy(chats)
    cross_validated_accuracy()
    imports = {book: Chat(as_imported(book)) for book in BUNDLED}
    imported_accuracy("as imported books", imports)
    speed("answer, as imported books", imports)
    if by_meaning:
        from rulespal_desktop.rulebook.semantic.index import SemanticIndex
        from rulespal_desktop.rulebook.semantic.models import ModelStore

        store = ModelStore(Folders.locate().cache)
        store.fetch()
        models, chats = store.load(), {book: Chat(as_imported(book)) for book in BUNDLED}
        for chat in chats.values():
            chat.ask = partial(chat.ask, meaning=SemanticIndex(chat.book, models, store.vectors))
        imported_accuracy("as imported books by meaning", chats)


if __name__ == "__main__":
    main()
