import multiprocessing

import pytest
from support import import_jobs
from support.imports import SNAILS, saved

from rulespal_desktop.errors import UserError
from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.storage.books.isolation import in_process
from rulespal_desktop.storage.books.library import Library


def test_cancelling_ends_work_that_never_looks_up(tmp_path):
    def cancel_once_begun(share):
        if share:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        in_process(import_jobs.hang, Library(tmp_path), progress=cancel_once_begun)
    assert not multiprocessing.active_children()


def test_a_crash_is_a_refusal(tmp_path):
    with pytest.raises(UserError, match="The import stopped"):
        in_process(import_jobs.crash, Library(tmp_path), progress=lambda _: None)


def test_the_next_import_clears_away_what_a_killed_one_left(tmp_path):
    (books := tmp_path / "books").mkdir()
    left = saved(books, ".0123456789ab.partial", "half a book")
    book = saved(tmp_path, "snails.md", SNAILS)
    assert in_process(import_file, Library(books), book, progress=lambda _: None).is_new
    assert not left.exists()
