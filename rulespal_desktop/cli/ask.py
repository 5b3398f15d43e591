"""`rulespal ask`: the chat's answer to one question, or to each line of standard input."""

import argparse
import sys
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulespal_desktop.cli.books import ABOUT_BOOK, OUR_NOTE
from rulespal_desktop.cli.console import Commands, Console
from rulespal_desktop.cli.progress import progress_bar
from rulespal_desktop.errors import UserError
from rulespal_desktop.files import decode_text
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.rulebook.chat.answer import Answer, Passage
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.storage.books.library import Library

if TYPE_CHECKING:
    from rulespal_desktop.rulebook.semantic.index import SemanticIndex

_WIDTH = 96


def register(commands: Commands) -> None:
    parser = commands.add("ask", translate("Ask", "answer a question by quoting a book"), _ask, reports=True)
    parser.add_argument("book", metavar="BOOK", help=commands.text(ABOUT_BOOK))
    about_question = translate(
        "Ask", "in German or English; `-` reads one question a line from standard input"
    )
    parser.add_argument("question", metavar="QUESTION", nargs="+", help=commands.text(about_question))
    about_model = translate(
        "Ask", "also match by meaning, with the ONNX model in this folder or of this Hugging Face name"
    )
    parser.add_argument("--model", metavar="NAME", help=commands.text(about_model))


def _ask(options: argparse.Namespace, console: Console) -> None:
    from rulespal_desktop.rulebook.chat.chat import Chat

    book = Library(console.folders.books).book(options.book)
    chat = Chat(book, _semantic_index(book, options.model, console) if options.model else None)
    for question in _piped_lines() if options.question == ["-"] else [" ".join(options.question)]:
        answer = chat.ask(question, console.language)
        passages = [_record(passage) for passage in answer.passages]
        console.report(
            {"question": question, "language": answer.language, "passages": passages}, _text(answer)
        )


def _piped_lines() -> Iterator[str]:
    """One at a time, so that a script may wait for each answer. An empty line gets an empty answer."""
    return (decode_text(line).strip() for line in sys.stdin.buffer)


def _record(passage: Passage) -> dict[str, object]:
    return {
        "section": passage.section,
        "text": passage.text,
        "title": passage.title,
        "sentence": passage.text[slice(*passage.sentence)],
        "note": passage.note,
    }


def _text(answer: Answer) -> str:
    if not answer.passages:
        return translate("Ask", "The rulebook has none of these words.").to(answer.language) + "\n"
    closest, *others = answer.passages
    start, end = closest.sentence
    marked = f"{closest.text[:start]}**{closest.text[start:end]}**{closest.text[end:]}"
    lines = [_heading(translate("Ask", "Closest passage: {place}"), closest, answer), _indented(marked)]
    for passage in others:
        lines.append(_heading(translate("Ask", "Or: {place}"), passage, answer))
        lines.append(_indented(textwrap.shorten(passage.text[slice(*passage.sentence)], 2 * _WIDTH)))
    return "\n".join([*lines, ""])


def _heading(phrase: Phrase, passage: Passage, answer: Answer) -> str:
    heading = phrase.format(place=f"{passage.title} ({passage.section})").to(answer.language)
    return f"{heading} {OUR_NOTE.to(answer.language)}" if passage.note else heading


def _indented(text: str) -> str:
    return textwrap.indent("\n".join(textwrap.fill(line, _WIDTH) for line in text.splitlines()), "    ")


def _semantic_index(book: Book, source: str, console: Console) -> "SemanticIndex":
    from rulespal_desktop.rulebook.semantic.models import fetch_model

    if not book.imported:
        raise UserError(translate("Ask", "--model is for imported books. The bundled ones need none."))
    with progress_bar(console) as progress:
        model = fetch_model(source, console.folders.cache, progress)
    from rulespal_desktop.rulebook.semantic.index import SemanticIndex

    with progress_bar(console) as progress:
        return SemanticIndex(book, model, console.folders.cache, progress)
