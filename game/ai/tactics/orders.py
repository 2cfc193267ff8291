"""Placing tokens: on the units that gain most by acting before supply, the greatest gain first."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.ai.judgement.appraisal import Appraisal
from game.ai.judgement.troops import Trooper
from game.ai.tactics.moves import best_move, staying
from game.ai.tactics.options import Option, best
from game.ai.tactics.repertoire import attacks
from game.board.places import PlaceSet, has, union
from game.content.kinds import Ability
from game.rules.actions import DONE, Action, Verb
from game.rules.components.units import Token
from game.rules.systems.orders import next_tokens

_WORTH_A_TOKEN = 0.3
_RACE = 0.7
_SAME_TARGET = 0.75
_BEFORE_IT_IS_HIT = 0.25
_IN_THE_FIGHT = 12


class Claim(NamedTuple):
    """A unit's case for a token."""

    gain: float
    unit: str
    aim: str | None
    """The enemy or the square that it is after."""
    why: str


class OncePerPhase:
    """Tokens are placed one decision at a time, and placing one changes no claim, so the last answer is kept."""

    def __init__(self, work_out: Callable[[Appraisal], list[Claim]]) -> None:
        self._work_out = work_out
        self._last: tuple[object, list[Claim]] = None, []

    def __call__(self, appraisal: Appraisal) -> list[Claim]:
        state = appraisal.world.snapshot()
        for friend in appraisal.friends:
            state[friend.entity] = {kind: part for kind, part in state[friend.entity].items() if kind is not Token}
        question = appraisal.side, appraisal.doctrine, state, appraisal.world.setting
        if question != self._last[0]:
            self._last = question, self._work_out(appraisal)
        return self._last[1]


@OncePerPhase
def claims(appraisal: Appraisal) -> list[Claim]:
    """Best first. Each further unit after the same thing counts for less, as the first may well succeed."""
    contested = union(
        appraisal.survey.charge[enemy.kind.gait, enemy.at, enemy.move] for enemy in appraisal.enemies if enemy.on_foot
    )
    waiting = [claim for friend in appraisal.friends if (claim := _claim(appraisal, friend, contested))]
    ranked, rivals = [], Counter[str | None]()

    def discounted(claim: Claim) -> float:
        return claim.gain * (0.3 if claim.why == "races" else _SAME_TARGET) ** rivals[claim.aim]

    while waiting:
        claim = max(waiting, key=discounted)
        waiting.remove(claim)
        ranked.append(claim._replace(gain=discounted(claim)))
        rivals[claim.aim] += claim.aim is not None
    return ranked


def next_order(appraisal: Appraisal, ranked: list[Claim]) -> Option:
    """The bluff goes on the best of the rest, where the enemy will believe it."""
    world = appraisal.world
    left = next_tokens(world, appraisal.side)
    claim = next((each for each in ranked if not world.has(appraisal.by_id[each.unit].entity, Token)), None)
    if claim and Verb.ORDER in left and claim.gain > _WORTH_A_TOKEN:
        return Option(claim.gain, Action(Verb.ORDER, claim.unit), f"orders.{claim.why}")
    if claim and Verb.BLUFF in left:
        return Option(0, Action(Verb.BLUFF, claim.unit), "orders.bluff")
    return Option(0, DONE, "orders.done")


def _claim(appraisal: Appraisal, friend: Trooper, contested: PlaceSet) -> Claim | None:
    if friend.place is None:
        return None
    if (
        friend.place == appraisal.world.board.detonator
        and not appraisal.turns_in_hand
        and friend.place in appraisal.holds
    ):
        return None  # In supply it will know how the turn has gone.
    stance = appraisal.stances[friend]
    attack = best(attacks(stance))
    vacant = union(1 << place for place in appraisal.holds) & contested & ~appraisal.world.occupancy.taken
    vacant &= stance.posting.goal.squares if stance.posting and friend.on_foot else 0
    in_reach = appraisal.survey.charge[friend.kind.gait, friend.place, friend.move]
    overflows = in_reach & appraisal.survey.ground.links.overflows
    if not (attack or vacant & in_reach or overflows or friend.can(Ability.MOBILE)):
        return Claim(-(stance.posting.steps if stance.posting else _IN_THE_FIGHT), friend.id, None, "moves")
    move = best_move(stance, activated=False)
    free = max(staying(stance).worth, move.worth if move else stance.as_it_stands)
    cases = [Claim(0, friend.id, None, "moves")]
    if attack:
        gain = attack.worth - free
        gain += _BEFORE_IT_IS_HIT * min(gain, stance.outlook.danger(friend.place)) * (gain > 0)
        cases.append(Claim(gain, friend.id, attack.action.target, "attacks"))
    if move and has(vacant, place := appraisal.grid.place_named(move.action.target or "")):
        cases.append(Claim(_RACE * appraisal.holds[place], friend.id, move.action.target, "races"))
    if (overflows or friend.can(Ability.MOBILE)) and (early := best_move(stance, activated=True)):
        cases.append(Claim(early.worth - free, friend.id, None, "moves"))
    return max(cases, key=lambda claim: claim.gain)
