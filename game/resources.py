"""Where the shipped maps, assets and features are. Maps and assets are beside the package only in a checkout."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "maps").is_dir() else _PACKAGE.parent

MAPS = _ROOT / "maps"
ASSETS = _ROOT / "assets"
FEATURE_FOLDER = _PACKAGE / "features"


def feature_files(name: str) -> list[Path]:
    """Return every feature's file of that name, such as `en.toml`."""
    return [path for path in _all_feature_files() if path.name == name]


@cache
def _all_feature_files() -> list[Path]:
    return sorted(FEATURE_FOLDER.rglob("*"))


def font_file(face: str) -> Path:
    """One of arcade's Liberation fonts, such as `Sans_Bold`. Importing arcade to ask would need OpenGL."""
    arcade = find_spec("arcade")
    assert arcade is not None
    return Path(str(arcade.origin)).parent / "resources/system/fonts/ttf/Liberation" / f"Liberation_{face}.ttf"
