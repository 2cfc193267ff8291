"""The figures that recorded battles give, each beside its goal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from game.arena.report import FEATURES
from game.arena.summary import score_of
from game.content.library import shipped_library
from game.content.sides import Side
from tools.benchmarks.balance.armies import army_in
from tools.benchmarks.balance.games import VETERAN
from tools.benchmarks.balance.jobs import did_its_job, item_did_its_job
from tools.benchmarks.balance.records import Battle, SideRecord, UnitRecord
from tools.benchmarks.sections import Figure, margin

FAIR = (0.44, 0.56)
FAIR_PRESET = (0.43, 0.57)
MOST_DRAWN = 0.20
MOST_DISCARDS_PER_PLAY = 2
YARDSTICKS = {
    "tricks": ("tools.benchmarks.opponents:veteran_without_tricks", (0, 0.42)),
    "armour": ("tools.benchmarks.one_note:armour", (0.40, 0.60)),
    "tanks": ("tools.benchmarks.one_note:tanks", (0, 0.60)),
    "snipers": ("tools.benchmarks.one_note:snipers", (0, 0.60)),
    "horde": ("tools.benchmarks.one_note:horde", (0, 0.60)),
    "stars": ("tools.benchmarks.one_note:stars", (0, 0.60)),
}
"""Players to set against a veteran with a preset, and the score that each should have."""


def _sides(battles: Iterable[Battle]) -> Iterator[tuple[Battle, Side, SideRecord]]:
    return ((battle, side, record) for battle in battles for side, record in battle.sides.items())


def _share(name: str, cases: Iterable[float], goal: tuple[float, float] | None = None) -> Iterator[Figure]:
    """Yield the figure, if there is any case to make it from."""
    if found := list(cases):
        yield Figure.of(name, score_of(found), goal)


def _ratio(name: str, pairs: Sequence[tuple[int, int]], goal: tuple[float, float]) -> Iterator[Figure]:
    """Yield one count's share of another. The interval comes from how battles differ, not single attacks."""
    if wholes := sum(whole for _, whole in pairs):
        share = sum(part for part, _ in pairs) / wholes
        reach = margin([part - share * whole for part, whole in pairs]) * len(pairs) / wholes
        yield Figure(name, share, max(0, share - reach), min(1, share + reach), len(pairs), goal)


def between_presets(battles: Iterable[Battle]) -> list[Battle]:
    """Return the battles in which two veterans took presets."""
    return [each for each in battles if all(side.preset and side.player == VETERAN for side in each.sides.values())]


def fairness(battles: Sequence[Battle]) -> Iterator[Figure]:
    """Yield the scores and the pace of one part."""
    yield from _share("The Soviets' score", (each.score(Side.SOVIET) for each in battles), FAIR)
    zone = min((record.zone for *_, record in _sides(battles) if record.zone), default=None)
    in_zone = (battle.score(side) for battle, side, record in _sides(battles) if record.zone == zone)
    yield from _share(f"The {zone} zone's score", in_zone, FAIR)
    yield from _share("The first initiative's score", (b.score(b.initiative) for b in battles if b.initiative), FAIR)
    yield from _share("Drawn", (each.winner is None for each in battles), (0, MOST_DRAWN))
    early = (all(side.first_attack in (1, 2) for side in each.sides.values()) for each in battles)
    yield from _share("Both sides have attacked by turn 2", early, (0.8, 1) if battles[0].part == 1 else None)
    scores = defaultdict(list)
    for battle, side, record in _sides(battles):
        scores[f"  {side}/{record.preset}"].append(battle.score(side))
    yield from (Figure.of(preset, score_of(each), FAIR_PRESET) for preset, each in sorted(scores.items()))


