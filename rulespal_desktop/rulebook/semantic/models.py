"""The default models, and those that a user names: where they are kept, and how they get there."""

import contextlib
import errno
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rulespal_desktop.errors import UserError
from rulespal_desktop.files import explain, files_under, size_of
from rulespal_desktop.i18n import translate
from rulespal_desktop.progress import Progress
from rulespal_desktop.rulebook.semantic.download import RemoteFile, describe, download, failure, received

if TYPE_CHECKING:
    from rulespal_desktop.rulebook.semantic.index import Models


MEGABYTE = 10**6


class Network(NamedTuple):
    """An XLM-RoBERTa model as it is published, with what its config.json says."""

    weights: RemoteFile
    heads: int
    epsilon: float


class Defaults(NamedTuple):
    pieces: RemoteFile  # Both models cut words in the same way.
    reranker: Network
    embedder: Network
    kept_size: int  # Of all three, once converted.


_GRANITE = "ibm-granite/granite-embedding-107m-multilingual", "d6cffd338414d6a1c1f5decfad5fec62eebc90d5"
_MMARCO = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "1427fd652930e4ba29e8149678df786c240d8825"
_PIECES_SHA256 = "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865"
_GRANITE_SHA256 = "ae6f20cc5dc433041118c900b652d87532e1335dade78c37765f0b94d1161283"
_MMARCO_SHA256 = "5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4"
DEFAULTS = Defaults(
    RemoteFile(*_GRANITE, "sentencepiece.bpe.model", 5_069_051, _PIECES_SHA256),
    Network(RemoteFile(*_MMARCO, "model.safetensors", 470_592_698, _MMARCO_SHA256), 12, 1e-5),
    Network(RemoteFile(*_GRANITE, "model.safetensors", 214_000_232, _GRANITE_SHA256), 12, 1e-12),
    235 * MEGABYTE,
)

_TOKENIZER = "tokenizer.json"
_NETWORKS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_HUB_NAME = re.compile(r"[A-Za-z0-9][\w.-]{0,95}/[A-Za-z0-9][\w.-]{0,95}", re.ASCII)


