"""`GameState`: one part of a game, and the one function that changes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from game.content.library import Library
from game.content.sides import Side
from game.rules.actions import Action, Verb, read_action
from game.rules.choice import Choice
from game.rules.config import BattleConfig
from game.rules.dice import Dice
from game.rules.dispatch import perform
from game.rules.events.cards import CardsDrawn
from game.rules.events.event import Event, ScopedEvent
from game.rules.queries import clock, is_hidden, roster, side_to_act
from game.rules.refusals import IllegalAction, illegal
from game.rules.shared_list import SharedList
from game.rules.snapshots import Changes, changes_between, snapshot_after
from game.rules.systems.acting import active_unit
from game.rules.systems.cards import reshuffle_decks
from game.rules.systems.setup.carry_over import CarryOver
from game.rules.systems.setup.start import open_world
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
    """The game's own data. A map with content is played with its own, which `config` has."""
    seed: int
    dice: tuple[int, ...] = ()
    solo: tuple[Side, ...] = ()
    rules: tuple[str, ...] = ()
    """Optional rules beside the map's own."""
    legacy: CarryOver = field(default_factory=CarryOver)

    @property
    def config(self) -> BattleConfig:
        terms = self.scenario.terms
        rules = tuple(dict.fromkeys(terms.rules + self.rules))
        library = self.legacy.added_to(self.scenario.library or self.library)
        return BattleConfig(self.scenario.board, replace(terms, rules=rules), library, self.solo)


class Reason(NamedTuple):
    """Why a player chose an action. A secret reason is shown only to its own side until the part is over."""

    text: str
    secret: bool = False


class LogEntry(NamedTuple):
    """An action and all that came of it, secrets included. The first entry is the set-up, and has no action."""

    side: Side | None
    action: Action | None
    events: tuple[ScopedEvent, ...]
    changes: Changes
    rolled: int
    """How many dice this part has rolled so far."""
    reason: Reason | None = None
    seed: int | None = None
    """A new seed for the dice from here on, in an entry with no action."""

    def known_events(self, viewer: Side | None) -> list[Event]:
        return [event for scoped in self.events if (event := scoped.as_known_to(viewer)) is not None]


class GameState:
    """A part's set-up, its world, and the log that leads from one to the other."""

    def __init__(self, setup: GameSetup, world: World, log: SharedList[LogEntry], inherited: int = 0) -> None:
        self.setup = setup
        self.world = world
        self.log = log
        self.inherited = inherited
        """How many entries, from the start of the log, were not made by this release's rules."""
        self._histories = dict.fromkeys(_VIEWERS, (0, SharedList[Event]()))
        """For each viewer, how many entries it has been told of, and the events that it learned from them."""

    @classmethod
    def begin(cls, setup: GameSetup) -> "GameState":
        world = open_world(setup.config, setup.scenario, setup.legacy, Dice(setup.seed, setup.dice))
        state = cls(setup, world, SharedList())
        state._record(None, None)
        return state

    @classmethod
    def from_log(cls, setup: GameSetup, log: Sequence[LogEntry], inherited: int = 0) -> "GameState":
        """Return the state at the end of a log, from its recorded changes. No rule is run."""
        seed = next((entry.seed for entry in reversed(log) if entry.seed is not None), setup.seed)
        snapshot = snapshot_after(entry.changes for entry in log)
        world = World(setup.config, Dice(seed, setup.dice, log[-1].rolled), snapshot)
        return cls(setup, world, SharedList(log), min(inherited, len(log)))

    @classmethod
    def guessed_from(cls, view: View, seed: int) -> "GameState":
        """Return a state that fits the view, with its secrets and dice guessed."""
        setup = GameSetup(Scenario(view.board, view.terms), view.library, seed, solo=view.config.solo)
        opening = LogEntry(None, None, (), changes_between({}, view.guess(seed).snapshot()), 0)
        guess = cls.from_log(setup, [opening], inherited=1)
        guess._histories[view.side] = 1, view.history
        return guess

    @property
    def to_act(self) -> Side | None:
        return side_to_act(self.world)

    def apply(self, action: Action, side: Side | None = None) -> LogEntry:
        """Play an action for `side`, by default the side to act. If it raises, nothing has changed.

        Only a concession may come out of turn.
        """
        to_act = side_to_act(self.world)
        side = side or to_act
        if action.verb == Verb.CONCEDE:
            self._perform(action._replace(target=side))
        elif to_act in (side, None):
            self._perform(action)
        else:
            raise illegal(None, "not_your_turn", side=to_act)
        return self._record(side, action)

    def apply_choice(self, choice: Choice, side: Side | None = None) -> LogEntry:
        """Apply a choice's action, and log its reason: as a secret, if the action involves one."""
        action, world, earlier = read_action(choice.action), self.world, self.log
        in_secret_phase, active = clock(world).phase.is_secret, active_unit(world)
        entry = self.apply(action, side)
        if not choice.reason:
            return entry
        units = [active, *(roster(world).get(name or "") for name in (action.unit, *action.on))]
        hidden_unit = any(is_hidden(world, unit) for unit in units if unit is not None)
        secret = choice.secret or in_secret_phase or hidden_unit or any(map(_holds_a_secret, entry.events))
        self.log = earlier.plus([entry._replace(reason=Reason(str(choice.reason), bool(secret)))])
        return self.log.last

    def reseed(self, seed: int) -> LogEntry:
        """Take the dice and the order of the decks from a new seed, from here on."""
        self.world.dice.seed = seed
        reshuffle_decks(self.world)
        return self._record(None, None, seed)

    def view(self, side: Side | None) -> View:
        return View(side, self.world.config, visible_to(self.world.snapshot(), side), self._history(side))

    def copy(self) -> "GameState":
        twin = GameState(self.setup, self.world.copy(), self.log, self.inherited)
        twin._histories = self._histories.copy()
        return twin

    def with_log(self, log: Sequence[LogEntry]) -> "GameState":
        """Return the state at the end of another log of the same part, such as an earlier one."""
        return self.from_log(self.setup, log, self.inherited)

    def _perform(self, action: Action) -> None:
        try:
            perform(self.world, action)
        except IllegalAction:
            raise
        except BaseException:
            # Half an action would otherwise be logged with the next one, and the save would not verify.
            self.world = self.with_log(list(self.log)).world
            raise

    def _record(self, side: Side | None, action: Action | None, seed: int | None = None) -> LogEntry:
        world = self.world
        entry = LogEntry(
            side, action, tuple(world.pending_events), world.pending_changes, world.dice.rolled, None, seed
        )
        world.pending_events.clear()
        world.pending_changes = {}
        self.log = self.log.plus((entry,))
        return entry

    def _history(self, viewer: Side | None) -> SharedList[Event]:
        told, history = self._histories[viewer]
        untold = list(islice(reversed(self.log), len(self.log) - told))
        if events := [event for entry in reversed(untold) for event in entry.known_events(viewer)]:
            history = history.plus(events)
        self._histories[viewer] = len(self.log), history
        return history


def _holds_a_secret(scoped: ScopedEvent) -> bool:
    # An event that others never hear of does not count: the missing reason would tell them of it.
    partly_told = scoped.secret_of is not None and scoped.otherwise not in (None, scoped.event)
    # Hands are refilled by whichever action ends the turn, and its reason was given before that.
    return partly_told and type(scoped.event) is not CardsDrawn
