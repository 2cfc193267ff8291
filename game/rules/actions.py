"""Actions and their one-line notation."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.board.grid import Direction
from game.rules.refusals import Refusal, UnreadableAction

LONGEST_ACTION = 2000


class Verb(StrEnum):
    """The verbs of the core's actions. A feature's verb is a string of its own, from `declare_verb`."""

    BUY = "buy"
    PRESET = "preset"
    ZONE = "zone"
    DEPLOY = "deploy"
    ORDER = "order"
    BLUFF = "bluff"
    MOVE = "move"
    ASSAULT = "assault"
    FIRE = "fire"
    GRENADE = "grenade"
    RETREAT = "retreat"
    CARD = "card"
    DISCARD = "discard"
    DONE = "done"
    CONCEDE = "concede"


class Action(NamedTuple):
    """One thing that a player does. `str(action)` is its notation."""

    verb: str
    unit: str | None = None
    target: str | None = None
    """A place, a corner or a unit; or the name of an item, a preset, a zone or a card."""
    conceal: bool = False
    origin: str | None = None
    """An assault's `from`."""
    variant: str | None = None
    """Which of several things its verb can do, such as a spell or a kind of work."""
    on: tuple[str, ...] = ()
    """What a card is played on."""
    via: tuple[str, ...] = ()
    face: Direction | None = None
    exit: bool = False
    """Whether a move ends by leaving the board."""

    def __str__(self) -> str:
        words = [self.verb, self.unit, self.variant, self.target, *self.on]
        words += ["via", *self.via] if self.via else []
        words += ["from", self.origin] if self.origin else []
        words += ["conceal"] if self.conceal else []
        words += ["face", self.face] if self.face else []
        words += ["exit"] if self.exit else []
        return " ".join(word for word in words if word)


DONE = Action(Verb.DONE)


@lru_cache(maxsize=20_000)
def stock_action(verb: str, unit: str | None = None, target: str | None = None, conceal: bool = False) -> Action:
    """Return a cached `Action`, since the lists of legal actions repeat themselves."""
    return Action(verb, unit, target, conceal)


_FIELD_PATTERNS = {
    "unit": r" (?P<unit>\S+)",
    "variant": r" (?P<variant>\S+)",
    "target": r" (?P<target>\S+)",
    "on": r"(?P<on>(?: \S+)*)",
    "via": r"(?: via(?P<via>(?: [^\s:]*:\S*)+))?",
    "origin": r"(?: from (?P<origin>\S+))?",
    "conceal": r"(?P<conceal> conceal)?",
    "face": r"(?: face (?P<face>[nesw]))?",
    "exit": r"(?P<exit> exit)?",
}
"""How each field of an action is written, in the order in which they are."""

NOTATIONS: dict[str, tuple[str, str]] = {}
"""Every verb, with the pattern of the words that follow it."""
MOVES: set[str] = set()
"""The verbs that take a unit along a route."""
ATTACKS: set[str] = set()
"""The verbs that can destroy the unit that they name. The warnings of threats try them."""
AREA_ATTACKS: set[str] = set()
"""The same, for those that are aimed at a place or a corner."""


def declare_verb(verb: str, *fields: str, tags: Iterable[set[str]] = ()) -> str:
    """Make a verb readable, followed by these fields of `Action`, and return it. It joins each set in `tags`."""
    if verb in NOTATIONS or not set(fields) <= set(_FIELD_PATTERNS):
        raise ValueError(f"The verb {verb!r} is taken, or an action has no such fields as {fields}")
    NOTATIONS[verb] = verb, "".join(pattern for field, pattern in _FIELD_PATTERNS.items() if field in fields)
    for tag in tags:
        tag.add(verb)
    return verb


for _verb in (Verb.DONE, Verb.CONCEDE):
    declare_verb(_verb)
for _verb in (Verb.BUY, Verb.PRESET, Verb.ZONE, Verb.DISCARD):
    declare_verb(_verb, "target")
for _verb in (Verb.ORDER, Verb.BLUFF):
    declare_verb(_verb, "unit")
declare_verb(Verb.RETREAT, "unit", "target")
declare_verb(Verb.FIRE, "unit", "target", tags=(ATTACKS,))
declare_verb(Verb.GRENADE, "unit", "target", tags=(AREA_ATTACKS,))
declare_verb(Verb.DEPLOY, "unit", "target", "conceal", "face")
declare_verb(Verb.MOVE, "unit", "target", "via", "conceal", "face", "exit", tags=(MOVES,))
declare_verb(Verb.ASSAULT, "unit", "target", "origin", tags=(MOVES, ATTACKS))
declare_verb(Verb.CARD, "target", "on")


def read_action(action: Action | str) -> Action:
    """Parse an action's notation. Raises `UnreadableAction` if it is not an action in any position."""
    if isinstance(action, Action):
        return action
    if not isinstance(action, str) or len(action) > LONGEST_ACTION:
        raise UnreadableAction(Refusal(None, "not_an_action", limit=LONGEST_ACTION))
    text = " ".join(unicodedata.normalize("NFC", action.casefold()).replace("-", "_").split())
    if len(text) > LONGEST_ACTION:  # Folding can lengthen it, as "ß" becomes "ss", and this is what a save holds.
        raise UnreadableAction(Refusal(None, "not_an_action", limit=LONGEST_ACTION))
    word = text.partition(" ")[0]
    if word not in NOTATIONS:
        raise UnreadableAction(Refusal(None, "unknown_verb", word=word, verbs=", ".join(sorted(NOTATIONS))))
    verb, pattern = NOTATIONS[word]
    match = re.fullmatch(word + pattern, text)
    if match is None:
        raise UnreadableAction(Refusal(None, f"forms.{verb}"))
    parts = {name: part for name, part in match.groupdict().items() if part}
    return Action(
        verb,
        parts.get("unit"),
        parts.get("target"),
        conceal="conceal" in parts,
        origin=parts.get("origin"),
        variant=parts.get("variant"),
        on=tuple(parts.get("on", "").split()),
        via=tuple(parts.get("via", "").split()),
        face=Direction(parts["face"]) if "face" in parts else None,
        exit="exit" in parts,
    )
