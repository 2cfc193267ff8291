"""`Game`: a campaign in progress. A click, a bot, a test and a distant player all change it through `play`."""

import operator
import os
import secrets
from collections.abc import Iterable
from dataclasses import replace

from game.content.library import shipped_library
from game.content.sides import Side
from game.rules.action_list import ActionList
from game.rules.actions import Action, read_action
from game.rules.checks import Odds
from game.rules.choice import Choice
from game.rules.components.battle import Result
from game.rules.dice import FACES, SHORT_SEEDS
from game.rules.dispatch import legal_actions
from game.rules.events.event import Event
from game.rules.feature import OPTIONS
from game.rules.optional_rules import RulesError, unmet_needs
from game.rules.refusals import illegal
from game.rules.state import GameSetup, GameState
from game.rules.systems.setup.carry_over import carry_over_from
from game.rules.views.view import View
from game.rules.world import BATTLE
from game.saves.reading import read_save
from game.saves.record import PartRecord, Record
from game.saves.writing import write_save
from game.scenario.scenario import Scenario
from game.text import say
from game.tiled import Fault, MapError, Severity, load_scenario
from game.tiled.names import canonical

_NOTHING_EARLIER = Record(parts=())


class Game:
    """The public interface, as far as docs/python.md describes it. Its other members are for the host."""

    def __init__(self, state: GameState, earlier: Record = _NOTHING_EARLIER) -> None:
        """Use `new`, `load` or `from_view`."""
        self.state = state
        # The parts before this one, and whatever else a loaded save held, so that saving it again loses nothing.
        self._earlier = earlier

    @classmethod
    def new(
        cls,
        source: str | os.PathLike[str] | Scenario,
        *,
        seed: int | None = None,
        dice: Iterable[int] = (),
        solo: Iterable[str] = (),
        rules: Iterable[str] = (),
    ) -> "Game":
        """Begin a built-in scenario, or the map, folder or pack at a path.

        `dice` are die results to use first, `solo` the sides bound by the hatch rolls, and `rules` optional rules.
        """
        sides = tuple(map(_side, _one_or_many(solo)))
        scenario = source if isinstance(source, Scenario) else load_scenario(source)
        setup = GameSetup(scenario, shipped_library(), _seed(seed), _dice(dice), sides, optional_rules(rules))
        if needs := list(unmet_needs(setup.scenario, setup.rules)):
            raise RulesError(" ".join(needs))
        for part in setup.scenario.parts:
            _check_kinds(replace(setup, scenario=part))
        return cls(GameState.begin(setup))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Game":
        """A bad file raises `SaveError`."""
        return cls.resume(read_save(path))

    @classmethod
    def resume(cls, record: Record) -> "Game":
        return cls(record.parts[-1].resume(), replace(record, parts=record.parts[:-1]))

    @classmethod
    def from_view(cls, view: View, seed: int | None = None) -> "Game":
        """A game that fits the view, with its secrets and its dice guessed."""
        return cls(GameState.guessed_from(view, _seed(seed)))

    @property
    def to_act(self) -> Side | None:
        return self.state.to_act

    @property
    def result(self) -> Result | None:
        return self.state.world.components[BATTLE].get(Result)

    @property
    def part(self) -> int:
        """The number of the part being played, from 1."""
        return len(self._earlier.parts) + 1

    @property
    def seed(self) -> int:
        """The seed of the first part, which repeats the whole campaign."""
        return self.record().parts[0].setup.seed

    def actions(self) -> ActionList:
        return legal_actions(self.state.world)

    def play(self, action: Action | str | Choice, *, side: str | None = None) -> list[Event]:
        """Play an action, and return its events as its side may know them. An `IllegalAction` changes nothing.

        It is the action of the side to act. Only `concede` can be played for another `side`.
        """
        actor = None if side is None else _side(side)
        if isinstance(action, Choice):
            entry = self.state.apply_choice(action, actor)
        else:
            entry = self.state.apply(read_action(action), actor)
        return entry.known_events(entry.side)

    def odds(self, action: Action | str) -> Odds:
        return self.view(self.to_act).odds(action)

    def view(self, side: str | None) -> View:
        """All that `side` may know, or with None, what both do."""
        return self.state.view(None if side is None else _side(side))

    def next_part(self, *, seed: int | None = None, dice: Iterable[int] = ()) -> "Game | None":
        """Begin the part that follows this one's result, or return None if the campaign ends here.

        Without a seed, it takes one from this part's, so that one seed repeats a whole campaign.
        """
        setup, world = self.state.setup, self.state.world
        if self.result is None:
            raise illegal("R7", "part_not_over")
        scenario = setup.scenario.following(self.result.winner)
        if scenario is None:
            return None
        seed = world.dice.derive_seed("next part") if seed is None else _seed(seed)
        legacy = carry_over_from(world, setup.legacy, setup.library)
        following = replace(setup, scenario=scenario, seed=seed, dice=_dice(dice), legacy=legacy)
        return Game(GameState.begin(following), replace(self.record(), destinations={}))

    def copy(self) -> "Game":
        return Game(self.state.copy(), self._earlier)

    __copy__ = copy

    def save(self, path: str | os.PathLike[str]) -> None:
        """With its maps, its unit data and its earlier parts. If it raises `SaveError`, an older file is untouched."""
        write_save(path, self.record())

    def record(self) -> Record:
        current = PartRecord(self.state.setup, self.state.log, self.state.inherited)
        return replace(self._earlier, parts=(*self._earlier.parts, current))


def _seed(seed: int | None) -> int:
    return secrets.randbelow(SHORT_SEEDS) if seed is None else operator.index(seed)


def _side(name: str) -> Side:
    try:
        return Side(name)
    except ValueError:
        raise ValueError(say("refusals.setup.unknown_side", name=name, sides=", ".join(Side))) from None


def _one_or_many(names: Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _dice(dice: Iterable[int]) -> tuple[int, ...]:
    results = tuple(dice)
    for die in results:
        if die not in FACES:
            raise ValueError(say("refusals.setup.bad_die", die=repr(die)))
    return tuple(map(int, results))


def optional_rules(rules: Iterable[str]) -> tuple[str, ...]:
    names = tuple(map(canonical, _one_or_many(rules)))
    for name in names:
        if name not in OPTIONS:
            raise RulesError(say("refusals.setup.unknown_rule", name=name, rules=", ".join(OPTIONS)))
    return names


def _check_kinds(setup: GameSetup) -> None:
    config = setup.config
    for unit in setup.scenario.units:
        rule = config.library.kinds[unit.kind].needs_rule
        if rule not in (None, *config.terms.rules):
            problem = say("refusals.setup.kind_needs_rule", id=unit.id, kind=unit.kind, rule=rule)
            remedy = say("refusals.setup.add_the_rule")
            raise MapError([Fault(Severity.ERROR, "kind_needs_rule", setup.scenario.terms.title, problem, remedy)])
