"""Keys by the names that the settings file and the screens use: `Tab`, `Ctrl+Z`."""

from arcade import key

_SYMBOLS = {
    **{letter: getattr(key, letter) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    **{digit: getattr(key, f"KEY_{digit}") for digit in "0123456789"},
    **{f"F{number}": getattr(key, f"F{number}") for number in range(1, 13)},
    **{sign: ord(sign) for sign in "-=[];',./\\`"},
    **{name: getattr(key, name.upper()) for name in ("Left", "Right", "Up", "Down", "Home", "End", "PageUp")},
    **{name: getattr(key, name.upper()) for name in ("PageDown", "Insert", "Delete", "Backspace", "Tab", "Space")},
    "Enter": key.ENTER,
    "Esc": key.ESCAPE,
}
_LEFT_TAB = 0xFE20  # What X11 sends for Shift+Tab.
_NAMES = {symbol: name for name, symbol in _SYMBOLS.items()} | {
    key.NUM_ENTER: "Enter",
    key.NUM_ADD: "=",
    key.PLUS: "=",
    key.NUM_SUBTRACT: "-",
    _LEFT_TAB: "Tab",
}
_MODIFIERS = {"Ctrl": key.MOD_CTRL | key.MOD_COMMAND, "Alt": key.MOD_ALT | key.MOD_OPTION, "Shift": key.MOD_SHIFT}

REPEATING = frozenset({"Left", "Right", "Up", "Down", "PageUp", "PageDown", "Backspace", "Delete"})


def key_name(symbol: int, modifiers: int) -> str | None:
    """A Mac's Command key counts as Ctrl."""
    if symbol not in _NAMES:
        return None
    return "+".join([*(name for name, bits in _MODIFIERS.items() if modifiers & bits), _NAMES[symbol]])


def key_codes(name: str) -> tuple[int, int] | None:
    """The symbol and modifiers of a name, in any letter case."""
    *held, last = (part.strip().casefold() for part in name.split("+"))
    symbols = {name.casefold(): symbol for name, symbol in _SYMBOLS.items()}
    modifiers = {name.casefold(): bits for name, bits in _MODIFIERS.items()}
    if last not in symbols or not modifiers.keys() >= set(held):
        return None
    return symbols[last], sum(modifiers[part] for part in set(held))