class ModelStore:
    """The models and the books' vectors in the cache folder. Only `fetch` and `named` use the network."""

    def __init__(self, cache: Path) -> None:
        self.vectors = cache / "vectors"
        self._folder = cache / "models"
        self._parts = self._folder / "downloads"

    def is_complete(self) -> bool:
        return not self._missing()

    def is_begun(self) -> bool:
        """Whether a download of them was stopped part way."""
        return 0 < self.bytes_to_download() < sum(file.size for file in _default_files())

    def bytes_to_download(self) -> int:
        return sum(file.size - received(file, self._parts) for file in self._missing())

    def bytes_used(self) -> int:
        return sum(size_of(path) for folder in (self._folder, self.vectors) for path in files_under(folder))

    def free(self) -> None:
        try:
            for folder in filter(Path.exists, (self._folder, self.vectors)):
                shutil.rmtree(folder)
        except OSError as error:
            problem = translate("Semantic", "The models could not be removed: {cause}.")
            raise UserError(problem.format(cause=explain(error))) from error

    def fetch(self, progress: Progress = lambda _: None) -> None:
        """Gets what is missing of the default models, going on from where an earlier try stopped."""
        if self.is_complete():
            return
        from rulespal_desktop.rulebook.semantic.convert import convert

        networks = {network.weights: network for network in (DEFAULTS.reranker, DEFAULTS.embedder)}
        with self._downloading(self._missing()[0].model):
            missing = self._missing()
            # Each file is converted and deleted before the next comes.
            largest = max((file.size - received(file, self._parts) for file in missing), default=0)
            if shutil.disk_usage(self._parts).free < largest + DEFAULTS.kept_size // 2:
                raise OSError(errno.ENOSPC, "")
            for file, part in self._each(missing, _default_files(), progress):
                if file in networks:
                    with self._draft(self._home(file)) as draft:
                        convert(part, networks[file].heads, networks[file].epsilon, draft)
                    part.unlink()
                else:
                    part.replace(self._home(file))

    def load(self) -> "Models":
        """The default models, which `fetch` has brought."""
        from rulespal_desktop.rulebook.semantic.encoder import Encoder, load_pieces
        from rulespal_desktop.rulebook.semantic.index import Models

        pieces_file, *folders = map(self._home, _default_files())
        with _discarded_if_unusable(pieces_file):
            pieces = load_pieces(pieces_file)
        encoders = []
        for folder in folders:
            with _discarded_if_unusable(folder):
                encoders.append(Encoder(folder, pieces))
        return Models(reranker=encoders[0], embedder=encoders[1])

    def has(self, source: str) -> bool:
        """Whether `named` would get by without the network."""
        return bool(source) and any(map(_files_in, (self._named_home(source), _as_folder(source))))

    def named(self, source: str, progress: Progress = lambda _: None) -> "Models":
        """The ONNX embedder in a folder, or of a Hugging Face name. It is downloaded if need be."""
        from rulespal_desktop.rulebook.semantic.embedder import Embedder
        from rulespal_desktop.rulebook.semantic.index import Models

        home, is_name = self._named_home(source), _HUB_NAME.fullmatch(source)
        if is_name and not _files_in(home) and not _as_folder(source).is_dir():
            self._fetch_named(source, progress)
        if is_name and (files := _files_in(home)):
            with _discarded_if_unusable(home):
                return Models(Embedder(*files))
        if source and (files := _files_in(_as_folder(source))):
            return Models(Embedder(*files))
        raise _no_model(source)

    def _fetch_named(self, name: str, progress: Progress) -> None:
        tokenizer = describe(name, _TOKENIZER)
        networks = (describe(name, path, tokenizer.revision) for path in _NETWORKS) if tokenizer else ()
        network = next(filter(None, networks), None)
        if not tokenizer or not network:
            raise _no_model(name)
        files = tokenizer, network
        with self._downloading(name), self._draft(self._named_home(name)) as draft:
            for file, part in list(self._each(files, files, progress)):
                part.replace(draft / Path(file.path).name)

    def _each(
        self, files: Sequence[RemoteFile], whole: Sequence[RemoteFile], progress: Progress
    ) -> Iterator[tuple[RemoteFile, Path]]:
        total = sum(file.size for file in whole)
        done = total - sum(file.size for file in files)

        def arrived(count: int) -> None:
            progress((done + count) / total)

        for file in files:
            yield file, download(file, self._parts, arrived)
            done += file.size

    @contextlib.contextmanager
    def _downloading(self, name: str) -> Iterator[None]:
        from filelock import FileLock, Timeout

        try:
            self._parts.mkdir(parents=True, exist_ok=True)
            with FileLock(self._parts / ".lock", timeout=0):
                yield
        except Timeout as error:
            raise failure(name, translate("Semantic", "another RulesPal is downloading just now")) from error
        except OSError as error:
            raise failure(name, explain(error)) from error

    @contextlib.contextmanager
    def _draft(self, home: Path) -> Iterator[Path]:
        """A folder that becomes `home` in one step, so that no model is ever half there."""
        draft = self._parts / "draft"
        draft.mkdir(exist_ok=True)
        try:
            yield draft
            shutil.rmtree(home, ignore_errors=True)
            draft.replace(home)
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def _missing(self) -> list[RemoteFile]:
        return [file for file in _default_files() if not self._home(file).exists()]

    def _home(self, file: RemoteFile) -> Path:
        return self._folder / f"{file.model.rpartition('/')[2]}-{file.checksum[:12]}"

    def _named_home(self, name: str) -> Path:
        return self._folder / name.replace("/", "--")


def _default_files() -> tuple[RemoteFile, ...]:
    return DEFAULTS.pieces, DEFAULTS.reranker.weights, DEFAULTS.embedder.weights


@contextlib.contextmanager
def _discarded_if_unusable(download: Path) -> Iterator[None]:
    """So that the next try downloads it again."""
    try:
        yield
    except UserError:
        shutil.rmtree(download, ignore_errors=True)
        with contextlib.suppress(OSError):
            download.unlink()
        raise


def _as_folder(source: str) -> Path:
    return Path(os.path.expanduser(source))  # noqa: PTH111 - Path.expanduser raises for an unknown user.


def _files_in(folder: Path) -> tuple[Path, Path] | None:
    """The tokenizer and the network."""
    with contextlib.suppress(OSError):
        network = next((folder / name for name in _NETWORKS if (folder / name).is_file()), None)
        if network and (folder / _TOKENIZER).is_file():
            return folder / _TOKENIZER, network
    return None


def _no_model(source: str) -> UserError:
    problem = translate(
        "Semantic",
        "“{source}” is neither a folder nor a Hugging Face name with an ONNX model and its tokenizer.",
    )
    return UserError(problem.format(source=source))
