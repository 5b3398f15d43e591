"""A tiny embedding model of our own, to which a buccaneer is a pirate and most other words are nothing."""

import json

import numpy as np
from onnx import TensorProto, helper, numpy_helper

MEANINGS = {"[UNK]": (0, 0), "pirates": (1, 0), "buccaneers": (1, 0), "storm": (0, 1), "gale": (0, 1)}


def write_model(folder):
    graph = helper.make_graph(
        [helper.make_node("Gather", ["table", "input_ids"], ["vectors"])],
        "tiny",
        [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])],
        [helper.make_tensor_value_info("vectors", TensorProto.FLOAT, [1, "tokens", 2])],
        [numpy_helper.from_array(np.array(list(MEANINGS.values()), np.float32), "table")],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {"type": "Lowercase"},
        "pre_tokenizer": {"type": "Whitespace"},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {word: number for number, word in enumerate(MEANINGS)},
        },
    }
    (folder / "onnx").mkdir(parents=True)
    (folder / "onnx" / "model.onnx").write_bytes(model.SerializeToString())
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return folder
