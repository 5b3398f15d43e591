"""Runs one of the default models, as `convert` has left it."""

from pathlib import Path

import numpy as np
from sentencepiece import SentencePieceProcessor

from rulespal_desktop.rulebook.semantic.runtime import Vectors, loading, open_session, unit, well_formed

NETWORK, WORDS = "network.onnx", "words.bin"

_MOST_TOKENS = 240
_MOST_QUESTION_TOKENS = 64
# XLM-RoBERTa's numbering: its pieces stand one later than SentencePiece's, and its places start at 2.
_START, _END, _UNKNOWN = 0, 2, 3
_FIRST_PLACE = 2


def word_row(width: int) -> np.dtype[np.void]:
    return np.dtype([("scale", "<f4"), ("steps", "i1", width)])


def load_pieces(path: Path) -> SentencePieceProcessor:
    with loading(path.parent):
        return SentencePieceProcessor(model_proto=path.read_bytes())


class Encoder:
    def __init__(self, folder: Path, pieces: SentencePieceProcessor) -> None:
        self.identity = folder.name
        self._pieces, self._words = pieces, folder / WORDS
        with loading(folder):
            self._session = open_session(folder / NETWORK)
            self._row = word_row(self._session.get_inputs()[0].shape[-1])
            self._run([_START, pieces.get_piece_size(), _END])  # The last piece: is the table whole?

    def embed(self, text: str) -> Vectors:
        return unit(self._run([_START, *self._tokens(text, _MOST_TOKENS), _END]))

    def fit(self, question: str, text: str) -> float:
        """How well the text answers the question, as a logit."""
        asked = self._tokens(question, _MOST_QUESTION_TOKENS)
        return float(self._run([_START, *asked, _END, _END, *self._tokens(text, _MOST_TOKENS), _END])[0])

    def _tokens(self, text: str, most: int) -> list[int]:
        return [piece + 1 if piece else _UNKNOWN for piece in self._pieces.encode(well_formed(text))[:most]]

    def _run(self, tokens: list[int]) -> Vectors:
        # The table of words is most of the model, and a text needs a hundred of its 250,000 rows.
        content = bytearray()
        with loading(self._words.parent), self._words.open("rb", buffering=0) as table:
            for token in tokens:
                table.seek(token * self._row.itemsize)
                content += table.read(self._row.itemsize)
            rows = np.frombuffer(content, self._row, len(tokens))
        words = rows["steps"] * rows["scale"][:, None]
        places = np.arange(_FIRST_PLACE, _FIRST_PLACE + len(tokens), dtype=np.int64)
        output: Vectors = self._session.run(None, {"words": words[None], "places": places})[0]
        return output.ravel()
