"""An army as it is being bought (R1). It needs no world, so the army builder can try things out on it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.content.catalogue import Category, Item, Preset
from game.content.library import Library
from game.content.sides import Side
from game.content.units import UnitClass, UnitType
from game.rules.components.units import Assault
from game.rules.queries import has_ability
from game.rules.refusals import IllegalAction, Refusal, illegal
from game.scenario.scenario import ScenarioRules
from game.text.names import item_name

MOST_TOKENS = 10
MOST_UNITS = 100
_TAKES_A_SLOT = Category.SUPPORT


class Recruit(NamedTuple):
    """A unit that has been bought, with its share of the army's stars, grenades and marks."""

    kind: str
    stars: int = 0
    grenades: int = 0
    marks: tuple[str, ...] = ()


class _Totals(NamedTuple):
    """What an army's items add up to."""

    cost: int
    free_slots: int
    kinds: list[UnitType]
    heavy: int


@dataclass(frozen=True)
class Army:
    """The items that a side has bought so far, and what it may still buy."""

    library: Library
    terms: ScenarioRules
    side: Side
    budget: int
    items: tuple[str, ...] = ()

    @property
    def catalogue(self) -> dict[str, Item]:
        return self.library.catalogue[self.side]

    @property
    def points_left(self) -> int:
        return self.budget - self._totals.cost

    @property
    def is_over_budget(self) -> bool:
        """Only a saved army can be, and it cannot go to battle until something is removed."""
        return self.points_left < 0

    @property
    def free_slots(self) -> int:
        return self._totals.free_slots

    @property
    def tokens(self) -> int:
        """The number of numbered tokens that it would have (T1)."""
        return min(MOST_TOKENS, 1 + sum(recruit.stars for recruit in self.recruits))

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(item.card for item in self._bought if item.card)

    @cached_property
    def recruits(self) -> tuple[Recruit, ...]:
        """Its units. Extra stars go evenly to the leaders, and grenades to the assault troops, the fastest first.

        Marks go one each to the squads, the strongest against infantry first.
        """
        recruits = [
            Recruit(kind, self.library.kinds[kind].stars + (item.stars if index == 0 else 0))
            for item in self._bought
            for index, kind in enumerate(item.units)
        ]
        leaders = [index for index, recruit in enumerate(recruits) if self.library.kinds[recruit.kind].stars]
        for _ in range(sum(item.stars for item in self._bought if not item.units)):
            index = min(leaders, key=lambda leader: recruits[leader].stars)
            recruits[index] = recruits[index]._replace(stars=recruits[index].stars + 1)
        carriers = [index for index, kind in enumerate(self._totals.kinds) if _carries_grenades(kind)]
        carriers.sort(key=lambda carrier: -self._totals.kinds[carrier].move)
        for number in range(sum(item.grenades for item in self._bought)):
            index = carriers[number % len(carriers)]
            recruits[index] = recruits[index]._replace(grenades=recruits[index].grenades + 1)
        squads = [index for index, kind in enumerate(self._totals.kinds) if _is_a_squad(kind)]
        squads.sort(key=lambda squad: -(self._totals.kinds[squad].values.infantry or 0))
        for mark in [item.mark for item in self._bought if item.mark]:
            index = next(squad for squad in squads if mark not in recruits[squad].marks)
            recruits[index] = recruits[index]._replace(marks=(*recruits[index].marks, mark))
        return tuple(recruits)

    @property
    def on_offer(self) -> list[str]:
        """The items that can be added."""
        left = self.points_left
        return [name for name, item in self.catalogue.items() if item.cost <= left and not self._obstacle(item)]

    def refusal(self, name: str) -> Refusal | None:
        """Return why that item cannot be added, or None if it can."""
        item = self.catalogue.get(name)
        if item is None:
            return Refusal("R1", "no_such_item", name=name)
        if reason := self._obstacle(item) or ("too_dear" if item.cost > self.points_left else None):
            rule = "R6" if reason == "too_many_heavy" else "R1"
            figures = {"cost": item.cost, "left": self.points_left, "limit": item.limit, "heavy": self.terms.max_heavy}
            return Refusal(rule, f"buying.{reason}", item=item_name(self.side, item.name), most=MOST_UNITS, **figures)
        return None

    def plus(self, *names: str) -> "Army":
        """Return the army with these items added. Raises `IllegalAction` at the first that cannot be bought."""
        army = self
        for name in names:
            if refusal := army.refusal(name):
                raise IllegalAction(refusal)
            army = Army(self.library, self.terms, self.side, self.budget, (*army.items, self.catalogue[name].name))
        return army

    def without(self, index: int) -> "Army":
        """Return the army less one purchase, and less whatever could not have been bought without it."""
        army = replace(self, items=(), budget=self._totals.cost)
        for name in sorted(self.items[:index] + self.items[index + 1 :], key=self.shelf):
            army = army if army.refusal(name) else army.plus(name)
        return replace(army, budget=self.budget)

    def can_take(self, preset: Preset) -> bool:
        """Return whether this battle's limits allow a preset, which is taken to be sound in itself."""
        whole = self._add_up(preset.items)
        return whole.cost <= self.budget and (self.terms.max_heavy is None or whole.heavy <= self.terms.max_heavy)

    def from_preset(self, name: str) -> "Army":
        if name not in self.library.presets[self.side]:
            raise illegal("R1", "no_such_preset", name=name, presets=", ".join(self.library.presets[self.side]))
        preset = self.library.presets[self.side][name]
        # Buying it item by item finds the reason why not.
        return (
            replace(self, items=preset.items) if self.can_take(preset) else replace(self, items=()).plus(*preset.items)
        )

    def topped_up(self) -> "Army":
        """Return this army with its spare points spent: platoons first, gear last, and more of the same if it can."""
        army = self
        while wanted := [name for name in army.on_offer if army.tokens < MOST_TOKENS or not self._is_a_star(name)]:
            army = army.plus(
                min(wanted, key=lambda name: (self.shelf(name), name not in self.items, -self.catalogue[name].cost))
            )
        return army

    def _is_a_star(self, name: str) -> bool:
        return bool(self.catalogue[name].stars) and not self.catalogue[name].units

    @property
    def _bought(self) -> list[Item]:
        return [self.catalogue[name] for name in self.items]

    @cached_property
    def _totals(self) -> _Totals:
        return self._add_up(self.items)

    def _add_up(self, names: tuple[str, ...]) -> _Totals:
        cost, slots, units = 0, 0, list[str]()
        for item in map(self.catalogue.__getitem__, names):
            cost += item.cost
            slots += item.slots - (item.category is _TAKES_A_SLOT)
            units += item.units
        heavy = sum(map(units.count, self.library.heavy_kinds))
        return _Totals(cost, slots, [self.library.kinds[name] for name in units], heavy)

    def shelf(self, name: str) -> int:
        """Return a sort key that puts an item after those that it may need."""
        return list(Category).index(self.catalogue[name].category)

    def _obstacle(self, item: Item) -> str | None:
        """Return the reason, other than its price, why an item cannot be added."""
        if item.limit is not None and self.items.count(item.name) >= item.limit:
            return "limit"
        library, (_, free_slots, kinds, heavy) = self.library, self._totals
        if item.mark and sum(each.mark == item.mark for each in self._bought) >= sum(map(_is_a_squad, kinds)):
            return "no_squad_to_mark"
        if not item.units:
            return _obstacle_to_gear(item, kinds)
        if item.category is Category.GEAR and not kinds:
            return "nobody_to_use_it"
        for name in library.optional_kinds.intersection(item.units):
            if library.kinds[name].needs_rule not in self.terms.rules:
                return "needs_rule"
        for name in library.heavy_kinds.intersection(item.units):
            heavy += item.units.count(name)
            if self.terms.max_heavy is not None and heavy > self.terms.max_heavy:
                return "too_many_heavy"
        if len(kinds) + len(item.units) > MOST_UNITS:
            return "too_many_units"
        return "no_slot" if not free_slots and item.category is _TAKES_A_SLOT else None


def _obstacle_to_gear(item: Item, kinds: list[UnitType]) -> str | None:
    if item.stars and not any(kind.stars for kind in kinds):
        return "no_leader"
    if item.grenades and not any(map(_carries_grenades, kinds)):
        return "no_carrier"
    return None if kinds else "nobody_to_use_it"


def _carries_grenades(kind: UnitType) -> bool:
    return has_ability(kind, Assault) and kind.steps > 1


def _is_a_squad(kind: UnitType) -> bool:
    return kind.unit_class is UnitClass.INFANTRY and kind.steps > 1
