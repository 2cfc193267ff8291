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

_PC_ROWS = {0x02: "1234567890-=", 0x10: "QWERTYUIOP[]", 0x1E: "ASDFGHJKL;'`", 0x2B: "\\ZXCVBNM,./"}
_MAC_ROWS = {0x00: "ASDFHGZXCV", 0x0B: "BQWERYT123465=97-80]OU[IP", 0x25: "LJ'K;\\,/NM.", 0x32: "`"}
PC_KEYS, MAC_KEYS = (
    {code: name for first, row in rows.items() for code, name in enumerate(row, first)}
    for rows in (_PC_ROWS, _MAC_ROWS)
)
"""What a US keyboard has at each PC scan code, and at each Mac key code."""


def hot_key_symbol(symbol: int | None, us_key: str | None) -> int | None:
    """Return the symbol that a key counts as, given what it types and what a US keyboard has in its place.

    It counts as what it types, if a command can be bound to that, and otherwise as the US key. So Z is the key marked
    Z in Germany, and Ы is S in Russia. The top row is digits even in France, where they need Shift.
    """
    name = _NAMES.get(symbol or 0)
    if us_key is None or (name and name.isalnum()):
        return symbol
    # Where the slash key types a full stop, another key is already counted as that.
    by_place = name is None or us_key.isdigit() or (name, us_key) == (".", "/")
    return _SYMBOLS[us_key] if by_place else symbol


def key_name(symbol: int, modifiers: int) -> str | None:
    """Return a key's name, such as `Ctrl+Z`. A Mac's Command key counts as Ctrl."""
    if symbol not in _NAMES:
        return None
    return "+".join([*(name for name in MODIFIERS if modifiers & _BITS[name]), _NAMES[symbol]])


def key_codes(name: str) -> tuple[int, int]:
    """Return the symbol and the modifiers that have that name."""
    *held, last = name.split("+")
    return _SYMBOLS[last], sum(_BITS[modifier] for modifier in held)
