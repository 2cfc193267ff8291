"""The conscript: each unit rolls a die, and does what the table in conscript.toml says for its situation."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.ai.dice_tables import dice_table
from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.judgement.doctrine import Doctrine
from game.ai.judgement.goals import goals_of
from game.ai.judgement.troops import Trooper
from game.ai.points import HABITS
from game.ai.routine import Conduct, play
from game.ai.tactics.attacks import assaults
from game.ai.tactics.moves import creep, open_move, staying
from game.ai.tactics.options import Option, best
from game.ai.tactics.orders import Claim, next_order
from game.ai.tactics.repertoire import fire_of_any_kind, is_rolling
from game.ai.tactics.wrecking import lamp_shots
from game.board.places import has
from game.content.kinds import Ability
from game.rules.choice import Choice
from game.rules.components.battle import Phase
from game.rules.systems.combat.fire import list_fire
from game.rules.views.view import View
from game.text import say

HEEDLESS = Doctrine(caution=0, keenness=0, stealth=0, punctuality=0, plans_for_hatches=False)
_RELUCTANCE = 0.7
"""Taken from a random 0 to 1, so that a unit with nothing to do seldom asks for a token."""
_COWED = HEEDLESS._replace(haste=0.5, caution=1.5)


def decide(view: View, rng: Random) -> Choice:
    behave = partial(_behave, rng=rng)
    return play(view, rng, Conduct(HEEDLESS, partial(_order, rng=rng), behave, behave, partial(_errand, rng=rng)))


def _errand(appraisal: Appraisal, rng: Random) -> Option | None:
    return best(option for hook in HABITS.hooks(appraisal.world) for option in hook(appraisal, rng))


def _order(appraisal: Appraisal, rng: Random) -> Option:
    """Tokens go to those who have an enemy in reach, in no particular order."""
    keen = []
    for friend in appraisal.friends:
        if friend.place is not None:
            close = _enemy_close(appraisal, friend) or _enemy_in_sight(appraisal, friend)
            fights = close or friend.can(Ability.INDIRECT)
            gain = 2 * fights + _under_a_lamp(appraisal, friend) + rng.random() - _RELUCTANCE
            keen.append(Claim(gain, friend.id, None, "keen" if fights else "spare"))
    return next_order(appraisal, sorted(keen, reverse=True))


def _behave(stance: Stance, rng: Random) -> Option:
    appraisal, friend = stance.appraisal, stance.friend
    if is_rolling(stance):
        return best(fire_of_any_kind(stance)) or staying(stance)
    table = dice_table("units")
    situation = next(name for name in table if SITUATIONS[name](appraisal, friend))
    die = rng.randint(1, len(table[situation]))
    rolled = table[situation][die - 1]
    attacking = appraisal.phase is Phase.ACTIVATION
    for behaviour in (rolled, "fire", "advance"):
        if (attacking or behaviour not in _ATTACKS) and (option := BEHAVIOURS[behaviour](stance)):
            break
    assert option is not None, "a unit can always advance, if only by standing still"
    words = {
        "situation": say(f"ai.conscript.situations.{situation}"),
        "die": die,
        "rolled": say(f"ai.conscript.behaviours.{rolled}"),
    }
    how = "rolled" if behaviour == rolled else "rolled_in_vain"
    key = "rolled_unseen" if _row_may_be_secret(appraisal, friend) else how
    return option._replace(preface=say(f"ai.reasons.{key}", **words))


def _row_may_be_secret(appraisal: Appraisal, friend: Trooper) -> bool:
    """Return whether the unit's row may turn on its goal, when goals depend on what the side's hidden units are."""
    on_a_goal = friend.place is not None and any(has(goal.squares, friend.place) for goal in goals_of(appraisal))
    hiding = any(each.concealed or each.place is None for each in appraisal.friends)
    return hiding and friend.on_foot and (on_a_goal or appraisal.turns_in_hand <= 1)


def _on_the_objective(appraisal: Appraisal, friend: Trooper) -> bool:
    posting = appraisal.postings.get(friend)
    return (
        friend.on_foot and posting is not None and friend.place is not None and has(posting.goal.squares, friend.place)
    )


def _time_is_short(appraisal: Appraisal, friend: Trooper) -> bool:
    posting = appraisal.postings.get(friend)
    if posting is None or not friend.on_foot or posting.goal.squares & appraisal.world.occupancy.taken:
        return False
    return appraisal.turns_in_hand <= 1


def _enemy_close(appraisal: Appraisal, friend: Trooper) -> bool:
    enemies = appraisal.world.occupancy.of[friend.side.enemy]
    return friend.can(Ability.ASSAULT) and bool(appraisal.reach_of(friend) & enemies)


def _enemy_in_sight(appraisal: Appraisal, friend: Trooper) -> bool:
    return friend.place is not None and any(list_fire(appraisal.world, friend.entity))


def _under_a_lamp(appraisal: Appraisal, friend: Trooper) -> bool:
    return friend.place is not None and has(appraisal.survey.ground.sewers & ~appraisal.dark, friend.place)


def _advance(stance: Stance) -> Option | None:
    return best([staying(stance), open_move(stance, activated=stance.appraisal.phase is Phase.ACTIVATION)])


SITUATIONS: dict[str, Callable[[Appraisal, Trooper], bool]] = {
    "on_the_objective": _on_the_objective,
    "time_is_short": _time_is_short,
    "enemy_close": _enemy_close,
    "enemy_in_sight": _enemy_in_sight,
    "under_a_lamp": _under_a_lamp,
    "all_quiet": lambda *_: True,
}
BEHAVIOURS: dict[str, Callable[[Stance], Option | None]] = {
    "advance": _advance,
    "fire": lambda stance: best(fire_of_any_kind(stance)),
    "assault": lambda stance: best(assaults(stance)),
    "cover": lambda stance: _advance(Stance(stance.appraisal, stance.friend, _COWED)),
    "hide": creep,
    "lamp": lambda stance: best(lamp_shots(stance)),
}
_ATTACKS = ("fire", "assault", "lamp")
