"""Turns the published weights of an XLM-RoBERTa model into an 8-bit ONNX network and a table of words.

That takes a quarter of the room, and runs six times as fast as the plain weights would.
"""

import json
import math
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from rulespal_desktop.rulebook.semantic.encoder import NETWORK, WORDS, word_row
from rulespal_desktop.rulebook.semantic.runtime import Vectors

_WORD_TABLE = "embeddings.word_embeddings.weight"
_ROWS_AT_ONCE = 4096
_WORD_STEPS = 127
_WEIGHT_STEPS = 63  # With more, the sums overflow on processors that lack VNNI.
_RUNTIME_OPERATORS = {"DynamicQuantizeMatMul", "Gelu", "MultiHeadAttention"}


def convert(source: Path, heads: int, epsilon: float, folder: Path) -> None:
    weights = _Weights(source)
    count, width = weights.shape(_WORD_TABLE)
    with (folder / WORDS).open("wb") as table:
        for first in range(0, count, _ROWS_AT_ONCE):
            steps, scales = _quantised(weights.read(_WORD_TABLE, first, _ROWS_AT_ONCE), _WORD_STEPS)
            rows = np.empty(len(steps), word_row(width))
            rows["steps"], rows["scale"] = steps, scales
            table.write(rows.tobytes())
    (folder / NETWORK).write_bytes(_Graph(weights, heads, epsilon).serialized(width))


class _Weights:
    """A safetensors file, read a piece at a time: mapping it whole would take its size in memory."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
            self._start = file.tell()
        self._entries = {name.removeprefix("roberta."): entry for name, entry in header.items()}

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def shape(self, name: str) -> list[int]:
        return list(self._entries[name]["shape"])

    def read(self, name: str, first: int = 0, most: int | None = None) -> Vectors:
        entry, (count, *rest) = self._entries[name], self.shape(name)
        stored = np.dtype({"F32": "<f4", "BF16": "<u2"}[entry["dtype"]])
        offset = self._start + entry["data_offsets"][0] + first * math.prod(rest) * stored.itemsize
        length = min(most or count, count - first) * math.prod(rest)
        numbers = np.fromfile(self._path, stored, length, offset=offset).reshape(-1, *rest)
        return numbers if entry["dtype"] == "F32" else (numbers.astype(np.uint32) << 16).view(np.float32)


class _Graph:
    """From the vectors of a text's words to that of its first token; or, with a classifier, to its score."""

    def __init__(self, weights: _Weights, heads: int, epsilon: float) -> None:
        self._weights, self._heads, self._epsilon = weights, heads, epsilon
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def serialized(self, width: int) -> bytes:
        read = self._weights.read
        places = (
            read("embeddings.position_embeddings.weight") + read("embeddings.token_type_embeddings.weight")[0]
        )
        state = self._norm("words", self._node("Gather", self._constant(places), "places"), "embeddings")
        layer = 0
        while self._has_layer(layer):
            state = self._layer(state, layer)
            layer += 1
        if "classifier.dense.weight" in self._weights:
            pooled = self._node("Tanh", self._dense(state, "classifier.dense"))
            state = self._dense(pooled, "classifier.out_proj")
        inputs = [
            helper.make_tensor_value_info("words", TensorProto.FLOAT, [1, "tokens", width]),
            helper.make_tensor_value_info("places", TensorProto.INT64, ["tokens"]),
        ]
        output = helper.make_tensor_value_info(state, TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, "encoder", inputs, [output], self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return bytes(helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString())

    def _has_layer(self, number: int) -> bool:
        return f"encoder.layer.{number}.output.dense.weight" in self._weights

    def _layer(self, state: str, number: int) -> str:
        name = f"encoder.layer.{number}"
        key, value = (self._dense(state, f"{name}.attention.self.{part}") for part in ("key", "value"))
        if not self._has_layer(number + 1):  # Of the last layer, only the first token is read.
            state = self._node("Gather", state, self._constant(np.zeros(1, np.int64)), axis=1)
        query = self._dense(state, f"{name}.attention.self.query")
        heard = self._node("MultiHeadAttention", query, key, value, num_heads=self._heads)
        state = self._norm(
            state, self._dense(heard, f"{name}.attention.output.dense"), f"{name}.attention.output"
        )
        inner = self._node("Gelu", self._dense(state, f"{name}.intermediate.dense"))
        return self._norm(state, self._dense(inner, f"{name}.output.dense"), f"{name}.output")

    def _dense(self, state: str, name: str) -> str:
        steps, scales = _quantised(self._weights.read(f"{name}.weight"), _WEIGHT_STEPS)
        zeros, bias = np.zeros(len(scales), np.int8), self._weights.read(f"{name}.bias")
        constants: list[NDArray[Any]] = [steps.T, scales, zeros, bias]
        return self._node("DynamicQuantizeMatMul", state, *map(self._constant, constants))

    def _norm(self, state: str, change: str, name: str) -> str:
        scale, bias = (self._weights.read(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        inputs = self._node("Add", state, change), self._constant(scale), self._constant(bias)
        return self._node("LayerNormalization", *inputs, epsilon=self._epsilon)

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name, domain = f"n{len(self._nodes)}", "com.microsoft" if operator in _RUNTIME_OPERATORS else ""
        self._nodes.append(helper.make_node(operator, inputs, [name], domain=domain, **attributes))
        return name

    def _constant(self, numbers: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(numbers, f"c{len(self._constants)}"))
        return str(self._constants[-1].name)


def _quantised(rows: Vectors, most: int) -> tuple[NDArray[np.int8], Vectors]:
    """Each row as whole steps, and the size of its step."""
    scales = np.maximum(np.abs(rows).max(axis=1) / np.float32(most), np.finfo(np.float32).tiny)
    return np.rint(rows / scales[:, None]).astype(np.int8), scales
