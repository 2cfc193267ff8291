"""One part of a game being played: its world, how it began, and everything done since."""

from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from game.content.library import Library
from game.content.sides import Side
from game.rules.actions import Action, Verb
from game.rules.chain import Chain
from game.rules.dice import Dice
from game.rules.dispatch import perform
from game.rules.events.event import Event, ScopedEvent
from game.rules.lookup import side_to_act
from game.rules.refusals import illegal
from game.rules.setting import Setting
from game.rules.systems.setup.opening import Legacy, open_world
from game.rules.views.view import View
from game.rules.views.visibility import visible_to
from game.rules.world import World
from game.scenario.scenario import Scenario

_VIEWERS = (*Side, None)


@dataclass(frozen=True)
class GameSetup:
    """All that it takes to begin the same part again."""

    scenario: Scenario
    library: Library
    seed: int
    dice: tuple[int, ...] = ()
    solo: tuple[Side, ...] = ()
    rules: tuple[str, ...] = ()
    """Optional rules beside the map's own."""
    legacy: Legacy = field(default_factory=Legacy)

    @property
    def setting(self) -> Setting:
        terms = self.scenario.terms
        rules = tuple(dict.fromkeys(terms.rules + self.rules))
        return Setting(self.scenario.board, replace(terms, rules=rules), self.library, self.solo)


class Entry(NamedTuple):
    """An action and all that came of it, secrets included. The first entry, for the set-up, has no action."""

    side: Side | None
    action: Action | None
    news: tuple[ScopedEvent, ...]


class GameState:
    def __init__(self, origin: GameSetup, world: World, log: Chain[Entry]) -> None:
        self.origin = origin
        self.world = world
        self.log = log
        self._histories = dict.fromkeys(_VIEWERS, (0, Chain[Event]()))
        """For each viewer, how many entries it has been told of, and the events that it learned from them."""

    @classmethod
    def begin(cls, origin: GameSetup) -> "GameState":
        world = open_world(origin.setting, origin.scenario, origin.legacy, Dice(origin.seed, origin.dice))
        return cls(origin, world, Chain([Entry(None, None, _collect_news(world))]))

    @classmethod
    def guessed_from(cls, view: View, seed: int) -> "GameState":
        origin = GameSetup(Scenario(view.board, view.terms), view.library, seed, solo=view.setting.solo)
        guess = cls(origin, view.guess(seed), Chain())
        guess._histories[view.side] = 0, view.history
        return guess

    def play(self, action: Action, side: Side | None = None) -> Entry:
        """Apply an action for `side`, by default the side to act. Only a concession may come out of turn."""
        to_act = side_to_act(self.world)
        side = side or to_act
        if action.verb is Verb.CONCEDE:
            perform(self.world, action._replace(target=side))
        elif to_act in (side, None):
            perform(self.world, action)
        else:
            raise illegal(None, "not_your_turn", side=to_act)
        entry = Entry(side, action, _collect_news(self.world))
        self.log = self.log.plus((entry,))
        return entry

    def view(self, side: Side | None) -> View:
        return View(side, self.world.setting, visible_to(self.world.snapshot(), side), self._history(side))

    def copy(self) -> "GameState":
        twin = GameState(self.origin, self.world.copy(), self.log)
        twin._histories = self._histories.copy()
        return twin

    def _history(self, viewer: Side | None) -> Chain[Event]:
        told, history = self._histories[viewer]
        untold = list(islice(reversed(self.log), len(self.log) - told))
        if events := [event for entry in reversed(untold) for event in known_events(entry, viewer)]:
            history = history.plus(events)
        self._histories[viewer] = len(self.log), history
        return history


def known_events(entry: Entry, viewer: Side | None) -> list[Event]:
    return [event for told in entry.news if (event := told.as_known_to(viewer)) is not None]


def _collect_news(world: World) -> tuple[ScopedEvent, ...]:
    news = tuple(world.news)
    world.news.clear()
    world.pending_changes.clear()
    return news
