"""Runs a sentence-embedding model."""

import os

import numpy as np
from numpy.typing import NDArray

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.rulebook.semantic.models import Model

Vectors = NDArray[np.float32]

_MOST_TOKENS = 256


class Embedder:
    def __init__(self, model: Model) -> None:
        # ONNX Runtime reports to its makers by default, and only this, set before it loads, stops all of it.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            tokenizer = Tokenizer.from_file(str(model.tokenizer))
            tokenizer.padding, tokenizer.truncation = None, Truncation(_MOST_TOKENS)
            self._tokenizer = tokenizer.compile()
            self._session = onnxruntime.InferenceSession(model.network, options, ["CPUExecutionProvider"])
            self._inputs = [one.name for one in self._session.get_inputs()]
            self.dimensions = len(self.embed("rule"))
        except Exception as error:  # Neither library has a base class for its errors.
            unusable = translate("Semantic", "The model in {folder} cannot be used: {cause}")
            cause = str(error).partition("\n")[0]
            raise UserError(unusable.format(folder=str(model.tokenizer.parent), cause=cause)) from error
        file = model.network.stat()
        self.identity = f"{model.network} {file.st_size} {file.st_mtime_ns}"

    def embed(self, text: str) -> Vectors:
        """A vector of length 1. One text at a time: in a quantised model, a batch changes its members."""
        tokens = self._tokenizer.encode(text.encode(errors="replace").decode())
        given = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
        }
        output = self._session.run(None, {name: np.array([given[name]], np.int64) for name in self._inputs})
        # Some models give a vector a token, others have pooled them already.
        pooled = np.atleast_2d(output[0][0]).sum(axis=0, dtype=np.float32)
        vector: Vectors = pooled / (np.linalg.norm(pooled) or np.float32(1))
        return vector
