"""Reading JSON that a person may have typed: the settings and saved armies."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from game.text import say

_LONGEST_QUOTE = 60
_NUMBER = re.compile(r"[0-9]{1,9}([.,][0-9]{1,2})?|\.[0-9]{1,2}")
_STRAY_COMMA = re.compile(r",\s*[,\]}]")


class TypingMistake(ValueError):
    """Something in the file cannot be used. The message is for the player."""


class Names:
    """Finds a name however it was typed: `T-34`, `t34` and `T 34` are the same."""

    def __init__(self, names: Iterable[str], also: Mapping[str, str] | None = None) -> None:
        """`also` maps other spellings, such as those on screen, to the names."""
        spellings = {**(also or {}), **{name: name for name in names}}
        self._names = {_simplified(spelling): name for spelling, name in spellings.items()}

    def find(self, typed: object) -> str | None:
        return self._names.get(_simplified(typed)) if isinstance(typed, str) else None

    def hint(self, typed: str) -> str:
        """Return " Did you mean …?" with the closest name, or nothing if none is close."""
        close = get_close_matches(_simplified(typed[:_LONGEST_QUOTE]), self._names, n=1)
        return " " + say("saves.typed.did_you_mean", name=self._names[close[0]]) if close else ""


def parse(data: bytes) -> object:
    """Return the JSON, each object as a tuple of pairs so that a name given twice can be noticed."""
    try:
        return json.loads(data, object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        raise TypingMistake(_describe(error)) from error
    except UnicodeDecodeError as error:
        raise TypingMistake(say("saves.typed.encoding")) from error
    except (ValueError, RecursionError):
        return None


def number(value: object) -> float | None:
    """Return the number, even if it was put in quotes, or None if it is not one."""
    if isinstance(value, str) and _NUMBER.fullmatch(value.strip()):
        value = float(value.replace(",", "."))
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return int(value) if value % 1 == 0 else value


def quoted(value: object) -> str:
    """Return what was typed, short enough for a message."""
    text = value if isinstance(value, str) else "…" if isinstance(value, list | tuple) else json.dumps(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def _simplified(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def _describe(error: json.JSONDecodeError) -> str:
    text, position = error.doc, error.pos
    rest = text[position:].strip()
    # Before 3.13, Python points at whatever follows a stray comma, which may be on the next line.
    for comma in (text.rfind(",", 0, position), position):
        if (stray := _STRAY_COMMA.match(text, max(comma, 0))) and stray.end() > position:
            error = json.JSONDecodeError(error.msg, text, stray.start())
            return say("saves.typed.stray_comma", line=error.lineno, column=error.colno)
    if not rest:
        kind = "ends_early" if text.strip() else "empty"
    elif rest[0] in "'‘’“”„«":
        kind = "quotes"
    elif rest[0] in "/#`":
        kind = "comment"
    else:
        kind = "missing_comma" if error.msg.startswith("Expecting ','") else "syntax"
    return say(f"saves.typed.{kind}", line=error.lineno, column=error.colno)
