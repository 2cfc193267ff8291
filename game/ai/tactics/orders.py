"""Placing tokens: on the units that gain most by acting before supply, the greatest gain first."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.ai.judgement.appraisal import Appraisal
from game.ai.judgement.troops import Trooper
from game.ai.tactics.moves import best_move, staying
from game.ai.tactics.options import Option, best
from game.ai.tactics.repertoire import attacks
from game.board.places import NOWHERE, PlaceSet, has, union
from game.content.kinds import Ability
from game.rules.actions import DONE, Action, Verb
from game.rules.components.units import Token
from game.rules.systems.orders import next_tokens

WORTH_A_TOKEN = 0.3
_RACE = 0.7
"""The share of an empty objective's worth that goes to getting there first."""
_SAME_SQUARE = 0.3
"""What is left of a claim for each better one on the same square."""
_SAME_TARGET = 0.75
"""The same for an enemy."""
_BEFORE_IT_IS_HIT = 0.25
"""The share of its danger that an attacker gains by striking first."""
_WITHOUT_A_GOAL = 12
"""The steps from its goal that a unit without one counts as."""


class Claim(NamedTuple):
    """A unit's case for a token."""

    gain: float
    unit: str
    aim: str | None
    """The enemy or the square that it is after."""
    why: str


class OncePerPhase:
    """Tokens are placed one decision at a time, and placing one changes no claim, so the last answer is kept."""

    def __init__(self) -> None:
        self._last: tuple[object, list[Claim]] = None, []

    def answer(self, appraisal: Appraisal, work_out: Callable[[Appraisal], list[Claim]]) -> list[Claim]:
        state = appraisal.world.snapshot()
        for friend in appraisal.friends:
            state[friend.entity] = {kind: part for kind, part in state[friend.entity].items() if kind is not Token}
        question = appraisal.side, appraisal.doctrine, state, appraisal.world.setting
        if question != self._last[0]:
            self._last = question, work_out(appraisal)
        return self._last[1]


def claims(appraisal: Appraisal) -> list[Claim]:
    """Best first. Each further unit after the same thing counts for less, as the first may well succeed."""
    contested = union(appraisal.reach_of(enemy) for enemy in appraisal.enemies if enemy.on_foot)
    waiting = [claim for friend in appraisal.friends for claim in _claims(appraisal, friend, contested)]
    ranked, rivals = [], Counter[str | None]()

    def discounted(claim: Claim) -> float:
        return claim.gain * (_SAME_TARGET if claim.why == "attacks" else _SAME_SQUARE) ** rivals[claim.aim]

    while waiting:
        claim = max(waiting, key=discounted)
        waiting = [other for other in waiting if other.unit != claim.unit]
        ranked.append(claim._replace(gain=discounted(claim)))
        rivals[claim.aim] += claim.aim is not None
    return ranked


def next_order(appraisal: Appraisal, ranked: list[Claim]) -> Option:
    """The bluff goes on the best of the rest, where the enemy will believe it."""
    world = appraisal.world
    left = next_tokens(world, appraisal.side)
    claim = next((each for each in ranked if not world.has(appraisal.by_id[each.unit].entity, Token)), None)
    if claim and Verb.ORDER in left and claim.gain > WORTH_A_TOKEN:
        return Option(claim.gain, Action(Verb.ORDER, claim.unit), f"orders.{claim.why}")
    if claim and Verb.BLUFF in left:
        return Option(0, Action(Verb.BLUFF, claim.unit), "orders.bluff")
    return Option(0, DONE, "orders.done")


def _claims(appraisal: Appraisal, friend: Trooper, contested: PlaceSet) -> Iterator[Claim]:
    world, doctrine = appraisal.world, appraisal.doctrine
    guards_the_detonator = friend.place == appraisal.detonator
    if friend.place is None or (guards_the_detonator and not appraisal.turns_in_hand):
        return  # In supply the guard will know how the turn has gone.
    stance = appraisal.stances[friend]
    # Never worth a number: this only ranks it for the bluff, the nearest to its goal first.
    yield Claim(-(stance.posting.steps if stance.posting else _WITHOUT_A_GOAL) / 100, friend.id, None, "moves")
    in_reach = appraisal.reach_of(friend)
    prizes = appraisal.prizes & in_reach if friend.on_foot and not has(appraisal.prizes, friend.place) else NOWHERE
    attack, vacant = best(attacks(stance)), prizes & contested & ~world.occupancy.taken
    hurries = in_reach & appraisal.survey.ground.links.overflows or friend.can(Ability.MOBILE)
    danger = stance.outlook.danger(friend.place, concealed=friend.concealed)
    if not (attack or vacant or hurries or doctrine.dodging * danger):
        return
    move = best_move(stance, activated=False)
    free = max(staying(stance).worth, move.worth if move else stance.as_it_stands)
    if attack:
        gain = attack.worth - free
        yield Claim(gain + _BEFORE_IT_IS_HIT * min(gain, danger), friend.id, attack.action.target, "attacks")
    if move and move.worth >= free:
        place = world.grid.place_named(move.action.target or "")
        if has(vacant, place):
            yield Claim(_RACE * appraisal.holds[place], friend.id, move.action.target, "races")
        elif doctrine.dodging:
            yield Claim(doctrine.dodging * (danger - stance.outlook.danger(place)), friend.id, None, "dodges")
    if hurries and (early := best_move(stance, activated=True)):
        yield Claim(early.worth - free, friend.id, None, "moves")
