"""Lists as people type them: "3 officers, 2 rifle (second-rate), smg with 2 grenades"."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from game.tiled.faults import FaultLog, Where
from game.tiled.limits import Quota
from game.tiled.names import canonical, closest

MOST_OF_ONE = Quota.UNITS.most

_BETWEEN_ITEMS = re.compile(r"[,;\n](?![^()\n]{0,80}\))")
_COUNT = re.compile(r"(?P<count>[0-9]{1,9})\s*(?:×|[xX](?![^\W\d]))?\s*(?P<rest>.*)")
_FILLERS = ("", "with", "and")


@dataclass(frozen=True)
class Item:
    count: int
    name: str
    details: tuple[str, ...]
    """The words after its name."""
    text: str


def read_list(text: str, known: Collection[str], list_name: str, log: FaultLog, where: Where) -> Iterator[Item]:
    """Those of its items that can be understood. The others are logged."""
    spellings = {name.replace("_", "") + plural: name for plural in ("es", "s", "") for name in known}
    entries = [entry.strip() for entry in _BETWEEN_ITEMS.split(text.replace("\r", "\n")) if entry.strip()]
    if len(entries) > MOST_OF_ONE:
        log.error("list_too_long", where, name=list_name, most=MOST_OF_ONE)
        return
    for entry in entries:
        counted = _COUNT.fullmatch(entry)
        count, rest = (int(counted["count"]), counted["rest"]) if counted else (1, entry)
        words = [word for word in re.split(r"[_(),.]", canonical(rest)) if word not in _FILLERS]
        length = next((n for n in range(len(words), 0, -1) if "".join(words[:n]) in spellings), 0)
        if not length:
            suggestion = closest("_".join(words[:2]), known) or closest("".join(words[:1]), known)
            log.error("unknown_item", where, suggestion=suggestion, name=list_name, value=entry)
        elif not 1 <= count <= MOST_OF_ONE:
            log.error("bad_count", where, name=list_name, value=entry, most=MOST_OF_ONE)
        else:
            yield Item(count, spellings["".join(words[:length])], tuple(words[length:]), entry)


def read_names(text: str, known: Collection[str], list_name: str, log: FaultLog, where: Where) -> Iterator[Item]:
    """For a list whose items are a count and a name, and no more."""
    for item in read_list(text, known, list_name, log, where):
        if item.details:
            log.error("needless_detail", where, name=list_name, value=item.text, thing=item.name)
        else:
            yield item
