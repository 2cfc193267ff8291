"""Reads lists as people type them: "3 officers, 2 rifle (second-rate), smg with 2 grenades"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from game.content.library import Library
from game.content.sides import Side
from game.text.names import kind_name
from game.tiled.faults import FaultLog, Location
from game.tiled.limits import Quota
from game.tiled.names import canonical, closest
from game.tiled.spellings import Spellings, squeezed, unit_spellings

MOST_OF_ONE = Quota.UNITS.most

_BETWEEN_ITEMS = re.compile(r"[,;\n](?![^()\n]{0,80}\))")
_COUNT = re.compile(r"^(?P<count>[0-9]{1,9})\s*(?:×|[xX](?![^\W\d]))?\s*(?P<rest>.*)")
_FILLERS = ("", "with", "and")


@dataclass(frozen=True)
class ListEntry:
    """One entry of a list, such as "2 rifle with a grenade"."""

    count: int
    name: str
    details: tuple[str, ...]
    """The words after its name."""
    text: str


def read_list(
    library: Library,
    text: str,
    known: Spellings,
    list_name: str,
    log: FaultLog,
    where: Location,
    side: Side | None = None,
) -> Iterator[ListEntry]:
    """Yield the items that can be understood, and log the others. `side` is whose units they are, if they are units."""
    entries = [entry.strip() for entry in _BETWEEN_ITEMS.split(text.replace("\r", "\n")) if entry.strip()]
    if len(entries) > MOST_OF_ONE:
        log.error("list_too_long", where, name=list_name, most=MOST_OF_ONE)
        return
    for entry in entries:
        item = _item(entry, known)
        if side and (item is None or item.details):
            # "Panzer IV" is no M3 Lee, though both have the id `tank`.
            theirs = _item(entry, unit_spellings(library, side.enemy))
            if theirs and (item is None or len(theirs.details) < len(item.details)):
                log.error("wrong_side", where, kind=kind_name(side.enemy, theirs.name), side=side)
                continue
        if item is None:
            words, ids = _words(_COUNT.sub(r"\g<rest>", entry, count=1)), dict.fromkeys(known.values())
            suggestion = closest("_".join(words[:2]), ids) or closest("".join(words[:1]), ids)
            log.error("unknown_item", where, suggestion=suggestion, name=list_name, value=entry)
        elif not 1 <= item.count <= MOST_OF_ONE:
            log.error("bad_count", where, name=list_name, value=entry, most=MOST_OF_ONE)
        else:
            yield item


def read_names(
    library: Library,
    text: str,
    known: Spellings,
    list_name: str,
    log: FaultLog,
    where: Location,
    side: Side | None = None,
) -> Iterator[ListEntry]:
    """Read a list whose items are a count and a name, and no more."""
    for item in read_list(library, text, known, list_name, log, where, side):
        if item.details:
            log.error("needless_detail", where, name=list_name, value=item.text, thing=item.name)
        else:
            yield item


def _item(entry: str, known: Spellings) -> ListEntry | None:
    """Read one item by the longest name that fits. A leading number may be part of the name, as in "45 mm gun"."""
    counted = _COUNT.fullmatch(entry)
    for count, rest in [(1, entry), *([(int(counted["count"]), counted["rest"])] if counted else [])]:
        words = _words(rest)
        for length in range(len(words), 0, -1):
            if name := known.get(squeezed("".join(words[:length]))):
                return ListEntry(count, name, tuple(words[length:]), entry)
    return None


def _words(text: str) -> list[str]:
    return [word for word in re.split(r"[_(),.]", canonical(text)) if word not in _FILLERS]
