"""`LocalMatch`: a match whose host is in this process, with the computer in any seat that no person has."""

import os
import secrets
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from game.api import Game
from game.client.bots import ask_player, play_decision
from game.client.replay import Replay
from game.client.seat import Seat
from game.content.sides import Side
from game.host.host import Host
from game.host.players import Players
from game.match.match import Match
from game.match.replay import RecordedReplay
from game.protocol.messages import Ready
from game.rules.state import GameState
from game.saves import SaveError, SaveFolder
from game.saves.autosave import Autosaver
from game.saves.reading import read_save
from game.saves.record import PartRecord, Record
from game.saves.writing import write_save
from game.scenario.scenario import Scenario
from game.text import say


def seat_at(host: Host, side: Side | None) -> Seat:
    """Return a seat that is joined to the host by plain calls, so that each request is answered before it returns."""
    seat = Seat(side)
    seat.attach(partial(host.handle, side))
    host.connect(side, seat.receive)
    return seat


class HostedSaveError(SaveError):
    """A save is of an unfinished game over a network. `HostedMatch.load` goes on with it."""


class OwnedMatch(Match):
    """A match whose host is in this process, so that it can be saved."""

    def __init__(self, host: Host, loaded_from: Path | None) -> None:
        super().__init__((), host.players)
        self._host, self._loaded_from = host, loaded_from
        self._autosaver: Autosaver | None = None
        host.on_change = self._autosave

    @property
    def game_id(self) -> str:
        record = self._host.record()
        return record.game_id or str(record.parts[0].setup.seed)

    def save(self, path: str | os.PathLike[str]) -> None:
        write_save(path, self._host.record())

    def autosave_to(self, folder: SaveFolder) -> Autosaver:
        """Autosave after every change from now on."""
        self._autosaver = self._autosaver or Autosaver(folder, self._host.record(), self._loaded_from)
        return self._autosaver

    def close(self) -> None:
        super().close()
        if self._autosaver:
            self._autosaver.flush()

    def _autosave(self, record: Record) -> None:
        if self._autosaver:
            self._autosaver.save(record)


class LocalMatch(OwnedMatch):
    """Everybody who plays is at this screen, or is the computer. It can be begun again."""

    def __init__(self, game: Game, players: Players, loaded_from: Path | None = None) -> None:
        super().__init__(Host(game, players), loaded_from)
        self._take_seats(self._host)

    @classmethod
    def new(
        cls,
        source: str | os.PathLike[str] | Scenario,
        players: Players,
        *,
        seed: int | None = None,
        rules: Iterable[str] = (),
    ) -> Self:
        """Begin a built-in scenario, or the map at a path. May raise `MapError` or `RulesError`."""
        return cls(_new_game(Game.new(source, seed=seed, solo=players.solo, rules=rules).state), players)

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, at_one_screen: bool = False) -> Self:
        """Go on with a saved game. May raise `SaveError`.

        A hosted one raises `HostedSaveError`, unless its players have agreed to go on `at_one_screen`.
        """
        record = read_save(path)
        if record.credentials:
            if not (at_one_screen or record.is_over):
                raise HostedSaveError(say("net.host.hosted_save"))
            record = record.for_sharing()
        return cls.resume(record, Path(path))

    @classmethod
    def resume(cls, record: Record, loaded_from: Path | None = None) -> Self:
        """Go on from the end of a record. May raise `SaveError`."""
        return cls(Game.resume(record), Players.in_record(record), loaded_from)

    # The computer

    def warm_up(self) -> None:
        """Start the computer's process, if it has a seat, so that its first decision need not wait for that."""
        if self._bots:
            self._worker.warm_up()

    def poll(self) -> None:
        """Play the computer's next action, if the worker process has it ready."""
        if (side := self.to_act) in self._bots:
            who, seat = self.players.of(side), self._bots[side]
            if decision := self._worker.decide(who, seat, self._host.player_seed(side)):
                play_decision(who, seat, decision)
                self._think_ahead()

    def play_computer(self) -> None:
        """Think in this process, and play the computer's next action."""
        side = self.to_act
        assert side is not None
        who, seat = self.players.of(side), self._bots[side]
        play_decision(who, seat, ask_player(who, seat.view, self._host.player_seed(side)))

    def _think_ahead(self) -> None:
        """Start on the computer's next decision, while the last is being shown."""
        if (side := self.to_act) in self._bots:
            self._worker.begin(self.players.of(side), self._bots[side], self._host.player_seed(side))

    # Going on, or beginning again

    def next_part(self) -> None:
        for seat in self._bots.values():
            seat.request(Ready())
            seat.check()
        super().next_part()

    def restart_part(self) -> None:
        """Begin this part again, with the same dice."""
        *earlier, current = self._host.record().parts
        self._begin_again(_new_game(GameState.begin(current.setup), earlier))

    def rematch(self) -> None:
        """Begin again from the first part, with sides swapped and new dice."""
        self.players = self.players.swapped()
        seed = self._host.game.state.world.dice.derive_seed("rematch")
        setup = replace(self._host.record().parts[0].setup, seed=seed, solo=self.players.solo)
        self._begin_again(_new_game(GameState.begin(setup)))

    def replay(self) -> Replay:
        return RecordedReplay(self._host.record())

    def _take_seats(self, host: Host) -> None:
        self._host, humans = host, self.players.humans
        host.on_change = self._autosave
        viewers = humans if len(humans) == 1 else (*humans, None)
        self._seats = {viewer: seat_at(host, viewer) for viewer in viewers}
        self._bots = {side: seat_at(host, side) for side in Side if side not in humans}

    def _begin_again(self, game: Game) -> None:
        self._take_seats(Host(game, self.players))
        self._loaded_from = None
        if self._autosaver:
            self._autosaver.begin_another_game()
        self._autosave(self._host.record())


def _new_game(state: GameState, earlier: Iterable[PartRecord] = ()) -> Game:
    return Game(state, Record(tuple(earlier), game_id=secrets.token_hex(8)))
