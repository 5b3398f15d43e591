"""`rulespal ask`: the chat's answer to one question, or to each line of standard input."""

import argparse
import sys
import textwrap
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from rulespal_desktop.cli.books import OUR_NOTE
from rulespal_desktop.cli.console import Commands, Console
from rulespal_desktop.errors import UserError
from rulespal_desktop.files import decode_text
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.rulebook.chat import remarks
from rulespal_desktop.rulebook.chat.answer import Answer, Passage
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.storage.books.library import WHOLE_LIBRARY, Library

if TYPE_CHECKING:
    from rulespal_desktop.rulebook.chat.matching.meaning import Meaning

_WIDTH = 96
_USUAL_LIMIT = 3


def register(commands: Commands) -> None:
    parser = commands.add("ask", translate("Ask", "answer a question by quoting a book"), _ask, reports=True)
    about_book = translate("Ask", "the id of a book, or `all` for the whole library")
    parser.add_argument("book", metavar="BOOK", help=commands.text(about_book))
    about_question = translate(
        "Ask", "in German or English; `-` reads one question a line from standard input"
    )
    parser.add_argument("question", metavar="QUESTION", nargs="+", help=commands.text(about_question))
    about_limit = translate("Ask", "the most passages to print (default: {limit})").format(limit=_USUAL_LIMIT)
    limit = {"type": commands.number(1, 100), "default": _USUAL_LIMIT, "metavar": "N"}
    parser.add_argument("--limit", help=commands.text(about_limit), **limit)  # type: ignore[arg-type]
    models = parser.add_mutually_exclusive_group()
    about_meaning = translate(
        "Ask", "also match imported books by meaning; the first time, this downloads 690 MB of models"
    )
    models.add_argument("--meaning", action="store_true", help=commands.text(about_meaning))
    about_model = translate(
        "Ask", "also match by meaning, with the ONNX model in this folder or of this Hugging Face name"
    )
    models.add_argument("--model", metavar="NAME", help=commands.text(about_model))


def _ask(options: argparse.Namespace, console: Console) -> None:
    from rulespal_desktop.storage.books.asking import LibraryChat, Question
    from rulespal_desktop.storage.notes import open_notes

    library = Library(console.folders.books)
    if options.book != WHOLE_LIBRARY and not library.book(options.book).imported and options.model:
        raise UserError(translate("Ask", "--model is for imported books. The bundled ones need none."))
    notes = open_notes(console.folders)
    if notes.notice:
        console.warn(notes.notice)
    library_chat = LibraryChat(library, console.folders.cache)
    meaning_of = _meaning(options.model, console) if options.meaning or options.model else None
    for text in _piped_lines() if options.question == ["-"] else [" ".join(options.question)]:
        question = Question(options.book, text, console.language, notes.content, limit=options.limit)
        answer = library_chat.ask(question, meaning_of)
        record = {
            "question": text,
            "language": answer.language,
            "passages": list(map(_record, answer.passages)),
            "unsure": answer.unsure,
            "house_rules": [{"book": rule.book, "text": rule.text} for rule in answer.house_rules],
        }
        console.report(record, "\n".join([*_lines(answer, options.book), ""]))


def _piped_lines() -> Iterator[str]:
    """One at a time, so that a script may wait for each answer. An empty line gets an empty answer."""
    return (decode_text(line).strip() for line in sys.stdin.buffer)


def _record(passage: Passage) -> dict[str, object]:
    printed = {"page": passage.page, "recognised": passage.recognised} if passage.page else {}
    return {
        "section": passage.section,
        "text": passage.text,
        "title": passage.title,
        "sentence": passage.sentence_text,
        "note": passage.note,
        "book": passage.book,
        "language": passage.language,
        "pinned": passage.pinned,
        **printed,
    }


def _lines(answer: Answer, book_id: str) -> Iterator[str]:
    for rule in answer.house_rules:
        yield from (f"{remarks.HOUSE_RULE.to(answer.language)}:", _indented(rule.text))
    yield from (remark.to(answer.language) for remark in remarks.about(answer))
    for rank, passage in enumerate(answer.passages):
        if rank or answer.unsure:
            heading, text = (
                translate("Ask", "Or: {place}"),
                textwrap.shorten(passage.sentence_text, 2 * _WIDTH),
            )
        else:
            start, end = passage.sentence
            heading = translate("Ask", "Closest passage: {place}")
            text = f"{passage.text[:start]}**{passage.sentence_text}**{passage.text[end:]}"
        if answer.unsure:
            heading = translate("Ask", "Perhaps: {place}")
        yield from (_heading(heading, passage, answer, book_id), _indented(text))


def _heading(phrase: Phrase, passage: Passage, answer: Answer, book_id: str) -> str:
    place = f"{passage.title} ({passage.section})"
    if passage.book != book_id:
        place = f"{passage.book_title} › {passage.title} ({passage.book} {passage.section})"
    marks = [f"[{mark.to(answer.language)}]" for mark in remarks.marks(passage)]
    ours = [OUR_NOTE.to(answer.language)] if passage.note else []
    page = [remarks.page(passage).to(answer.language)] if passage.page else []
    return " ".join([phrase.format(place=", ".join([place, *page])).to(answer.language), *ours, *marks])


def _indented(text: str) -> str:
    return textwrap.indent("\n".join(textwrap.fill(line, _WIDTH) for line in text.splitlines()), "    ")


def _meaning(source: str | None, console: Console) -> "Callable[[Book], Meaning]":
    from rulespal_desktop.rulebook.semantic.index import Indexes, Models
    from rulespal_desktop.rulebook.semantic.models import MEGABYTE, ModelStore

    store = ModelStore(console.folders.cache)

    def load() -> Models:
        if not source and not store.is_complete() and not console.as_json:
            notice = translate(
                "Ask", "Downloading {size} MB from huggingface.co. After Ctrl+C it can be resumed."
            )
            console.warn(notice.format(size=round(store.bytes_to_download() / MEGABYTE)))
        with console.progress_bar() as progress:
            if source:
                return store.named(source, progress)
            store.fetch(progress)
            return store.load()

    indexes = Indexes(load, store.vectors)

    def meaning_of(book: Book) -> "Meaning":
        with console.progress_bar() as progress:
            return indexes.of(book, progress)

    return meaning_of
