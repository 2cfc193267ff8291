"""Placing tokens: on the units that gain most by acting before supply, the greatest gain first."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.activation import attacks
from game.ai.tactics.candidates import Candidate, best
from game.ai.tactics.moves import best_move, staying
from game.board.places import NOWHERE, PlaceSet, has, union
from game.features.abilities.mobile.rules import Mobile
from game.rules.actions import DONE, Action, Verb
from game.rules.components.units import Token
from game.rules.hooks import FilterHook
from game.rules.systems.orders import next_tokens

BLUFFER = FilterHook[str | None, [Analysis]]()
"""The id of the unit that is to have the bluff."""

WORTH_A_TOKEN = 0.3
_RACE = 0.7
"""The share of an empty objective's value that goes to getting there first."""
_SAME_SQUARE = 0.3
"""What is left of a bid for each better one on the same square."""
_SAME_TARGET = 0.75
"""The same for an enemy."""
_BEFORE_IT_IS_HIT = 0.25
"""The share of its danger that an attacker gains by striking first."""
_WITHOUT_A_GOAL = 12
"""The steps from its goal that a unit without one counts as."""


class Bid(NamedTuple):
    """What a unit would gain from a token."""

    gain: float
    unit: str
    aim: str | None
    """The enemy or the square that it is after."""
    why: str


class BidCache:
    """Keeps the last bids. Tokens are placed one decision at a time, and placing one changes no bid."""

    def __init__(self) -> None:
        self._last: tuple[object, list[Bid]] = None, []

    def get(self, analysis: Analysis, work_out: Callable[[Analysis], list[Bid]]) -> list[Bid]:
        state = analysis.world.snapshot()
        for friend in analysis.counters:
            state[friend.entity] = {kind: part for kind, part in state[friend.entity].items() if kind is not Token}
        question = analysis.side, analysis.weights, state, analysis.world.config
        if question != self._last[0]:
            self._last = question, work_out(analysis)
        return self._last[1]


def bids(analysis: Analysis) -> list[Bid]:
    """Return each unit's bid, best first. A further unit after the same thing counts for less."""
    contested = union(analysis.reach_of(enemy) for enemy in analysis.enemies if enemy.on_foot)
    waiting = [bid for friend in analysis.friends for bid in _bids(analysis, friend, contested)]
    ranked, rivals = [], Counter[str | None]()

    def discounted(bid: Bid) -> float:
        return bid.gain * (_SAME_TARGET if bid.why == "attacks" else _SAME_SQUARE) ** rivals[bid.aim]

    while waiting:
        bid = max(waiting, key=discounted)
        waiting = [other for other in waiting if other.unit != bid.unit]
        ranked.append(bid._replace(gain=discounted(bid)))
        rivals[bid.aim] += bid.aim is not None
    return ranked


def next_order(analysis: Analysis, ranked: list[Bid]) -> Candidate:
    """Return the next token to place. The bluff goes on the best of the rest, where the enemy will believe it."""
    world = analysis.world
    left = next_tokens(world)
    bid = next((each for each in ranked if not world.has(analysis.by_id[each.unit].entity, Token)), None)
    if bid and Verb.ORDER in left and bid.gain > WORTH_A_TOKEN:
        return Candidate(bid.gain, Action(Verb.ORDER, bid.unit), f"orders.{bid.why}")
    if Verb.BLUFF in left and (bluffer := BLUFFER.apply(world, bid.unit if bid else None, analysis)):
        return Candidate(0, Action(Verb.BLUFF, bluffer), "orders.bluff")
    return Candidate(0, DONE, "orders.done")


def _bids(analysis: Analysis, friend: UnitInfo, contested: PlaceSet) -> Iterator[Bid]:
    world, weights = analysis.world, analysis.weights
    guards_the_detonator = friend.place == analysis.detonator
    if friend.place is None or (guards_the_detonator and not analysis.turns_to_decision):
        return  # In supply the guard will know how the turn has gone.
    agent = analysis.agents[friend]
    # Never worth a number: this only ranks it for the bluff, the nearest to its goal first.
    yield Bid(-(agent.assignment.steps if agent.assignment else _WITHOUT_A_GOAL) / 100, friend.id, None, "moves")
    in_reach = analysis.reach_of(friend)
    could_take = friend.on_foot and not has(analysis.key_squares, friend.place)
    vacant = analysis.key_squares & in_reach & contested & ~world.occupancy.taken if could_take else NOWHERE
    attack = best(attacks(agent))
    hurries = in_reach & analysis.terrain.ground.links.overflows or friend.can(Mobile)
    danger = agent.combat.danger(friend.place, concealed=friend.concealed)
    if not (attack or vacant or hurries or weights.dodging * danger):
        return
    move = best_move(agent, activated=False)
    free = max(staying(agent).value, move.value if move else agent.current_value)
    if attack:
        gain = attack.value - free
        yield Bid(gain + _BEFORE_IT_IS_HIT * min(gain, danger), friend.id, attack.action.target, "attacks")
    if move and move.value >= free:
        place = world.grid.place_named(move.action.target or "")
        if has(vacant, place):
            yield Bid(_RACE * analysis.hold_values[place], friend.id, move.action.target, "races")
        elif weights.dodging:
            yield Bid(weights.dodging * (danger - agent.combat.danger(place)), friend.id, None, "dodges")
    if hurries and (early := best_move(agent, activated=True)):
        yield Bid(early.value - free, friend.id, None, "moves")
