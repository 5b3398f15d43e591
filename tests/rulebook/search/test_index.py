import contextlib
import itertools

import pytest
from support.rulebooks import HARBOUR, imported

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.rulebook.search.index import SearchIndex
from rulespal_desktop.rulebook.search.store import CANDIDATES


class Shelf:
    def __init__(self, **texts):
        self.texts, self.loaded = texts, []

    def load(self, book_id):
        self.loaded.append(book_id)
        if not self.texts[book_id]:
            raise UserError(translate("Test", "damaged"))
        return imported(book_id, en=self.texts[book_id])

    def sync(self, index, *more):
        index.sync(self.texts, self.load, *more)
        return index


@pytest.fixture
def path(tmp_path):
    return tmp_path / "cache" / "index"


@pytest.fixture
def open_index(path):
    with contextlib.ExitStack() as stack:
        yield lambda at=path: stack.enter_context(contextlib.closing(SearchIndex(at)))


def books(index, query, **more):
    return [hit.book for hit in index.search(query, "en", **more)]


def test_only_new_and_changed_books_are_read_again(open_index):
    shelf = Shelf(a=HARBOUR, b=HARBOUR)
    shelf.sync(open_index())
    shelf.texts["b"], shelf.loaded = HARBOUR.replace("lighthouse", "windmill"), []
    index = shelf.sync(open_index())
    assert shelf.loaded == ["b"]
    assert (books(index, "lighthouse"), books(index, "windmill")) == (["a"], ["b"])


def test_a_changed_book_is_searched_in_its_new_form(open_index):
    shelf = Shelf(a=HARBOUR)
    index = shelf.sync(open_index())
    assert books(index, "windmill", book="a") == []
    shelf.texts["a"] = HARBOUR.replace("lighthouse", "windmill")
    assert books(shelf.sync(index), "windmill", book="a") == ["a"]


def test_a_removed_book_takes_its_words_with_it(open_index):
    shelf = Shelf(a=HARBOUR, b="# B\n\n## C\n\nThe canon of rules.")
    index = shelf.sync(open_index())
    assert books(index, "canon ") == ["b"]
    del shelf.texts["b"]
    assert books(shelf.sync(index), "canon ") == ["a"]  # It is now a slip for "cannon".
    assert books(index, "canon", book="b") == []


def test_an_unreadable_book_does_not_stop_the_others(open_index):
    assert books(Shelf(a="", b=HARBOUR).sync(open_index()), "cannon") == ["b"]


def test_indexing_that_was_stopped_goes_on_next_time(open_index):
    shelf = Shelf(a=HARBOUR, b=HARBOUR)
    assert books(shelf.sync(open_index(), lambda ids: itertools.islice(ids, 1)), "cannon") == ["a"]
    assert books(shelf.sync(open_index()), "cannon") == ["a", "b"]


def test_a_book_that_another_process_indexed_is_found(open_index):
    first = Shelf().sync(open_index())
    Shelf(a=HARBOUR).sync(open_index())
    assert books(first, "cannon") == ["a"]


@pytest.mark.parametrize("damage", [lambda _: b"not a database", lambda old: old[: len(old) // 2]])
def test_a_damaged_file_is_built_again(open_index, path, damage):
    shelf = Shelf(a=HARBOUR)
    shelf.sync(open_index()).close()
    path.write_bytes(damage(path.read_bytes()))
    assert books(shelf.sync(open_index()), "cannon") == ["a"]
    shelf.loaded = []
    shelf.sync(open_index())
    assert shelf.loaded == []


def test_an_index_of_another_version_is_built_again(open_index, monkeypatch):
    shelf = Shelf(a=HARBOUR)
    shelf.sync(open_index()).close()
    monkeypatch.setattr("rulespal_desktop.rulebook.search.store.__version__", "99")
    assert books(shelf.sync(open_index()), "cannon") == ["a"]
    assert shelf.loaded == ["a", "a"]


def test_search_works_where_the_file_cannot_be_written(open_index, tmp_path):
    (tmp_path / "file").touch()
    assert books(Shelf(a=HARBOUR).sync(open_index(tmp_path / "file" / "index")), "cannon") == ["a"]


def test_among_very_many_matches_the_best_still_come_first(open_index):
    mentions = "".join(
        f"## Part {n}\n\nA storm passes, and the ships sail on.\n\n" for n in range(2 * CANDIDATES)
    )
    shelf = Shelf(a=f"# A\n\n{mentions}", b="# B\n\n## Weather\n\nStorm after storm.\n\n## Storm\n\nWind.")
    index = shelf.sync(open_index())
    assert [hit.title for hit in index.search("storm", "en", limit=2)] == ["Storm", "Weather"]
    assert len(index.search("storm", "en", limit=1000)) == 2 * CANDIDATES + 2
