"""Where the art, content and translations lie, in an installed copy or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "bundled"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent

TRANSLATIONS = _ROOT / "translations"


def resource_path(*parts: str) -> Path:
    return _ROOT.joinpath("resources", *parts)
