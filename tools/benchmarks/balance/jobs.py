"""Each item's job, and whether it did it in a battle."""

from collections.abc import Iterator

from game.content.catalogue import Category, Item
from game.content.library import shipped_library
from tools.benchmarks.balance.records import SideRecord, UnitRecord

FIGHTING = ("attacked", "held")
"""The job of any unit: to attack, or to stand on an objective at the end of a turn."""
OTHER_JOBS = {
    "recon": ("spotted", "observed"),
    "car": ("observed",),
}
"""The deeds that count besides, for the kinds that are bought for something else."""


def did_its_job(unit: UnitRecord) -> bool:
    return any(unit.deeds[deed] for deed in (*FIGHTING, *OTHER_JOBS.get(unit.kind, ())))


def item_did_its_job(item: Item, side: SideRecord) -> bool:
    """Return whether a side that bought the item had the good of it.

    For units, one of that kind did its job; for a platoon, most of its kinds of squad did. A grenade was thrown, a card
    was played, and a star gave a token that was placed.
    """
    if item.units:
        kinds = set(item.units[item.category is Category.PLATOON :])
        return 2 * len(kinds & {unit.kind for unit in side.units.values() if did_its_job(unit)}) > len(kinds)
    if item.card:
        return bool(side.played[item.card])
    if item.stars:
        return side.most_orders > 1 + sum(_stars_without_gear(side))
    return any(unit.deeds["thrown"] for unit in side.units.values())


def _stars_without_gear(side: SideRecord) -> Iterator[int]:
    library = shipped_library()
    items = {name: item for catalogue in library.catalogue.values() for name, item in catalogue.items()}
    yield from (items[name].stars for name in side.items if items[name].units)
    yield from (library.kinds[unit.kind].stars for unit in side.units.values())
