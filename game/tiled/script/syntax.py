"""Parses an event's `when`, `if` and `do` into trees, with Lark. Names are left as the words that were typed."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cache

from lark import Lark, ParseTree, Token, UnexpectedCharacters, UnexpectedToken

from game.tiled.names import closest

LONGEST_TEXT = 2000

# A keyword counts only where it could come next, so most can be part of a name. Any name can be put in quotes.
_GRAMMAR = r"""
when: "turn"i [WORD] ("begins"i | "starts"i)? -> turn_begins
    | "turn"i [WORD] "ends"i                  -> turn_ends
    | "battle"i "ends"i                       -> battle_ends
    | name "is"i? "destroyed"i                -> destroyed
    | name "exits"i                           -> exits
    | name "enters"i name                     -> enters
    | name "takes"i name                      -> takes
    | name "collapses"i                       -> collapses

?if: or
?or: and ("or"i and)*
?and: test ("and"i test)*
?test: "not"i test                            -> not
    | "(" or ")"
    | name "units"i ["in"i name] COMPARE WORD -> units
    | name "exited"i COMPARE WORD             -> exited
    | name "losses"i COMPARE WORD             -> losses
    | name "points"i COMPARE WORD             -> points
    | "turn"i COMPARE WORD                    -> turn
    | name "controls"i name                   -> controls
    | name "is"i? "alive"i                    -> alive
    | "flag"i name                            -> flag

do: effect (_BREAK effect)*
effect: "say"i QUOTED                         -> say
    | "tell"i WORD QUOTED                     -> tell
    | "arrive"i name                          -> arrive
    | "remove"i name                          -> remove
    | "score"i WORD WORD                      -> score
    | "set"i name                             -> set
    | "clear"i name                           -> clear
    | "paint"i name                           -> paint
    | "collapse"i name                        -> collapse
    | "lights"i name                          -> lights
    | "win"i WORD [QUOTED]                    -> win
    | "draw"i [QUOTED]                        -> draw
    | "medal"i WORD QUOTED                    -> medal

name: (WORD | QUOTED)+

WORD: /[^\s;()<>=≥≤"“”„«»'‘’][^\s;()<>=≥≤"“”„«»]*/
QUOTED: /"(?:[\\]"|[^"\n])*"|“[^“”"\n]*["“]|“[^”\n]*”|["„”][^"“”\n]*["“”]|«[^»\n]*»|['‘][^\n]*?['’](?!\w)/
COMPARE: />=|=>|<=|=<|==|[<>=≥≤]/
_BREAK: /[;\n][;\s]*/
%ignore /[^\S\n]+/
"""

_QUOTES = "\"“”„«»'‘’"


class ScriptFault(Exception):
    """A mistake in an event. `code` is its key under `maps`, and `word` is what was typed."""

    def __init__(self, code: str, word: str = "", suggestion: str | None = None, **fields: object) -> None:
        super().__init__(code)
        self.code = code
        self.suggestion = suggestion
        self.fields = {"word": word, **fields}


def parse(part: str, text: str) -> ParseTree:
    """Parse the text of `when`, `if` or `do`. Raises `ScriptFault`."""
    if len(text) > LONGEST_TEXT:
        raise ScriptFault("event_too_long", most=LONGEST_TEXT)
    text = (text if part == "do" else text.replace("\n", " ")).strip("; \t\n")
    try:
        return _parser(part).parse(text)
    except UnexpectedCharacters as error:
        raise _explain(part, text, error.pos_in_stream or 0, error.char) from None
    except UnexpectedToken as error:
        at_end = error.token.type == "$END" or error.token.type == "_BREAK"
        at = len(text) if error.token.type == "$END" else error.token.start_pos or 0
        raise _explain(part, text, at, "" if at_end else error.token) from None


def unquoted(token: Token) -> str:
    """Return a word, or what stands between a pair of quotes."""
    return token[1:-1].replace('\\"', '"').strip() if token.type == "QUOTED" else str(token)


@cache
def _parser(part: str) -> Lark:
    return Lark(_GRAMMAR, start=part, parser="lalr")


def _keywords(part: str) -> list[str]:
    patterns = (terminal.pattern.value for terminal in _parser(part).terminals)
    return [pattern for pattern in patterns if pattern.isalpha()]


def _explain(part: str, text: str, at: int, found: str) -> ScriptFault:
    """Return the fault for text that could not be parsed past `at`, where `found` stands."""
    if found and len(found) == 1 and found in _QUOTES:
        return ScriptFault("event_quote", text[at:].partition("\n")[0])
    # A misspelt keyword passes for part of a name, so the parser stops some words after it.
    clause = re.split(r"[;\n]", text[:at])[-1] + found
    if slip := _misspelling(re.findall(r"\w+", clause.lower()), _keywords(part)):
        return ScriptFault(f"bad_{part}", *slip)
    return ScriptFault(f"bad_{part}", found) if found else ScriptFault(f"unfinished_{part}", clause.strip())


def _misspelling(words: Iterable[str], keywords: list[str]) -> tuple[str, str] | None:
    """Return the word that is most nearly a keyword, and that keyword."""
    near = [(word, closest(word, keywords)) for word in dict.fromkeys(words) if word not in keywords]
    scored = [(SequenceMatcher(None, word, meant).ratio(), word, meant) for word, meant in near if meant]
    likely = [each for each in scored if each[0] >= 0.75 or sorted(each[1]) == sorted(each[2])]
    return max(likely)[1:] if likely else None
