"""Each item's job, and whether it did it in a battle."""

from game.content.catalogue import Category, Item
from game.rules.army import Army
from tools.benchmarks.balance.records import SideRecord, UnitRecord

FIGHTING = ("attacked", "held")
"""The job of any unit: to attack, or to stand on an objective at the end of a turn."""
OTHER_JOBS = {
    "recon": ("spotted", "observed"),
    "car": ("observed",),
    "medic": ("treated",),
    "commissar": ("noted",),
    "decoy": ("token_placed", "vanished"),
}
"""The deeds that count besides. A commissar is noted when he rallies, and a decoy takes the bluff or is found out."""


def did_its_job(unit: UnitRecord) -> bool:
    return any(unit.deeds[deed] for deed in (*FIGHTING, *OTHER_JOBS.get(unit.kind, ())))


def item_did_its_job(item: Item, army: Army, side: SideRecord) -> bool:
    """Return whether a side that bought the item had the good of it.

    For a unit, one of that kind did its job, and for a platoon, at least half of its kinds of squad. A grenade was
    thrown, a card was played, a star gave a token that was placed, and a marked squad attacked.
    """
    units = side.units.values()
    if item.name == "commissar" and side.most_orders >= army.tokens:
        return True  # He is bought for his star, too.
    if item.units:
        kinds = set(item.units[item.category is Category.PLATOON :])
        return 2 * len(kinds & {unit.kind for unit in units if did_its_job(unit)}) >= len(kinds)
    if item.card:
        return bool(side.played[item.card])
    if item.stars:
        return side.most_orders > army.tokens - army.items.count(item.name)
    if item.mark:
        recruits = zip(army.recruits, units, strict=False)
        return any(item.mark in recruit.marks and unit.deeds["attacked"] for recruit, unit in recruits)
    return any(unit.deeds["thrown"] for unit in units)
