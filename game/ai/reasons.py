"""The reason that goes into the log, where the other side can read it.

A player's real grounds draw on its hand, tokens and hidden units: the odds that it quotes count a face-down card, and
the goal that it names depends on where its hidden units can get to. So the words are worked out again, from the action
and from what both sides know. Where that cannot be done, the real reason waits until the game is over.
"""

from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.judgement.doctrine import Doctrine
from game.ai.points import SECOND_THOUGHTS
from game.ai.tactics.moves import move_to, staying
from game.ai.tactics.options import Option
from game.ai.tactics.repertoire import attacks
from game.content.sides import Side
from game.rules.actions import Action, Verb
from game.rules.choice import Choice
from game.rules.components.battle import Phase
from game.rules.dice import Dice
from game.rules.views.view import View
from game.rules.views.visibility import visible_to
from game.rules.world import World
from game.text import capital

_SELF_EXPLANATORY = frozenset(
    {
        *(Verb.CARD, Verb.DISCARD, Verb.RETREAT, Verb.DISARM, Verb.DETONATE, Verb.SHELL, Verb.CAST),
        *(Verb.CAUTIOUS, Verb.FERRY, Verb.STRAFE, Verb.ABSORB),
    }
)
"""Verbs whose reason follows from the action alone."""


class _PublicAppraisal(Appraisal):
    """A side's position as both sides see it. Its hidden units take up their squares, but have no part in its plans."""

    def __init__(self, view: View, side: Side, doctrine: Doctrine) -> None:
        world = World(view.setting, Dice(0), visible_to(view.world.snapshot(), None))
        super().__init__(world, side, doctrine)
        everyone = [*self.friends, *self.enemies]
        self.by_id = {trooper.id: trooper for trooper in everyone}
        self.by_entity = {trooper.entity: trooper for trooper in everyone}
        self.friends = [friend for friend in self.friends if friend.known]


def explained(option: Option, view: View, doctrine: Doctrine) -> Choice:
    """Return the option as a choice, with a reason that is the same whatever the side's secrets are, or is withheld."""
    public = _public_version(option, view, doctrine)
    words = " ".join(capital(sentence) for sentence in (option.preface, (public or option).reason) if sentence)
    return Choice(option.action, words, secret=public is None)


def _public_version(option: Option, view: View, doctrine: Doctrine) -> Option | None:
    action, side = option.action, view.to_act
    unit = action.unit or view.active
    if side is None or view.phase.is_secret:
        return None
    if action.verb in _SELF_EXPLANATORY or (action.verb is Verb.DONE and (view.question or not unit)):
        return option
    if unit is None or action.conceal:
        return None
    appraisal = _PublicAppraisal(view, side, doctrine)
    friend = appraisal.by_id[unit]
    return _option_for(action, appraisal.stances[friend]) if friend.known else None


def _option_for(action: Action, stance: Stance) -> Option | None:
    """Return the option with which the unit would have taken that action."""
    appraisal = stance.appraisal
    if action.verb is Verb.DONE:
        return staying(stance)
    if action.verb is not Verb.MOVE:
        return next((option for option in attacks(stance) if option.action == action), None)
    place = appraisal.grid.place_named(action.target or "")
    if (move := move_to(stance, place, activated=appraisal.phase is Phase.ACTIVATION)) is None:
        return None
    # An optional rule may have its own purpose for the same square.
    amended = SECOND_THOUGHTS.amend(appraisal.world, move, stance)
    return amended if (amended.action.verb, amended.action.target) == (action.verb, action.target) else move
