"""A game in progress: who plays it, what can be taken back, and where it is saved."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from game.ai.player import Choice
from game.ai.roster import ADVISER, HUMAN
from game.api import Game, playthrough_of
from game.board.places import Place
from game.content.sides import Side
from game.match.asking import Question, ask, obeying
from game.match.moment import LogEntry, Moment, Step
from game.match.replay import Replay
from game.match.seats import Seats, seatable, seats_of
from game.match.thinking import Thinker
from game.match.undo import History
from game.rules.actions import Action, Verb, read_action
from game.rules.components.battle import Phase, Result
from game.rules.refusals import illegal
from game.rules.state import GameSetup
from game.rules.views.view import View
from game.saves import SaveFolder
from game.saves.autosave import Autosaver
from game.saves.reading import read_save
from game.saves.record import Destinations, PartRecord, Record
from game.saves.writing import write_save
from game.scenario.scenario import Scenario
from game.text import say


class Match:
    def __init__(self, seats: Seats, history: History, earlier: tuple[PartRecord, ...] = ()) -> None:
        """Use `new`, `begin` or `load`."""
        self.seats = seats
        self._history = history
        self._earlier = earlier
        self._destinations: Destinations = {}
        self._thinker = Thinker()
        self._autosaver: Autosaver | None = None
        self._loaded_from: Path | None = None

    @classmethod
    def new(
        cls, source: str | os.PathLike[str], seats: Seats, *, seed: int | None = None, rules: Iterable[str] = ()
    ) -> "Match":
        game = Game.new(source, seed=seed, solo=seats.solo, rules=rules)
        return cls(seats, History(Moment.of(playthrough_of(game))))

    @classmethod
    def begin(cls, origin: GameSetup, seats: Seats) -> "Match":
        return cls(seats, _opening(origin, seats))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Match":
        record = read_save(path)
        seats, (*earlier, current) = seatable(seats_of(record)), record.parts
        history = History.resumed(Moment.of(current.resume(), current.reasons), seats.humans)
        match = cls(seats, history, tuple(earlier))
        match._loaded_from, match._destinations = Path(path), current.destinations
        return match

    # Looking

    @property
    def to_act(self) -> Side | None:
        return self._now.to_act

    @property
    def computer_to_act(self) -> bool:
        return self.to_act is not None and self.seats.of(self.to_act) != HUMAN

    @property
    def result(self) -> Result | None:
        """Of this part."""
        return self._now.result

    @property
    def part(self) -> int:
        """From 1."""
        return len(self._earlier) + 1

    @property
    def scenario(self) -> Scenario:
        return self.origin.scenario

    @property
    def origin(self) -> GameSetup:
        """How this part began. Its seed is no business of a player's while the game is on."""
        return self._now.part.origin

    @property
    def seed(self) -> int:
        """The one that repeats the whole campaign."""
        return self._first_origin.seed

    @property
    def in_interval(self) -> bool:
        """This part is over, and another follows."""
        return self.result is not None and self.scenario.next is not None

    @property
    def steps(self) -> tuple[Step, ...]:
        """This part's latest steps, for recaps."""
        return self._history.steps

    def view(self, viewer: Side | None) -> View:
        """The same object until something happens."""
        return self._now.view(viewer)

    def log(self, viewer: Side | None) -> list[LogEntry]:
        return self._now.log(viewer)

    def destinations(self, viewer: Side | None) -> Mapping[str, Place]:
        """Return the supply destinations that were set from this viewer's view, by unit."""
        return self._destinations.get(viewer, {})

    # People

    def set_destinations(self, viewer: Side | None, destinations: Mapping[str, Place]) -> None:
        """Replace the viewer's supply destinations. They are saved with the game, and undo leaves them alone."""
        if destinations != self.destinations(viewer):
            self._destinations = {**self._destinations, viewer: dict(destinations)}
            self._autosave()

    def play(self, action: Action | str) -> Step:
        self._expect_a_person()
        return self._take(Step(self._now, self._now.after(Choice(action))), undoable=True)

    def set_army(self, items: Iterable[str]) -> None:
        """While recruiting: buys exactly these, in place of what was bought so far."""
        self._expect_a_person()
        if (phase := self.view(None).phase) is not Phase.RECRUIT:
            raise illegal("R1", "wrong_phase", verb=Verb.BUY, phase=phase)
        self._history.replace_phase(Action(Verb.BUY, target=item) for item in items)
        self._autosave()

    def concede(self, side: Side) -> Step:
        """At any moment, the other side's turn included."""
        if self.seats.of(side) != HUMAN:
            raise ValueError(f"{side} is not played by a person")
        return self._take(Step(self._now, self._now.after_conceding(side)))

    def suggest(self) -> Choice | None:
        """The computer's advice to the person to act, or None while it thinks: ask again. Its `action` is an Action."""
        self._expect_a_person()
        choice = self._thinker.answer(self._question(ADVISER))
        return choice and replace(choice, action=read_action(choice.action))

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    @property
    def why_undo_stops(self) -> str:
        return say(f"match.undo.{self._history.stop}")

    def undo(self) -> None:
        """Like `redo` and `take_back`, it raises `CannotUndo` if it cannot."""
        self._history.undo()
        self._autosave()

    def redo(self) -> None:
        self._history.redo()
        self._autosave()

    def take_back(self, unit: str) -> None:
        """The unit's deployment or token, in this phase. Later tokens move up a number."""
        self._expect_a_person()
        self._history.take_back(unit)
        self._autosave()

    # The computer

    def warm_up(self) -> None:
        """Starts the computer's process, if it has a seat, so that its first decision need not wait for that."""
        if not self.seats.hot_seat:
            self._thinker.warm_up()

    def poll(self) -> Step | None:
        """Plays the computer's next action if that is ready, and never waits. May raise `PlayerError`."""
        choice = self._thinker.answer(self._question()) if self.computer_to_act else None
        if choice is None:
            return None
        step = self._obey(choice)
        if self.computer_to_act:
            self._thinker.consider(self._question())
        return step

    def play_computer(self) -> Step:
        """Thinks in this process, and plays."""
        return self._obey(ask(self._question()))

    # Beginning again, or going on

    def next_part(self) -> None:
        following = Game(self._now.part).next_part()
        if following is None:
            raise ValueError("this is the last part")
        self._earlier = (*self._earlier, self._now.record())
        self._history = History(Moment.of(playthrough_of(following)))
        self._destinations = {}
        self._autosave()

    def restart_part(self, seed: int | None = None) -> None:
        """With the same dice, unless a seed is given."""
        self._begin_again(self.origin, self._earlier, seed)

    def restart(self, seed: int | None = None) -> None:
        self._begin_again(self._first_origin, (), seed)

    def rematch(self, seed: int | None = None) -> None:
        """From the first part, with sides swapped and new dice."""
        self.seats = self.seats.swapped()
        self.restart(self._now.part.world.dice.derive_seed("rematch") if seed is None else seed)

    # Keeping

    def record(self) -> Record:
        players = {side: self.seats.of(side) for side in Side}
        current = replace(self._now.record(), destinations=self._destinations)
        return Record((*self._earlier, current), players, self.seats.hatch_rolls)

    def replay(self) -> Replay:
        return Replay(self.record())

    def save(self, path: str | os.PathLike[str]) -> None:
        write_save(path, self.record())

    def autosave_to(self, folder: SaveFolder) -> Autosaver:
        """Autosave after every change from now on."""
        self._autosaver = self._autosaver or Autosaver(folder, self.record(), self._loaded_from)
        return self._autosaver

    @property
    def autosave_problem(self) -> str | None:
        return self._autosaver.problem if self._autosaver else None

    def flush(self) -> Path | None:
        """Autosaves the game as it stands and waits. Gives the file, or None if there is none."""
        self._autosave()
        return self._autosaver.flush() if self._autosaver else None

    def close(self) -> None:
        self._thinker.close()
        if self._autosaver:
            self._autosaver.flush()

    def _autosave(self) -> None:
        if self._autosaver:
            self._autosaver.save(self.record())

    @property
    def _now(self) -> Moment:
        return self._history.now

    @property
    def _first_origin(self) -> GameSetup:
        return self._earlier[0].origin if self._earlier else self.origin

    def _expect_a_person(self) -> None:
        if self.result:
            raise illegal("V2", "game_over")
        if self.computer_to_act:
            raise illegal(None, "not_your_turn", side=self.to_act)

    def _question(self, who: str | None = None) -> Question:
        return Question.at(self._now, self.seats, who)

    def _obey(self, choice: Choice) -> Step:
        return self._take(obeying(self._now, self.seats, choice))

    def _take(self, step: Step, *, undoable: bool = False) -> Step:
        self._history.add(step, undoable=undoable)
        self._autosave()
        return step

    def _begin_again(self, origin: GameSetup, earlier: tuple[PartRecord, ...], seed: int | None) -> None:
        self._history = _opening(origin if seed is None else replace(origin, seed=seed), self.seats)
        self._earlier, self._loaded_from, self._destinations = earlier, None, {}
        if self._autosaver:
            self._autosaver.begin_another_game()
        self._autosave()


def _opening(origin: GameSetup, seats: Seats) -> History:
    return History(Moment.opening(replace(origin, solo=seats.solo)))
