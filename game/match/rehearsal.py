"""Trying a map out while it is being drawn: each save gives a new match, set up as nearly like the last as can be."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

from game.ai.player import Choice
from game.ai.roster import LEVELS, find_player
from game.api import Game, playthrough_of
from game.content.library import shipped_library
from game.content.sides import Side
from game.match.match import Match
from game.match.moment import Moment
from game.match.seats import Seats
from game.match.undo import History
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.optional_rules import RulesError
from game.rules.refusals import IllegalAction
from game.text import say
from game.tiled import Fault, MapError, Severity

_REPEATED = {Phase.RECRUIT: (Verb.BUY,), Phase.DEPLOY: (Verb.ZONE, Verb.DEPLOY)}


class Rehearsal:
    def __init__(self, path: Path, seats: Seats, *, seed: int | None = None, rules: Iterable[str] = ()) -> None:
        self.path, self._seats, self._seed, self._rules = path, seats, seed, tuple(rules)
        self._chosen: dict[tuple[Side, Phase], list[Action]] = {}

    def learn_from(self, match: Match) -> None:
        """Notes its armies and their places. A side that has chosen nothing keeps what was noted before."""
        self._seats, self._seed = match.seats, match.seed
        log = list(match.record().parts[0].log)
        for side in Side:
            actions = [each for entry in log if entry.side is side for each in _spelt_out(side, entry.action)]
            for phase, verbs in _REPEATED.items():
                if chosen := [action for action in actions if action.verb in verbs]:
                    self._chosen[side, phase] = chosen

    def begin(self) -> Match:
        """From the map as it now is, with recruiting and deployment done. Raises `MapError`."""
        try:
            game = Game.new(self.path, seed=self._seed, solo=self._seats.solo, rules=self._rules)
        except RulesError as error:
            # The next save may give the map what the rule needs.
            remedy = say("workshop.watch.rule_unmet")
            raise MapError([Fault(Severity.ERROR, "rule_unmet", self.path.name, str(error), remedy)]) from error
        while (side := game.to_act) and (phase := game.view(None).phase) in _REPEATED:
            self._set_up(game, side, phase)
        return Match(self._seats, History(Moment.of(playthrough_of(game))))

    def _set_up(self, game: Game, side: Side, phase: Phase) -> None:
        repeated = False
        for action in self._chosen.get((side, phase), ()):
            with suppress(IllegalAction):
                game.play(action)
                repeated = True
        if repeated and phase is Phase.RECRUIT:
            game.play("done")
        decide, rng = find_player(LEVELS[0]), Random(0)
        while game.to_act is side and (view := game.view(side)).phase is phase:
            choice = decide(view, rng)
            game.play(choice.action if isinstance(choice, Choice) else choice)


def _spelt_out(side: Side, action: Action | None) -> Iterator[Action]:
    """A ready-made army item by item, so that a smaller budget still buys most of it."""
    if action and action.verb is Verb.PRESET:
        yield from (
            Action(Verb.BUY, target=item) for item in shipped_library().presets[side][action.target or ""].items
        )
    elif action:
        yield action
