"""Keys by the names that the settings file and the screens use: `Tab`, `Ctrl+Z`."""

from arcade import key

from game.settings import MODIFIERS, NAMED_KEYS, PRINTED_KEYS

_SYMBOLS: dict[str, int] = {
    **{name: ord(name.lower()) for name in PRINTED_KEYS},
    **{name: getattr(key, "ESCAPE" if name == "Esc" else name.upper()) for name in NAMED_KEYS},
}
_LEFT_TAB = 0xFE20  # What X11 sends for Shift+Tab.
_NAMES = {symbol: name for name, symbol in _SYMBOLS.items()} | {
    key.NUM_ENTER: "Enter",
    key.NUM_ADD: "=",
    key.PLUS: "=",
    key.NUM_SUBTRACT: "-",
    _LEFT_TAB: "Tab",
}
_BITS = {"Ctrl": key.MOD_CTRL | key.MOD_COMMAND, "Alt": key.MOD_ALT | key.MOD_OPTION, "Shift": key.MOD_SHIFT}

REPEATING = frozenset({"Left", "Right", "Up", "Down", "PageUp", "PageDown", "Backspace", "Delete"})


def key_name(symbol: int, modifiers: int) -> str | None:
    """A Mac's Command key counts as Ctrl."""
    if symbol not in _NAMES:
        return None
    return "+".join([*(name for name in MODIFIERS if modifiers & _BITS[name]), _NAMES[symbol]])


def key_codes(name: str) -> tuple[int, int]:
    """The symbol and the modifiers that have that name."""
    *held, last = name.split("+")
    return _SYMBOLS[last], sum(_BITS[modifier] for modifier in held)
