"""Where the shipped maps and assets are: inside the package when installed, beside it in a checkout."""

from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "maps").is_dir() else _PACKAGE.parent

MAPS = _ROOT / "maps"
ASSETS = _ROOT / "assets"


def font_file(face: str) -> Path:
    """One of arcade's Liberation fonts, such as `Sans_Bold`. Importing arcade to ask would need OpenGL."""
    arcade = find_spec("arcade")
    assert arcade is not None
    return Path(str(arcade.origin)).parent / "resources/system/fonts/ttf/Liberation" / f"Liberation_{face}.ttf"
