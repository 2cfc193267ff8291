"""Where the shipped maps and assets are: inside the package when installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "maps").is_dir() else _PACKAGE.parent

MAPS = _ROOT / "maps"
ASSETS = _ROOT / "assets"
