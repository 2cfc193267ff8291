"""`Game`: the one door in. A click, a bot, a test and a replay all change a game through `play`."""

import operator
import os
import secrets
from collections.abc import Iterable
from dataclasses import replace

from game.content.library import shipped_library
from game.content.sides import Side
from game.rules.action_list import ActionList
from game.rules.actions import Action, read_action
from game.rules.chain import Chain
from game.rules.checks import Odds
from game.rules.components.battle import Result
from game.rules.dice import FACES
from game.rules.dispatch import legal_actions
from game.rules.events.event import Event
from game.rules.feature import OPTIONS
from game.rules.lookup import side_to_act
from game.rules.optional_rules import RulesError, unmet_needs
from game.rules.refusals import illegal
from game.rules.state import GameSetup, GameState, known_events
from game.rules.systems.setup.opening import legacy_of
from game.rules.views.view import View
from game.rules.world import BATTLE
from game.saves.reading import read_save
from game.saves.record import PartRecord, Reason, Record
from game.saves.writing import write_save
from game.text import say
from game.tiled import Fault, MapError, Severity, load_scenario
from game.tiled.names import canonical

_NOTHING_EARLIER = Record(parts=())


class Game:
    def __init__(
        self, playthrough: GameState, earlier: Record = _NOTHING_EARLIER, reasons: Chain[Reason] | None = None
    ) -> None:
        """Use `new`, `load` or `from_view`."""
        self._playthrough = playthrough
        # What a loaded save held besides this part's game, so that saving it again loses nothing.
        self._earlier = earlier
        self._reasons = reasons

    @classmethod
    def new(
        cls,
        source: str | os.PathLike[str],
        *,
        seed: int | None = None,
        dice: Iterable[int] = (),
        solo: Iterable[str] = (),
        rules: Iterable[str] = (),
    ) -> "Game":
        """Begin a built-in scenario, or the map at a path.

        `dice` are die results to use first, `solo` the sides bound by the hatch rolls, and `rules` optional rules.
        """
        sides = tuple(map(_side, _one_or_many(solo)))
        origin = GameSetup(
            load_scenario(source), shipped_library(), _seed(seed), _dice(dice), sides, optional_rules(rules)
        )
        if needs := list(unmet_needs(origin.scenario, origin.rules)):
            raise RulesError(" ".join(needs))
        _check_kinds(origin)
        return cls(GameState.begin(origin))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Game":
        """A bad file raises `SaveError`."""
        record = read_save(path)
        current = record.parts[-1]
        return cls(current.resume(), replace(record, parts=record.parts[:-1]), current.reasons)

    @classmethod
    def from_view(cls, view: View, seed: int | None = None) -> "Game":
        """A game that fits the view, with its secrets and its dice guessed."""
        return cls(GameState.guessed_from(view, _seed(seed)))

    @property
    def to_act(self) -> Side | None:
        return side_to_act(self._playthrough.world)

    @property
    def result(self) -> Result | None:
        return self._playthrough.world.components[BATTLE].get(Result)

    def actions(self) -> ActionList:
        return legal_actions(self._playthrough.world)

    def play(self, action: Action | str) -> list[Event]:
        """Its events, as the acting side may know them. An `IllegalAction` changes nothing."""
        entry = self._playthrough.play(read_action(action))
        return known_events(entry, entry.side)

    def odds(self, action: Action | str) -> Odds:
        return self.view(self.to_act).odds(action)

    def view(self, side: str | None) -> View:
        """All that `side` may know, or with None, what both do."""
        return self._playthrough.view(None if side is None else _side(side))

    def next_part(self, *, seed: int | None = None, dice: Iterable[int] = ()) -> "Game | None":
        """Without a seed, the next part takes one from this part's, so that one seed repeats a whole campaign."""
        origin, world = self._playthrough.origin, self._playthrough.world
        if self.result is None:
            raise illegal("R7", "part_not_over")
        if origin.scenario.next is None:
            return None
        seed = world.dice.derive_seed("next part") if seed is None else _seed(seed)
        following = replace(origin, scenario=origin.scenario.next, seed=seed, dice=_dice(dice), legacy=legacy_of(world))
        return Game(GameState.begin(following), self._record())

    def copy(self) -> "Game":
        return Game(self._playthrough.copy(), self._earlier, self._reasons)

    __copy__ = copy

    def save(self, path: str | os.PathLike[str]) -> None:
        """With its maps, its unit data and its earlier parts. If it raises `SaveError`, an older file is untouched."""
        write_save(path, self._record())

    def _record(self) -> Record:
        return replace(self._earlier, parts=(*self._earlier.parts, PartRecord.of(self._playthrough, self._reasons)))


def playthrough_of(game: Game) -> GameState:
    """For the layers above, which keep the secrets themselves. It is no part of the public interface."""
    return game._playthrough


def _seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else operator.index(seed)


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


def _check_kinds(origin: GameSetup) -> None:
    for unit in origin.scenario.units:
        rule = origin.library.kinds[unit.kind].needs_rule
        if rule not in (None, *origin.setting.terms.rules):
            problem = say("refusals.setup.kind_needs_rule", id=unit.id, kind=unit.kind, rule=rule)
            remedy = say("refusals.setup.add_the_rule")
            raise MapError([Fault(Severity.ERROR, "kind_needs_rule", origin.scenario.terms.title, problem, remedy)])
    if origin.scenario.next:
        _check_kinds(replace(origin, scenario=origin.scenario.next))
