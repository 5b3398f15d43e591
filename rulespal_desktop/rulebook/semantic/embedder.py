"""Runs a sentence-embedding model of the user's choice, which comes as an ONNX file."""

from pathlib import Path

import numpy as np

from rulespal_desktop.rulebook.semantic.runtime import Vectors, loading, open_session, unit, well_formed

_MOST_TOKENS = 256


class Embedder:
    def __init__(self, tokenizer_file: Path, network: Path) -> None:
        from tokenizers import Tokenizer, Truncation

        with loading(tokenizer_file.parent):
            tokenizer = Tokenizer.from_file(str(tokenizer_file))
            tokenizer.padding, tokenizer.truncation = None, Truncation(_MOST_TOKENS)
            self._tokenizer = tokenizer.compile()
            self._session = open_session(network)
            self._inputs = [one.name for one in self._session.get_inputs()]
            self.embed("rule")
        file = network.stat()
        self.identity = f"{network} {file.st_size} {file.st_mtime_ns}"

    def embed(self, text: str) -> Vectors:
        """A vector of length 1. One text at a time: in a quantised model, a batch changes its members."""
        tokens = self._tokenizer.encode(well_formed(text))
        given = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
        }
        output = self._session.run(None, {name: np.array([given[name]], np.int64) for name in self._inputs})
        # Some models give a vector a token, others have pooled them already.
        return unit(np.atleast_2d(output[0][0]).sum(axis=0, dtype=np.float32))
