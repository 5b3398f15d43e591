"""Finds an embedding model in a folder, or downloads it by its Hugging Face name."""

import contextlib
import hashlib
import importlib.util
import os
import re
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
DEFAULT_MODEL_MEGABYTES = 23

# Hears how much of the work is done, from 0 to 1. To cancel, it raises, and nothing half-done is kept.
Progress = Callable[[float], None]

_PACKAGES = ("httpx2", "huggingface_hub", "numpy", "onnxruntime", "tokenizers")
_TOKENIZER = "tokenizer.json"
_NETWORKS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_HUB_NAME = re.compile(r"[A-Za-z0-9][\w.-]{0,95}/[A-Za-z0-9][\w.-]{0,95}", re.ASCII)
_SHA256 = re.compile(r"[0-9a-f]{64}")
_CHUNK = 1 << 16
_PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class Model:
    tokenizer: Path
    network: Path


@dataclass(frozen=True)
class _RemoteFile:
    name: str
    url: str
    size: int
    checksum: str


def is_available() -> bool:
    """Whether the extra is installed."""
    return all(map(importlib.util.find_spec, _PACKAGES))


def find_model(source: str, cache: Path) -> Model | None:
    """The model in a folder, or one downloaded before. Never uses the network."""
    if _HUB_NAME.fullmatch(source) and (model := _model_in(_download_folder(source, cache))):
        return model
    return _model_in(_as_folder(source))


def fetch_model(source: str, cache: Path, progress: Progress = lambda _: None) -> Model:
    """`source` is a folder or a name such as `DEFAULT_MODEL`, which is downloaded if it is not here yet."""
    if not is_available():
        missing = translate("Semantic", 'Matching by meaning needs an extra: pip install "{extra}"')
        raise UserError(missing.format(extra="rulespal-desktop[semantic]"))
    if model := find_model(source, cache):
        return model
    if not _HUB_NAME.fullmatch(source) or _as_folder(source).is_dir():
        raise _no_model(source)
    return _download(source, _download_folder(source, cache), progress)


def _download(name: str, folder: Path, progress: Progress) -> Model:
    import httpx2
    from huggingface_hub.errors import HFValidationError

    try:
        files = _remote_files(name)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as draft:
            done, total = 0, sum(file.size for file in files)
            for file in files:
                for length in _receive(file, Path(draft, file.name)):
                    done += length
                    progress(min(done / max(total, 1), 1))
            for file in files:
                Path(draft, file.name).replace(folder / file.name)
    except HFValidationError as error:
        raise _no_model(name) from error
    except (OSError, httpx2.HTTPError) as error:
        failure = translate("Semantic", "The model {name} could not be downloaded: {cause}")
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise UserError(failure.format(name=name, cause=cause)) from error
    return Model(*(folder / file.name for file in files))


def _remote_files(name: str) -> tuple[_RemoteFile, _RemoteFile]:
    from huggingface_hub import get_hf_file_metadata, hf_hub_url
    from huggingface_hub.errors import HfHubHTTPError

    def first_of(*paths: str) -> _RemoteFile:
        for path in paths:
            url = hf_hub_url(name, path)
            try:
                about = get_hf_file_metadata(url, token=False, timeout=_PATIENCE_SECONDS)
            except HfHubHTTPError as error:
                # The hub answers 401 for a name that it does not know, so as not to give private ones away.
                if error.response.status_code not in (401, 404):
                    raise
            else:
                return _RemoteFile(Path(path).name, url, about.size or 0, about.etag or "")
        raise _no_model(name)

    return first_of(_TOKENIZER), first_of(*_NETWORKS)


def _receive(file: _RemoteFile, path: Path) -> Iterator[int]:
    """Streams by itself, since the hub's own download reports, and so could stop, only every 10 MB."""
    from huggingface_hub import get_session

    digest = hashlib.sha256()
    with get_session().stream("GET", file.url, timeout=_PATIENCE_SECONDS) as response, path.open("wb") as out:
        response.raise_for_status()
        for chunk in response.iter_bytes(_CHUNK):
            out.write(chunk)
            digest.update(chunk)
            yield len(chunk)
    if _SHA256.fullmatch(file.checksum) and digest.hexdigest() != file.checksum:
        damaged = translate("Semantic", "The download of {file} arrived damaged. Please try again.")
        raise UserError(damaged.format(file=file.name))


def _as_folder(source: str) -> Path:
    return Path(os.path.expanduser(source))  # noqa: PTH111 - Path.expanduser raises for an unknown user.


def _download_folder(name: str, cache: Path) -> Path:
    return cache / "models" / name.replace("/", "--")


def _model_in(folder: Path) -> Model | None:
    with contextlib.suppress(OSError):
        network = next((folder / name for name in _NETWORKS if (folder / name).is_file()), None)
        if network and (folder / _TOKENIZER).is_file():
            return Model(folder / _TOKENIZER, network)
    return None


def _no_model(source: str) -> UserError:
    problem = translate(
        "Semantic",
        "“{source}” is neither a folder nor a Hugging Face name with an ONNX model and its tokenizer.",
    )
    return UserError(problem.format(source=source))
