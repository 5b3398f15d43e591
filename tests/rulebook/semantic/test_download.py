import errno
import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from support.hub import BLOCK_PAGE, REVISION
from support.models import write_model

from rulespal_desktop.errors import UserError
from rulespal_desktop.rulebook.semantic import models
from rulespal_desktop.rulebook.semantic.models import ModelStore


class CancelledError(Exception):
    pass


def refusal(work, *arguments):
    with pytest.raises(UserError) as refused:
        work(*arguments)
    return str(refused.value)


def cancel_part_way(store):
    def progress(share):
        if share > 0.3:
            raise CancelledError

    with pytest.raises(CancelledError):
        store.fetch(progress)


@pytest.fixture
def store(hub, tmp_path):
    return ModelStore(tmp_path / "cache")


@pytest.fixture
def tiny(hub, tmp_path):
    folder = write_model(tmp_path / "tiny")
    for path in ("tokenizer.json", "onnx/model.onnx"):
        hub.publish("us/tiny", path, (folder / path).read_bytes())
    return folder


def test_the_default_models_are_pinned_and_the_help_states_their_size(rulespal):
    files = [models.DEFAULTS.pieces, models.DEFAULTS.embedder.weights, models.DEFAULTS.reranker.weights]
    assert {(len(file.revision), len(file.checksum)) for file in files} == {(40, 64)}
    size = round(sum(file.size for file in files) / models.MEGABYTE)
    assert f"{size} MB" in " ".join(rulespal("ask", "--help")[1].split())


def test_the_models_come_once_at_their_revision_with_progress_and_can_be_freed(hub, store):
    assert (store.is_complete(), store.is_begun(), store.bytes_used(), hub.requests) == (False, False, 0, [])
    heard = []
    store.fetch(heard.append)
    assert heard == sorted(heard)
    assert 0 < heard[0] < heard[-1] == 1
    store.fetch()
    assert [REVISION in path for path, _ in hub.requests] == [True] * 3
    assert store.load().embed_question("gale").shape == (16,)
    assert store.bytes_used() > 0
    store.free()
    assert (store.is_complete(), store.bytes_used()) == (False, 0)


@pytest.mark.parametrize("resumes", [True, False])
def test_a_cancelled_download_goes_on_where_it_stopped_if_the_server_can(hub, store, resumes):
    hub.resumes = resumes
    cancel_part_way(store)
    assert store.is_begun()
    store.fetch()
    assert store.is_complete()
    assert (hub.requests[1][1] > 0) == resumes


def test_a_download_that_is_cut_off_says_so_and_is_resumed(hub, store):
    hub.damage = lambda content: content[:20_000]
    assert "broke off" in refusal(store.fetch)
    assert not store.is_complete()
    hub.damage = bytes
    store.fetch()
    assert 0 < hub.requests[1][1] <= 20_000
    assert store.load().fit("gale", "storm")


@pytest.mark.parametrize("kind", ["text/html; charset=utf-8", "application/octet-stream"])
def test_a_block_page_is_not_kept_and_costs_nothing_that_has_arrived(hub, store, tiny, kind):
    cancel_part_way(store)
    used, hub.blocked = store.bytes_used(), kind
    assert "proxy" in refusal(store.fetch)
    assert "proxy" in refusal(store.named, "us/tiny")
    assert (store.bytes_used(), store.is_complete(), store.has("us/tiny")) == (used, False, False)
    hub.blocked = ""
    store.fetch()
    assert store.is_complete()


def test_a_file_with_the_wrong_checksum_is_thrown_away(hub, store, tiny):
    hub.damage = lambda content: content[::-1]
    assert "wrong checksum" in refusal(store.fetch)
    assert "wrong checksum" in refusal(store.named, "us/tiny")
    assert store.bytes_used() == 0


def test_a_disk_without_room_is_named_before_anything_is_downloaded(hub, store, monkeypatch):
    usage = shutil.disk_usage(Path.cwd())._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert "the disk is full" in refusal(store.fetch)
    assert hub.requests == []


@pytest.mark.parametrize("suffix", [".part", ".bin", ".onnx"])
def test_a_disk_that_fills_up_leaves_no_half_model(store, monkeypatch, suffix):
    real_open = Path.open

    def full(path, mode="r", *more, **options):
        if path.suffix == suffix and mode != "rb":
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, mode, *more, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", full)
        assert "the disk is full" in refusal(store.fetch)
    assert not store.is_complete()
    store.fetch()
    assert store.load().fit("gale", "storm")


def test_a_hub_that_refuses_is_named_as_the_cause(hub, store):
    hub.failure = 403
    assert "403" in refusal(store.fetch)
    assert "403" in refusal(store.named, "us/tiny")


def test_two_downloads_at_once_do_not_write_the_same_file(store, tmp_path):
    cancel_part_way(store)
    with FileLock(tmp_path / "cache/models/downloads/.lock"):
        assert "another RulesPal" in refusal(store.fetch)


@pytest.mark.parametrize("name", ["words.bin", "network.onnx"])
def test_a_model_that_was_damaged_later_is_downloaded_again(store, tmp_path, name):
    store.fetch()
    file = next(tmp_path.rglob(name))
    file.write_bytes(file.read_bytes()[:50])
    assert "cannot be used" in refusal(store.load)
    store.fetch()
    assert store.load().fit("gale", "storm")


def test_a_named_model_is_downloaded_once(hub, store, tiny):
    assert list(store.named("us/tiny").embed_question("gale")) == [0, 1]
    hub.requests.clear()
    store.named("us/tiny")
    assert hub.requests == []


def test_a_block_page_that_version_1_kept_as_a_model_gives_way(store, tiny, tmp_path):
    home = tmp_path / "cache/models/us--tiny"
    home.mkdir(parents=True)
    for name in ("tokenizer.json", "model_quantized.onnx"):
        (home / name).write_bytes(BLOCK_PAGE)
    assert "cannot be used" in refusal(store.named, "us/tiny")
    assert list(store.named("us/tiny").embed_question("gale")) == [0, 1]


@pytest.mark.parametrize("source", ["us/unknown", "no name at all", "../../etc", "", "a--b/c"])
def test_what_is_no_model_is_refused(store, source):
    assert "neither a folder nor" in refusal(store.named, source)


def test_the_users_own_folder_is_refused_but_left_alone_if_it_holds_no_model(store, tiny):
    (tiny / "onnx" / "model.onnx").write_text("hello")
    assert "cannot be used" in refusal(store.named, str(tiny))
    assert (tiny / "tokenizer.json").exists()


def test_the_space_used_is_told_while_a_download_moves_its_folders(store, tmp_path, monkeypatch):
    store.fetch()
    used, draft, scandir = store.bytes_used(), tmp_path / "cache/models/downloads/draft", os.scandir
    draft.mkdir()

    def moved_just_before(folder):
        if Path(folder) == draft:
            draft.rmdir()
        return scandir(folder)

    monkeypatch.setattr(os, "scandir", moved_just_before)
    assert (store.bytes_used(), draft.exists()) == (used, False)
