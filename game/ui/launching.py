"""Opens the window, or says plainly why it cannot be opened."""

import sys
from typing import TYPE_CHECKING

from game.settings import SettingsFile
from game.text import say

if TYPE_CHECKING:
    from game.match import Match, Replay
    from game.match.hot_reload import HotReload
    from game.ui.kit import Window


class NoWindow(Exception):
    """This machine cannot show the game. The message is for the player."""


def launch(first: "Match | Replay | HotReload | None" = None) -> None:
    """Show the menu, or go straight to a match, a replay or a watched map. Return when the window is closed."""
    settings_file = SettingsFile()
    window = _open_window(settings_file)
    from game.ui.app import App

    App(window).run(first, settings_file.problem)


def _open_window(settings_file: SettingsFile) -> "Window":
    # pyglet's failures have no common type, and some of their types cannot be imported when they occur.
    try:
        from game.ui.kit import Window

        return Window(settings_file)
    except Exception as error:
        if cause := _cause(error):
            advice = "linux" if sys.platform == "linux" else "other"
            raise NoWindow(say(f"ui.no_window.{cause}.{advice}", detail=str(error).rstrip("."))) from error
        raise


def _cause(error: Exception) -> str | None:
    kinds = {kind.__name__ for kind in type(error).__mro__}
    if "NoSuchDisplayException" in kinds:
        return "display"
    if kinds & {"NoOpenGLException", "ContextException", "ConfigException", "GLException", "WindowException"}:
        return "graphics"
    if kinds & {"GLXInfoException", "MissingFunctionException", "ShaderException"}:
        return "graphics"
    if isinstance(error, AttributeError) and error.name == "XRenderFindVisualFormat":
        return "library"  # pyglet swallows its failure to load Xrender, and then trips over the gap.
    return "library" if kinds & {"ImportError", "OSError"} else None
