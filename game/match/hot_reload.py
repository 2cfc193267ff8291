"""Trying a map out while it is being drawn: each save gives a new match, set up as nearly like the last as can be."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from game.ai.roster import LEVELS, find_player
from game.api import Game
from game.content.library import Library
from game.content.sides import Side
from game.host.players import Players
from game.match.local import LocalMatch
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.optional_rules import RulesError
from game.rules.refusals import IllegalAction
from game.rules.state import GameState
from game.text import say
from game.tiled import Fault, MapError, Severity

_REPEATED = {Phase.RECRUIT: (Verb.BUY,), Phase.DEPLOY: (Verb.ZONE, Verb.DEPLOY)}


class HotReload:
    """Begins a map again and again, remembering the armies and their places."""

    def __init__(self, path: Path, players: Players, *, seed: int | None = None, rules: Iterable[str] = ()) -> None:
        self.path, self._players, self._seed, self._rules = path, players, seed, tuple(rules)
        self._chosen: dict[tuple[Side, Phase], list[Action]] = {}
        self._last: LocalMatch | None = None

    def _learn_from(self, game: Game) -> None:
        """Note its armies and their places. A side that has chosen nothing keeps what was noted before."""
        first = game.record().parts[0]
        self._seed, log, library = first.setup.seed, list(first.log), first.setup.config.library
        for side in Side:
            actions = [each for entry in log if entry.side is side for each in _spelt_out(library, side, entry.action)]
            for phase, verbs in _REPEATED.items():
                if chosen := [action for action in actions if action.verb in verbs]:
                    self._chosen[side, phase] = chosen

    def begin(self) -> LocalMatch:
        """Return a match on the map as it now is, with recruiting and deployment done. Raises `MapError`."""
        if self._last:
            self._players = self._last.players
            self._learn_from(self._last._host.game)
        try:
            game = Game.new(self.path, seed=self._seed, solo=self._players.solo, rules=self._rules)
        except RulesError as error:
            # The next save may give the map what the rule needs.
            remedy = say("workshop.watch.rule_unmet")
            raise MapError([Fault(Severity.ERROR, "rule_unmet", self.path.name, str(error), remedy)]) from error
        setup = game.state.setup
        game = Game(GameState.begin(replace(setup, scenario=setup.scenario.traced())))
        while (side := game.to_act) and (phase := game.view(None).phase) in _REPEATED:
            self._set_up(game, side, phase)
        self._last = LocalMatch(game, self._players)
        return self._last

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
            game.play(decide(view, rng))


def _spelt_out(library: Library, side: Side, action: Action | None) -> Iterator[Action]:
    """A ready-made army item by item, so that a smaller budget still buys most of it."""
    if action and action.verb == Verb.PRESET:
        yield from (Action(Verb.BUY, target=item) for item in library.presets[side][action.target or ""].items)
    elif action:
        yield action
