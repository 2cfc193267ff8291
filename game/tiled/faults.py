"""What is wrong with a map, as data. The words are in `text/en/maps.toml`, under each fault's code."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from game.labels import label_of
from game.text import say

_LONGEST_QUOTE = 200
_ERRORS_SHOWN = 20


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Location(NamedTuple):
    """The place on a map that a fault is about."""

    level: str | None = None
    square: str | None = None
    """In full, as `sewer:c4`."""
    object_id: int | None = None


WHOLE_MAP = Location()


@dataclass(frozen=True)
class Fault:
    """One error or warning, with its place and its remedy."""

    severity: Severity
    code: str
    file: str
    problem: str
    remedy: str
    level: str | None = None
    square: str | None = None
    object_id: int | None = None
    suggestion: str | None = None
    """The nearest known word to a misspelt one."""

    def __str__(self) -> str:
        spot = [self.file, self.square or self.level]
        if self.object_id is not None:
            spot.append(say("maps.object", id=self.object_id))
        words = [self.problem, self.suggestion and say("maps.did_you_mean", word=self.suggestion), self.remedy]
        return say(f"maps.{self.severity}", spot=", ".join(filter(None, spot)), words=" ".join(filter(None, words)))

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"severity": self.severity.value, "message": str(self)}


@dataclass(frozen=True)
class Counts:
    """What the file holds, hidden layers included."""

    tile_layers: int
    tiles: int
    objects: int


class FileLink(NamedTuple):
    """One file's reference to another."""

    origin: Path
    reference: str
    """As it is written. Empty for a Tiled project, which is found without being named."""
    target: Path


@dataclass(frozen=True)
class Report:
    """The result of checking a map and its later parts."""

    path: str
    faults: tuple[Fault, ...]
    """Those of the map and of every later part, errors first."""
    counts: Counts | None
    """None if the file could not be read."""
    parts: tuple[Path, ...] = ()
    """The map's own file, and each later part's."""
    files: tuple[Path, ...] = ()
    """All that were read or looked for."""
    links: tuple[FileLink, ...] = ()

    @property
    def errors(self) -> tuple[Fault, ...]:
        return tuple(fault for fault in self.faults if fault.severity is Severity.ERROR)

    @property
    def warnings(self) -> tuple[Fault, ...]:
        return tuple(fault for fault in self.faults if fault.severity is Severity.WARNING)

    @property
    def ok(self) -> bool:
        return not self.errors

    def to_dict(self) -> dict[str, Any]:
        counts = asdict(self.counts) if self.counts else {}
        return {"path": self.path, "ok": self.ok, "faults": [fault.to_dict() for fault in self.faults], **counts}


class MapError(Exception):
    """A map cannot be played. The message lists its errors, and `faults` has its warnings too."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        lines = [str(fault) for fault in self.faults if fault.severity is Severity.ERROR]
        if len(lines) > _ERRORS_SHOWN:
            lines[_ERRORS_SHOWN:] = [say("maps.more_errors", count=len(lines) - _ERRORS_SHOWN)]
        return "\n".join(lines)


class UnreadableMap(Exception):
    """An error past which nothing more can be learned of the map."""

    def __init__(self, code: str, *, suggestion: str | None = None, **fields: object) -> None:
        super().__init__(code)
        self.code = code
        self.suggestion = suggestion
        self.fields = fields


class FaultLog:
    """Collects one file's faults, each once."""

    def __init__(self, file: str, folder: str = "", shown_as: str = "") -> None:
        """Paths in a temporary `folder` are quoted as if they were in `shown_as`."""
        self._file = _quotable(file)
        self._folder, self._shown_as = folder, shown_as
        self._faults: dict[Fault, None] = {}

    @property
    def faults(self) -> tuple[Fault, ...]:
        return tuple(self._faults)

    def for_file(self, file: str) -> "FaultLog":
        """Return an empty log for another file of the same campaign."""
        return FaultLog(file, self._folder, self._shown_as)

    def refuse(self, fault: UnreadableMap) -> None:
        self.error(fault.code, suggestion=fault.suggestion, **fault.fields)

    def error(
        self, code: str, where: Location = WHOLE_MAP, /, *, suggestion: str | None = None, **fields: object
    ) -> None:
        self._add(Severity.ERROR, code, where, suggestion, fields)

    def warn(
        self, code: str, where: Location = WHOLE_MAP, /, *, suggestion: str | None = None, **fields: object
    ) -> None:
        self._add(Severity.WARNING, code, where, suggestion, fields)

    def _add(
        self, severity: Severity, code: str, where: Location, suggestion: str | None, fields: dict[str, object]
    ) -> None:
        quoted = {
            name: value if isinstance(value, int) else _quotable(_as_typed(value).replace(self._folder, self._shown_as))
            for name, value in fields.items()
        }
        problem, remedy = (say(f"maps.{code}.{part}", **quoted) for part in ("problem", "remedy"))
        level, square = (name and _quotable(name) for name in (where.level, where.square))
        self._faults[Fault(severity, code, self._file, problem, remedy, level, square, where.object_id, suggestion)] = (
            None
        )


def _as_typed(value: object) -> str:
    return (isinstance(value, str) and label_of(value)) or str(value)


def _quotable(text: str) -> str:
    """Return text from a file, made safe for one line of a terminal."""
    if len(text) > _LONGEST_QUOTE:
        text = f"{text[: _LONGEST_QUOTE // 2]}…{text[-_LONGEST_QUOTE // 2 :]}"
    return "".join(letter if letter.isprintable() else " " for letter in text)
