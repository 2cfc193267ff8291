"""Actions and their one-line notation."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.board.grid import Direction
from game.rules.refusals import Refusal, UnreadableAction

LONGEST_ACTION = 2000


class Verb(StrEnum):
    BUY = "buy"
    PRESET = "preset"
    ZONE = "zone"
    DEPLOY = "deploy"
    ORDER = "order"
    BLUFF = "bluff"
    MOVE = "move"
    ASSAULT = "assault"
    FIRE = "fire"
    SUPPRESS = "suppress"
    GRENADE = "grenade"
    SHELL = "shell"
    CAST = "cast"
    DISARM = "disarm"
    DETONATE = "detonate"
    RETREAT = "retreat"
    CARD = "card"
    DISCARD = "discard"
    DONE = "done"
    CONCEDE = "concede"
    # Of optional rules and scenario features.
    PLACE = "place"
    BUILD = "build"
    CLEAR = "clear"
    CAUTIOUS = "cautious"
    VANISH = "vanish"
    FERRY = "ferry"
    OVERRUN = "overrun"
    RECALL = "recall"
    DRAW = "draw"
    STRAFE = "strafe"
    ABSORB = "absorb"


MOVES = frozenset({Verb.MOVE, Verb.ASSAULT, Verb.CAUTIOUS, Verb.OVERRUN})
"""The verbs that take a unit along a route."""


class Action(NamedTuple):
    verb: Verb
    unit: str | None = None
    target: str | None = None
    """A place, a corner or a unit; or the name of an item, a preset, a zone or a card."""
    conceal: bool = False
    origin: str | None = None
    """An assault's `from`."""
    spell: str | None = None
    on: tuple[str, ...] = ()
    """What a card is played on."""
    via: tuple[str, ...] = ()
    face: Direction | None = None
    work: str | None = None
    """What `place` and `build` make."""

    def __str__(self) -> str:
        words = [self.verb, self.unit, self.spell, self.work, self.target, *self.on]
        words += ["via", *self.via] if self.via else []
        words += ["from", self.origin] if self.origin else []
        words += ["conceal"] if self.conceal else []
        words += ["face", self.face] if self.face else []
        return " ".join(word for word in words if word)


DONE = Action(Verb.DONE)


@lru_cache(maxsize=20_000)
def stock_action(verb: Verb, unit: str | None = None, target: str | None = None, conceal: bool = False) -> Action:
    """The same action as `Action` would make, but made once: the lists of legal actions repeat themselves."""
    return Action(verb, unit, target, conceal)


_UNIT, _TARGET = r" (?P<unit>\S+)", r" (?P<target>\S+)"
_VIA = r"(?: via(?P<via>(?: [^\s:]*:\S*)+))?"
_POSE = r"(?P<conceal> conceal)?(?: face (?P<face>[nesw]))?"
_FORMS: dict[Verb, str] = {
    **dict.fromkeys((Verb.DONE, Verb.CONCEDE), ""),
    **dict.fromkeys((Verb.BUY, Verb.PRESET, Verb.ZONE, Verb.DISCARD), _TARGET),
    **dict.fromkeys((Verb.ORDER, Verb.BLUFF, Verb.DISARM, Verb.DETONATE), _UNIT),
    **dict.fromkeys((Verb.FIRE, Verb.SUPPRESS, Verb.GRENADE, Verb.SHELL, Verb.RETREAT), _UNIT + _TARGET),
    Verb.DEPLOY: _UNIT + _TARGET + _POSE,
    Verb.MOVE: _UNIT + _TARGET + _VIA + _POSE,
    Verb.ASSAULT: _UNIT + _TARGET + r"(?: from (?P<origin>\S+))?",
    Verb.CAST: _UNIT + r" (?P<spell>\S+)" + _TARGET,
    **dict.fromkeys((Verb.DRAW, Verb.STRAFE), _TARGET),
    **dict.fromkeys((Verb.VANISH, Verb.FERRY, Verb.RECALL, Verb.ABSORB), _UNIT),
    **dict.fromkeys((Verb.CLEAR, Verb.OVERRUN), _UNIT + _TARGET),
    Verb.CAUTIOUS: _UNIT + _TARGET + _VIA,
    Verb.PLACE: r" (?P<work>\S+)" + _TARGET,
    Verb.BUILD: _UNIT + r" (?P<work>\S+)" + _TARGET,
    Verb.CARD: _TARGET + r"(?P<on>(?: \S+)*)",
}


def read_action(action: Action | str) -> Action:
    if isinstance(action, Action):
        return action
    if not isinstance(action, str) or len(action) > LONGEST_ACTION:
        raise UnreadableAction(Refusal(None, "not_an_action", limit=LONGEST_ACTION))
    text = " ".join(unicodedata.normalize("NFC", action.casefold()).replace("-", "_").split())
    word = text.partition(" ")[0]
    if word not in _FORMS:
        raise UnreadableAction(Refusal(None, "unknown_verb", word=word, verbs=", ".join(Verb)))
    verb = Verb(word)
    match = re.fullmatch(word + _FORMS[verb], text)
    if match is None:
        raise UnreadableAction(Refusal(None, f"forms.{verb}"))
    parts = {name: part for name, part in match.groupdict().items() if part}
    return Action(
        verb,
        parts.get("unit"),
        parts.get("target"),
        conceal="conceal" in parts,
        origin=parts.get("origin"),
        spell=parts.get("spell"),
        work=parts.get("work"),
        on=tuple(parts.get("on", "").split()),
        via=tuple(parts.get("via", "").split()),
        face=Direction(parts["face"]) if "face" in parts else None,
    )
