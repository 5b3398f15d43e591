"""ONNX Runtime, kept quiet, small and on the CPU."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate

Vectors = NDArray[np.float32]


def open_session(network: Path) -> Any:
    # ONNX Runtime reports to its makers by default, and only this, set before it loads, stops all of it.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.enable_mem_pattern = False  # It would keep a plan for every length of text.
    options.intra_op_num_threads = min(os.cpu_count() or 1, 4)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])


@contextlib.contextmanager
def loading(folder: Path) -> Iterator[None]:
    try:
        yield
    except (ImportError, MemoryError):
        raise  # Not the model's fault.
    except Exception as error:  # None of the libraries has a base class for its errors.
        unusable = translate("Semantic", "The model in {folder} cannot be used: {cause}")
        raise UserError(unusable.format(folder=str(folder), cause=str(error).partition("\n")[0])) from error


def well_formed(text: str) -> str:
    """Without lone surrogates, which a command line may bring and no tokenizer takes."""
    return text.encode(errors="replace").decode()


def unit(vector: Vectors) -> Vectors:
    scaled: Vectors = vector / (np.linalg.norm(vector) or np.float32(1))
    return scaled
