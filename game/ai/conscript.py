"""The conscript: each unit rolls a die, and does what the table in conscript.toml says for its situation."""

import tomllib
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from random import Random

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.goals import goals_of
from game.ai.evaluation.units import UnitInfo
from game.ai.evaluation.weights import Weights
from game.ai.policy import Policy, play
from game.ai.tactics.activation import is_rolling, ranged_attacks
from game.ai.tactics.attacks import assaults, lamp_shots
from game.ai.tactics.candidates import Candidate, best
from game.ai.tactics.moves import creep, open_move, staying
from game.ai.tactics.orders import Bid, next_order
from game.board.places import has
from game.features.abilities.indirect.rules import Indirect
from game.rules.choice import Choice
from game.rules.components.battle import Phase
from game.rules.components.units import Assault
from game.rules.hooks import Hook
from game.rules.systems.combat.fire import list_fire
from game.rules.views.view import View
from game.text import say

CONSCRIPT_SIDE_ACTIONS = Hook[Callable[[Analysis, Random], Iterable[Candidate]]]()
"""The conscript's counterpart of `SIDE_ACTIONS`, which it may roll for."""

DICE_TABLE: dict[str, list[str]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
"""For each situation, the behaviour for each face of the die."""
WEIGHTS = Weights(caution=0, aggression=0, stealth=0, punctuality=0, plans_for_hatches=False)
_RELUCTANCE = 0.7
"""Taken from a random 0 to 1, so that a unit with nothing to do seldom asks for a token."""
_TAKING_COVER = WEIGHTS._replace(haste=0.5, caution=1.5)


def decide(view: View, rng: Random) -> Choice:
    behave = partial(_behave, rng=rng)
    return play(view, rng, Policy(WEIGHTS, partial(_order, rng=rng), behave, behave, partial(_side_action, rng=rng)))


def _side_action(analysis: Analysis, rng: Random) -> Candidate | None:
    return best(
        candidate for hook in CONSCRIPT_SIDE_ACTIONS.handlers(analysis.world) for candidate in hook(analysis, rng)
    )


def _order(analysis: Analysis, rng: Random) -> Candidate:
    """Return the next token. They go to units that have an enemy in reach, in no particular order."""
    keen = []
    for friend in analysis.friends:
        if friend.place is not None:
            close = _enemy_close(analysis, friend) or _enemy_in_sight(analysis, friend)
            way = analysis.assignments.get(friend)
            has_a_job = bool(way and way.goal.only and ranged_attacks(analysis.agents[friend]))
            fights = close or friend.can(Indirect) or has_a_job
            gain = 2 * fights + _under_a_lamp(analysis, friend) + rng.random() - _RELUCTANCE
            keen.append(Bid(gain, friend.id, None, "keen" if fights else "spare"))
    return next_order(analysis, sorted(keen, reverse=True))


def _behave(agent: Agent, rng: Random) -> Candidate:
    """Return what the unit does, by a die and the table."""
    analysis, friend = agent.analysis, agent.friend
    if is_rolling(agent):
        return best(ranged_attacks(agent)) or staying(agent)
    situation = next(name for name in DICE_TABLE if SITUATIONS[name](analysis, friend))
    die = rng.randint(1, len(DICE_TABLE[situation]))
    rolled = DICE_TABLE[situation][die - 1]
    attacking = analysis.phase is Phase.ACTIVATION
    for behaviour in (rolled, "fire", "advance"):
        if (attacking or behaviour not in _ATTACKS) and (candidate := BEHAVIOURS[behaviour](agent)):
            break
    assert candidate is not None, "a unit can always advance, if only by standing still"
    words = {
        "situation": say(f"ai.conscript.situations.{situation}"),
        "die": die,
        "rolled": say(f"ai.conscript.behaviours.{rolled}"),
    }
    how = "rolled" if behaviour == rolled else "rolled_in_vain"
    key = "rolled_unseen" if _row_may_be_secret(analysis, friend) else how
    return candidate._replace(preface=say(f"ai.reasons.{key}", **words))


def _row_may_be_secret(analysis: Analysis, friend: UnitInfo) -> bool:
    """Return whether the unit's row may turn on its goal, when goals depend on what the side's hidden units are."""
    on_a_goal = friend.place is not None and any(has(goal.squares, friend.place) for goal in goals_of(analysis))
    hiding = any(each.concealed or each.place is None for each in analysis.counters)
    return hiding and friend.on_foot and (on_a_goal or analysis.turns_to_decision <= 1)


def _on_the_objective(analysis: Analysis, friend: UnitInfo) -> bool:
    way = analysis.assignments.get(friend)
    return friend.on_foot and way is not None and friend.place is not None and has(way.goal.squares, friend.place)


def _time_is_short(analysis: Analysis, friend: UnitInfo) -> bool:
    assignment = analysis.assignments.get(friend)
    if assignment is None or not friend.on_foot or assignment.goal.squares & analysis.world.occupancy.taken:
        return False
    return analysis.turns_to_decision <= 1


def _enemy_close(analysis: Analysis, friend: UnitInfo) -> bool:
    enemies = analysis.world.occupancy.of[friend.side.enemy]
    return friend.can(Assault) and bool(analysis.reach_of(friend) & enemies)


def _enemy_in_sight(analysis: Analysis, friend: UnitInfo) -> bool:
    return friend.place is not None and any(list_fire(analysis.world, friend.entity))


def _under_a_lamp(analysis: Analysis, friend: UnitInfo) -> bool:
    return friend.place is not None and has(analysis.terrain.ground.sewers & ~analysis.dark, friend.place)


def _advance(agent: Agent) -> Candidate | None:
    return best([staying(agent), open_move(agent, activated=agent.analysis.phase is Phase.ACTIVATION)])


SITUATIONS: dict[str, Callable[[Analysis, UnitInfo], bool]] = {
    "on_the_objective": _on_the_objective,
    "time_is_short": _time_is_short,
    "enemy_close": _enemy_close,
    "enemy_in_sight": _enemy_in_sight,
    "under_a_lamp": _under_a_lamp,
    "all_quiet": lambda *_: True,
}
BEHAVIOURS: dict[str, Callable[[Agent], Candidate | None]] = {
    "advance": _advance,
    "fire": lambda agent: best(ranged_attacks(agent)),
    "assault": lambda agent: best(assaults(agent)),
    "cover": lambda agent: _advance(Agent(agent.analysis, agent.friend, _TAKING_COVER)),
    "hide": creep,
    "lamp": lambda agent: best(lamp_shots(agent)),
}
_ATTACKS = ("fire", "assault", "lamp")
