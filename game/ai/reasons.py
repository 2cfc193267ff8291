"""The reason that goes into the log, where the other side can read it.

A player's real grounds draw on its hand, tokens and hidden units: the odds that it quotes count a face-down card, and
the goal that it names depends on where its hidden units can get to. So the words are worked out again, from the action
and from what both sides know. Where that cannot be done, the real reason waits until the game is over.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.weights import Weights
from game.ai.tactics.activation import attacks, revised
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.ai.tactics.moves import move_to, staying
from game.content.sides import Side
from game.rules.actions import Action, Verb
from game.rules.choice import Choice
from game.rules.components.battle import Phase
from game.rules.dice import Dice
from game.rules.views.view import View
from game.rules.views.visibility import visible_to
from game.rules.world import World
from game.text import capital

SELF_EXPLANATORY: set[str] = {Verb.CARD, Verb.DISCARD, Verb.RETREAT}
"""The verbs whose reason follows from the action alone. Features add their own."""
_reasons_wanted = ContextVar("reasons_wanted", default=True)


@contextmanager
def without_reasons() -> Iterator[None]:
    """Have the computer give no reasons, which saves a fifth of its time in games that nobody reads."""
    token = _reasons_wanted.set(False)
    try:
        yield
    finally:
        _reasons_wanted.reset(token)


class _PublicAnalysis(Analysis):
    """A side's position as both sides see it. Its hidden units take up their squares, but have no part in its plans."""

    def __init__(self, view: View, side: Side, weights: Weights) -> None:
        world = World(view.config, Dice(0), visible_to(view.world.snapshot(), None))
        super().__init__(world, side, weights)
        everyone = [*self.friends, *self.enemies]
        self.by_id = {unit.id: unit for unit in everyone}
        self.by_entity = {unit.entity: unit for unit in everyone}
        self.friends = [friend for friend in self.friends if friend.known]


def explained(candidate: Candidate, view: View, weights: Weights) -> Choice:
    """Return the candidate as a choice, whose reason is the same whatever the side's secrets are, or is withheld."""
    if not _reasons_wanted.get():
        return Choice(candidate.action)
    public = _public_version(candidate, view, weights)
    words = " ".join(capital(sentence) for sentence in (candidate.preface, (public or candidate).reason) if sentence)
    return Choice(candidate.action, words, secret=public is None)


def _public_version(candidate: Candidate, view: View, weights: Weights) -> Candidate | None:
    action, side = candidate.action, view.to_act
    unit = action.unit or view.active
    if side is None or view.phase.is_secret:
        return None
    if action.verb in SELF_EXPLANATORY or (action.verb == Verb.DONE and (view.question or not unit)):
        return candidate
    if unit is None or action.conceal or action.verb not in JUDGED_VERBS:
        return None
    analysis = _PublicAnalysis(view, side, weights)
    friend = analysis.by_id[unit]
    return _candidate_for(action, analysis.agents[friend]) if friend.known else None


def _candidate_for(action: Action, agent: Agent) -> Candidate | None:
    """Return the candidate with which the unit would have taken that action."""
    analysis = agent.analysis
    if action.verb == Verb.DONE:
        return staying(agent)
    if action.verb != Verb.MOVE:
        return next((candidate for candidate in attacks(agent) if candidate.action == action), None)
    place = analysis.grid.place_named(action.target or "")
    if (move := move_to(agent, place, activated=analysis.phase is Phase.ACTIVATION)) is None:
        return None
    # A feature may have its own purpose for the same square.
    amended = revised(move, agent)
    return amended if (amended.action.verb, amended.action.target) == (action.verb, action.target) else move