def conduct(battles: Sequence[Battle]) -> Iterator[Figure]:
    """Yield how whole games were fought."""
    games = defaultdict(list)
    for battle in battles:
        games[battle.scenario, battle.seed].append(battle)
    winners = [[part.winner for part in parts] for parts in games.values() if len(parts) == 2]
    again = (first is second for first, second in winners if first and second)
    yield from _share("Decided Part 2s won by Part 1's winner", again, (0.55, 0.70))
    yield from _ratio("Attacks made in the sewers", [(each.sewer_attacks, each.attacks) for each in battles], (0.25, 1))
    kinds = shipped_library().kinds
    guns = [[unit for unit in _units([each]) if "suppressive" in kinds[unit.kind].abilities] for each in battles]
    counts = [(_total(each, "suppressed"), _total(each, "attacked")) for each in guns]
    yield from _ratio("Machine guns' attacks that suppress", counts, (0.20, 1))
    for trick in FEATURES:
        used = (any(trick in part.tricks for part in parts) for parts in games.values())
        yield from _share(f"Games that use {trick}", used, (0.10, 1))


def yardsticks(battles: Sequence[Battle]) -> Iterator[Figure]:
    for name, (player, goal) in YARDSTICKS.items():
        scores = (battle.score(side) for battle, side, record in _sides(battles) if record.player == player)
        yield from _share(f"The score of `{name}`", scores, goal)


def _units(battles: Iterable[Battle]) -> Iterator[UnitRecord]:
    return (unit for *_, record in _sides(battles) for unit in record.units.values())


def _total(units: Iterable[UnitRecord], deed: str) -> int:
    return sum(unit.deeds[deed] for unit in units)


def item_jobs(battles: Sequence[Battle]) -> Iterator[Figure]:
    """Yield, for each item, the share of the armies with it in which it did its job."""
    catalogue, done = shipped_library().catalogue, defaultdict(list)
    for battle, side, record in _sides(battles):
        for name in set(record.items):
            done[name].append(item_did_its_job(catalogue[side][name], army_in(battle, side), record))
    return (Figure.of(name, score_of(each), (0.5, 1)) for name, each in sorted(done.items()))


def unit_table(battles: Sequence[Battle]) -> Iterator[tuple[object, ...]]:
    """Yield a heading, and what the average unit of each kind did."""
    prices = {name: item.cost for catalogue in shipped_library().catalogue.values() for name, item in catalogue.items()}
    by_kind = defaultdict(list)
    for unit in _units(battles):
        by_kind[unit.kind].append(unit)
    yield "kind", "fielded", "did its job", "attacked", "survived", "attacks", "steps", "per 10 points"
    for kind, units in sorted(by_kind.items()):
        steps = fmean(unit.steps_destroyed for unit in units)
        tests = did_its_job, lambda unit: unit.deeds["attacked"] > 0, lambda unit: not unit.deeds["destroyed"]
        shares = (f"{fmean(map(test, units)):.0%}" for test in tests)
        attacks = f"{_total(units, 'attacked') / len(units):.1f}"
        yield (
            kind,
            len(units),
            *shares,
            attacks,
            f"{steps:.2f}",
            f"{10 * steps / prices[kind]:.2f}" if kind in prices else "",
        )


def card_table(battles: Sequence[Battle]) -> Iterator[tuple[object, ...]]:
    """Yield a heading, and each card's plays and discards. Bought cards are left out of the goal's count of plays."""
    catalogue = shipped_library().catalogue
    played, from_hand, discarded, steps = (Counter[str]() for _ in range(4))
    for _, side, record in _sides(battles):
        played += record.played
        from_hand += record.played - Counter(catalogue[side][name].card or "" for name in record.items)
        discarded += record.discarded
        steps += record.steps_destroyed_by
    yield "card", "played", "discarded", "goal", "steps for each"
    for card in sorted(played | discarded):
        goal = "met" if discarded[card] <= MOST_DISCARDS_PER_PLAY * from_hand[card] else "MISSED"
        yield card, from_hand[card], discarded[card], goal, f"{steps[card] / played[card]:.2f}" if steps[card] else ""
    if thrown := _total(_units(battles), "thrown"):
        yield "(grenade)", thrown, "", "", f"{steps['grenade'] / thrown:.2f}"
