"""Fetches a file from the model hub. It can be stopped and resumed, and is checked before it is kept."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rulespal_desktop.errors import UserError
from rulespal_desktop.files import size_of
from rulespal_desktop.i18n import Phrase, translate

_CHUNK = 1 << 16
_PATIENCE_SECONDS = 30
_PARTIAL_CONTENT = 206
_GIT_DIGITS, _SHA256_DIGITS = 40, 64

_BLOCKED = translate(
    "Semantic", "something else came in its place, perhaps the page of a proxy or of a Wi-Fi login"
)


class RemoteFile(NamedTuple):
    model: str
    revision: str
    path: str
    size: int
    checksum: str  # SHA-256; or, as the hub gives it for a small file, Git's hash.


def describe(model: str, path: str, revision: str | None = None) -> RemoteFile | None:
    """What the hub says of a file, at its latest revision unless one is given. None if it has none."""
    import httpx2
    from huggingface_hub import get_hf_file_metadata, hf_hub_url
    from huggingface_hub.errors import HfHubHTTPError, HFValidationError

    try:
        url = hf_hub_url(model, path, revision=revision)
        about = get_hf_file_metadata(url, token=False, timeout=_PATIENCE_SECONDS)
    except HFValidationError:
        return None
    except (OSError, httpx2.HTTPError) as error:
        # The hub answers 401 for a name that it does not know, so as not to give private ones away.
        if isinstance(error, HfHubHTTPError) and error.response.status_code in (401, 404):
            return None
        raise failure(model, _first_line(error)) from error
    if not (about.commit_hash and about.size and about.etag):
        raise failure(model, _BLOCKED)
    return RemoteFile(model, about.commit_hash, path, about.size, about.etag)


def received(file: RemoteFile, folder: Path) -> int:
    """How many of its bytes an earlier download has left in the folder."""
    part = _part(file, folder)
    return min(size_of(part), file.size)


def download(file: RemoteFile, folder: Path, arrived: Callable[[int], None]) -> Path:
    """`arrived` hears how many bytes are here, and raises to cancel. A failing disk raises `OSError`."""
    part = _part(file, folder)
    if received(file, folder) < file.size:
        _receive(file, part, received(file, folder), arrived)
    if part.stat().st_size < file.size:
        raise failure(file.model, translate("Semantic", "the connection broke off"))
    if not _is_intact(file, part):
        part.unlink()
        raise failure(file.model, translate("Semantic", "it arrived damaged (wrong checksum)"))
    arrived(file.size)
    return part


def failure(model: str, cause: Phrase | str) -> UserError:
    problem = translate("Semantic", "The model {name} could not be downloaded: {cause}.")
    return UserError(problem.format(name=model, cause=cause))


def _receive(file: RemoteFile, part: Path, done: int, arrived: Callable[[int], None]) -> None:
    """Streams by itself, since the hub's own download reports, and so could stop, only every 10 MB."""
    import httpx2
    from huggingface_hub import get_session, hf_hub_url
    from huggingface_hub.errors import OfflineModeIsEnabled

    url = hf_hub_url(file.model, file.path, revision=file.revision)
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={done}-"} if done else {})
    try:
        with get_session().stream("GET", url, headers=headers, timeout=_PATIENCE_SECONDS) as response:
            if not response.is_success:
                status = translate("Semantic", "the server answered with error {status}")
                raise failure(file.model, status.format(status=response.status_code))
            done = done if response.status_code == _PARTIAL_CONTENT else 0
            # Before the file is touched: a block page must not cost what has arrived so far.
            expected = str(file.size - done)
            is_page = response.headers.get("Content-Type", "").startswith("text/html")
            if is_page or response.headers.get("Content-Length", expected) != expected:
                raise failure(file.model, _BLOCKED)
            with part.open("ab" if done else "wb") as out:
                for chunk in response.iter_bytes(_CHUNK):
                    done += out.write(chunk)
                    if done > file.size:
                        break
                    arrived(done)
    except (httpx2.RemoteProtocolError, httpx2.ReadError, httpx2.ReadTimeout) as error:
        raise failure(file.model, translate("Semantic", "the connection broke off")) from error
    except (httpx2.HTTPError, OfflineModeIsEnabled) as error:
        unreachable = translate("Semantic", "the server cannot be reached ({reason})")
        raise failure(file.model, unreachable.format(reason=_first_line(error))) from error


def _is_intact(file: RemoteFile, part: Path) -> bool:
    if len(file.checksum) not in (_GIT_DIGITS, _SHA256_DIGITS):
        return part.stat().st_size == file.size  # A mirror may label its files in a way of its own.
    is_git = len(file.checksum) == _GIT_DIGITS
    digest = hashlib.sha1(b"blob %d\0" % file.size) if is_git else hashlib.sha256()
    with part.open("rb") as content:
        return hashlib.file_digest(content, lambda: digest).hexdigest() == file.checksum


def _part(file: RemoteFile, folder: Path) -> Path:
    # Named by its content, so that the rest of another revision is never added to it.
    return folder / f"{hashlib.sha256(file.checksum.encode()).hexdigest()[:16]}.part"


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
