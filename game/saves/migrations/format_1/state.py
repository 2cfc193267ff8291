"""A format 1 part's state while it is being rebuilt."""

import re
from collections.abc import Iterable
from hashlib import blake2b
from typing import Any, TypeAlias, TypeVar

Data: TypeAlias = dict[str, Any]
"""A JSON object: an entity, a component, an event or a log entry."""
Item = TypeVar("Item")

SIDES = ("soviet", "german")
_NOTATION = re.compile(r"([^:]+):([a-z]{1,3})([0-9]{1,4})(~|[ns][ew])?")


class Format1Grid:
    """How format 1 names and numbers places. It stays as it is when the game's own grid changes."""

    def __init__(self, grid: Data) -> None:
        self.levels: list[str] = grid["levels"]
        self.width: int = grid["width"]
        self.height: int = grid["height"]
        self.area: int = self.width * self.height
        self.squares: int = self.area * len(self.levels)

    def place(self, name: str) -> int:
        level, row, column, suffix = self._parse(name)
        return level * self.area + row * self.width + column + self.squares * (suffix == "~")

    def corner(self, name: str) -> Data:
        level, row, column, quarter = self._parse(name)
        return {"level": level, "row": row + ("s" in quarter), "column": column + ("e" in quarter)}

    def level(self, place: int) -> int:
        return place % self.squares // self.area

    def facing(self, origin: int | None, to: int) -> str:
        """Return the direction of a step. With no origin, it is a step in from the board's edge."""
        row, column = divmod(to % self.area, self.width)
        if origin is None:
            across, down = (column == 0) - (column == self.width - 1), (row == 0) - (row == self.height - 1)
        else:
            across, down = column - origin % self.width, row - origin % self.area // self.width
        return "e" if across > 0 else "w" if across < 0 else "s" if down > 0 else "n"

    def _parse(self, name: str) -> tuple[int, int, int, str]:
        match = _NOTATION.fullmatch(name)
        if match is None:
            raise ValueError("a place that is off the board")
        column = -1
        for letter in match[2]:
            column = (column + 1) * 26 + ord(letter) - ord("a")
        return self.levels.index(match[1]), int(match[3]) - 1, column, match[4] or ""


class PartState:
    """A part's entities at one point of its log, beside what was saved.

    Earlier points share their components, so replace a component and never change one in place.
    """

    def __init__(self, part: Data, scenario: Data, library: Data) -> None:
        self.log: list[Data] = part["log"]
        self.final: list[Data] = part["state"]
        self.final_units = {entity["unit"]["id"]: entity for entity in self.final if "unit" in entity}
        self.scenario = scenario
        self.board: Data = scenario["board"]
        self.terms: Data = scenario["terms"]
        self.rules = {*self.terms["rules"], *part["start"]["rules"]}
        self.grid = Format1Grid(self.board["grid"])
        self.library = library
        self.kinds = by_name(library["kinds"])
        self.cards = by_name(library["cards"])
        self._seed = part["start"]["seed"]

        self.battle: Data = {}
        self.sides: dict[str, Data] = {side: {} for side in SIDES}
        self.entities = [self.battle, *self.sides.values()]
        self.units: dict[str, Data] = {}
        self.numbers: dict[str, int] = {}
        """Each unit's entity number, by its id."""
        self.double_time = False
        """Whether the log has said that German infantry hurries this turn."""

    def add_unit(self, unit_id: str, side: str, components: Data) -> Data:
        unit = self.units[unit_id] = {"unit": {"id": unit_id, "side": side}, **components}
        self.entities.append(unit)
        self.numbers[unit_id] = len(self.entities)
        return unit

    def having(self, key: str) -> list[Data]:
        """Return the entities that have a component."""
        return [entity for entity in self.entities if key in entity]

    def kind(self, unit: Data) -> Data:
        return self.kinds[unit["profile"]["kind"]]

    def structure_at(self, place: int) -> Data | None:
        """Return the entity of the building that stands on a square."""
        standing = (entity for entity in self.having("structure") if entity["structure"]["strength"])
        buildings = self.board["buildings"]
        return next((each for each in standing if place in buildings[each["structure"]["building"]]["squares"]), None)

    def works_at(self, square: str, kind: str) -> list[Data]:
        wanted = self.grid.place(square), kind
        return [each for each in self.having("work") if (each["work"]["square"], each["work"]["kind"]) == wanted]

    def add_to_tally(self, side: str, name: str, amount: int) -> None:
        counts = self.tallies(side)
        counts[name] = counts.get(name, 0) + amount
        self.sides[side]["tallies"] = {"counts": sorted(counts.items())}

    def tallies(self, side: str) -> dict[str, int]:
        return dict(self.sides[side].get("tallies", {}).get("counts", ()))

    def shuffled(self, items: Iterable[Item], stream: str) -> list[Item]:
        """Return the items in the order that the saved seed stands for."""

        def rank(numbered: tuple[int, Item]) -> bytes:
            return blake2b(f"{self._seed}/{stream}/{numbered[0]}".encode(), digest_size=8).digest()

        return [item for _, item in sorted(enumerate(items), key=rank)]


def by_name(rows: list[Data]) -> dict[str, Data]:
    return {row["name"]: row for row in rows}


def update(entity: Data, key: str, **fields: object) -> None:
    """Replace a component by one with these fields changed."""
    entity[key] = entity[key] | fields


def drop(entity: Data, *keys: str) -> None:
    for key in keys:
        entity.pop(key, None)


def listed(entity: Data, key: str, field: str) -> list[Any]:
    """Return a list in a component, or an empty one if the entity has no such component."""
    return list(entity[key][field]) if key in entity else []


def set_mark(unit: Data, name: str, *, on: bool = True) -> None:
    names = listed(unit, "marks", "names")
    if on != (name in names):
        unit["marks"] = {"names": [*names, name] if on else [other for other in names if other != name]}
