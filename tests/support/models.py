"""Tiny models of our own, to which a buccaneer is a pirate and most other words are nothing."""

import io
import json
from functools import cache

import numpy as np
import sentencepiece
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


WIDTH, HEADS = 16, 2


@cache
def word_pieces():
    model = io.BytesIO()
    words = [word for word in MEANINGS if word.isalpha()]
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter([" ".join(words)] * 9),
        model_writer=model,
        model_type="word",
        vocab_size=len(words) + 3,
        minloglevel=2,
    )
    return model.getvalue()


def random_weights(*, classifier):
    """An XLM-RoBERTa of two layers."""
    chance = np.random.default_rng(1)
    shapes = {"word": (9, WIDTH), "position": (514, WIDTH), "token_type": (1, WIDTH)}
    weights = {
        f"embeddings.{name}_embeddings.weight": chance.normal(size=size) for name, size in shapes.items()
    }
    norms, dense = ["embeddings"], {"classifier.dense": WIDTH, "classifier.out_proj": 1} if classifier else {}
    for layer in ("encoder.layer.0", "encoder.layer.1"):
        norms += [f"{layer}.attention.output", f"{layer}.output"]
        parts = [f"attention.self.{part}" for part in ("query", "key", "value")]
        parts += ["attention.output.dense", "intermediate.dense", "output.dense"]
        dense |= {f"{layer}.{part}": WIDTH for part in parts}
    for name, rows in dense.items():
        weights[f"{name}.weight"] = chance.normal(0, 0.3, (rows, WIDTH))
        weights[f"{name}.bias"] = chance.normal(0, 0.1, rows)
    for name in norms:
        weights[f"{name}.LayerNorm.weight"] = chance.normal(1, 0.1, WIDTH)
        weights[f"{name}.LayerNorm.bias"] = chance.normal(0, 0.1, WIDTH)
    return {name: numbers.astype(np.float32) for name, numbers in weights.items()}


def safetensors(weights, dtype="F32"):
    header, content = {}, b""
    for name, numbers in weights.items():
        stored = (numbers if dtype == "F32" else (numbers.view("<u4") >> 16).astype("<u2")).tobytes()
        offsets = [len(content), len(content) + len(stored)]
        header[name] = {"dtype": dtype, "shape": numbers.shape, "data_offsets": offsets}
        content += stored
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + content
