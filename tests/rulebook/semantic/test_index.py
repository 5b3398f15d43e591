import math
import os

import numpy as np
import pytest
from support.models import HEADS, WIDTH, random_weights, safetensors, word_pieces, write_model
from support.rulebooks import HARBOUR, imported

from rulespal_desktop.rulebook.chat.chat import Chat
from rulespal_desktop.rulebook.semantic.convert import convert
from rulespal_desktop.rulebook.semantic.encoder import Encoder, load_pieces
from rulespal_desktop.rulebook.semantic.index import Models, SemanticIndex
from rulespal_desktop.rulebook.semantic.models import ModelStore

BOOK = imported("harbour", en=HARBOUR)


@pytest.fixture
def load(tmp_path):
    folder = write_model(tmp_path / "tiny")
    return lambda: ModelStore(tmp_path).named(str(folder))


class Reranker:
    def __init__(self, word):
        self.word = word

    def fit(self, question, text):
        return 9.0 if self.word in text else -9.0


def test_a_model_finds_the_passage_and_sentence_that_share_no_word_with_the_question(load, tmp_path):
    assert Chat(BOOK).ask("gale?", "en").passages == ()
    answer = Chat(BOOK).ask("gale?", "en", meaning=SemanticIndex(BOOK, load(), tmp_path))
    assert answer.passages[0].sentence_text == "A storm sends your ship back to the pier."


def test_the_reranker_has_the_last_word_and_vouches_for_unknown_words(load, tmp_path):
    index = SemanticIndex(BOOK, Models(load().embedder, Reranker("lighthouse")), tmp_path)
    answer = Chat(BOOK).ask("gale?", "en", meaning=index)
    assert (answer.passages[0].section, answer.unsure) == ("setup", False)


def test_unknown_words_that_nothing_fits_get_no_passage(load, tmp_path):
    index = SemanticIndex(BOOK, Models(load().embedder, Reranker("nowhere")), tmp_path)
    assert Chat(BOOK).ask("what's the weather tomorrow", "en", meaning=index).passages == ()


def test_a_book_of_headings_alone_is_indexed(load, tmp_path):
    book = imported("bare", en="# Bare\n\n## Setup")
    assert Chat(book).ask("setup", "en", meaning=SemanticIndex(book, load(), tmp_path)).passages == ()


def test_the_runtime_is_told_to_report_to_nobody(load, monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    load()
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


def test_vectors_are_computed_again_only_for_a_changed_book_or_a_damaged_file(load, tmp_path):
    def steps(book):
        heard = []
        SemanticIndex(book, load(), tmp_path, heard.append)
        return heard

    assert steps(BOOK)[-1] == 1
    assert steps(BOOK) == []
    stored = tmp_path / "harbour"
    stored.write_bytes(stored.read_bytes()[:-8])
    assert steps(BOOK)
    assert steps(imported("harbour", en=HARBOUR.replace("five", "six")))


def reference(weights, tokens):
    """XLM-RoBERTa as its paper has it, in full precision."""

    def dense(x, name):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(x, name):
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    word, place, kind = (
        weights[f"embeddings.{n}_embeddings.weight"] for n in ("word", "position", "token_type")
    )
    x = norm(word[tokens] + place[2 : 2 + len(tokens)] + kind[0], "embeddings")
    for layer in ("encoder.layer.0", "encoder.layer.1"):
        q, k, v = (
            dense(x, f"{layer}.attention.self.{part}").reshape(len(x), HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        shares = np.exp(q @ k.swapaxes(1, 2) / math.sqrt(WIDTH / HEADS))
        heard = (shares / shares.sum(-1, keepdims=True) @ v).swapaxes(0, 1).reshape(x.shape)
        x = norm(x + dense(heard, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        inner = dense(x, f"{layer}.intermediate.dense")
        inner = inner * (1 + np.vectorize(math.erf)(inner / math.sqrt(2))) / 2
        x = norm(x + dense(inner, f"{layer}.output.dense"), f"{layer}.output")
    if "classifier.dense.weight" in weights:
        return dense(np.tanh(dense(x[0], "classifier.dense")), "classifier.out_proj")[0]
    return x[0] / np.linalg.norm(x[0])


@pytest.mark.parametrize(("classifier", "dtype"), [(False, "BF16"), (True, "F32")])
def test_a_converted_model_computes_what_its_published_weights_do(tmp_path, classifier, dtype):
    weights = random_weights(classifier=classifier)
    (tmp_path / "weights").write_bytes(safetensors(weights, dtype))
    (tmp_path / "pieces").write_bytes(word_pieces())
    convert(tmp_path / "weights", HEADS, 1e-5, tmp_path)
    pieces = load_pieces(tmp_path / "pieces")
    encoder, storm, gale = Encoder(tmp_path, pieces), *(1 + one for one in pieces.encode("storm gale"))
    if classifier:
        expected = reference(weights, [0, storm, 2, 2, gale, 3, 2])
        assert encoder.fit("storm", "gale \udc80") == pytest.approx(expected, abs=0.05)
    else:
        assert encoder.embed("storm gale") == pytest.approx(reference(weights, [0, storm, gale, 2]), abs=0.02)
