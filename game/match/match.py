"""`Match`: the seats that one window holds, wherever their host is."""

from collections.abc import Iterable, Mapping, Sequence

from game.ai.roster import ADVISER
from game.board.places import Place
from game.client.replay import Replay
from game.client.seat import Seat
from game.client.timeline import Step
from game.client.worker import BotWorker
from game.content.sides import Side
from game.host.players import Players
from game.protocol import messages
from game.protocol.messages import Command, PartInfo, ViewEntry
from game.rules.actions import Action, Verb, read_action
from game.rules.choice import Choice
from game.rules.components.battle import Result
from game.rules.views.view import View
from game.text import say


class Match:
    """One player has one seat. Two at one screen have one each, and share a spectator's, as onlookers do.

    A `viewer` is one of `sides`, or None for what everybody at this screen may see. A request to a distant host is
    answered later, so `RequestRefused` comes either from the method that made it or from `poll`.
    """

    def __init__(self, seats: Iterable[Seat], players: Players) -> None:
        self.players = players
        self._seats = {seat.side: seat for seat in seats}
        self._worker = BotWorker()

    # Looking

    @property
    def sides(self) -> tuple[Side, ...]:
        """The sides that people play at this screen."""
        return tuple(side for side in Side if side in self._seats)

    @property
    def hot_seat(self) -> bool:
        return len(self.sides) == len(Side)

    @property
    def needs_curtains(self) -> bool:
        """Whether two players at this screen keep secrets from each other."""
        return self.hot_seat and not self.players.open_hands

    @property
    def part(self) -> PartInfo:
        return self._seat(None).timeline.part

    @property
    def to_act(self) -> Side | None:
        return self.view().to_act

    @property
    def is_waiting(self) -> bool:
        """Whether the game goes on, but nobody at this screen can decide: it is another's move, or the host's."""
        busy = any(seat.is_busy for seat in self._seats.values())
        return self.to_act is not None and (busy or self.to_act not in self.sides)

    @property
    def result(self) -> Result | None:
        """How this part ended, if it has."""
        return self.view().result

    @property
    def in_interval(self) -> bool:
        """Whether this part is over, and another follows."""
        result = self.result
        return result is not None and self.part.sequel(result.winner) is not None

    @property
    def seed(self) -> str | None:
        """The seed that repeats the whole campaign, once that is over."""
        return self._seat(None).status.seed

    @property
    def game_id(self) -> str:
        """What tells this game from any other, however often it is loaded or joined again."""
        raise NotImplementedError

    @property
    def revision(self) -> int:
        """A number that grows whenever anything may have changed."""
        return sum(seat.revision for seat in self._seats.values())

    def view(self, viewer: Side | None = None) -> View:
        """Return the game as it stands: the same object until it changes."""
        return self._seat(viewer).view

    def log(self, viewer: Side | None = None) -> Sequence[ViewEntry]:
        return self._seat(viewer).timeline.entries

    def log_steps(self, viewer: Side | None = None) -> Sequence[Step]:
        """Return a step for each entry of the log, the set-up included."""
        return self._seat(viewer).timeline.steps

    def steps(self, viewer: Side | None = None) -> Sequence[Step]:
        """Return every action of this part that the viewer knows of."""
        return self._seat(viewer).timeline.steps[1:]

    def take_new_steps(self, viewer: Side | None = None) -> list[Step]:
        """Return the actions that have arrived since the last call, whichever viewer that was for."""
        return {seat: seat.take_new_steps() for seat in self._seats.values()}[self._seat(viewer)]

    def destinations(self, viewer: Side | None) -> Mapping[str, Place]:
        """Return the supply destinations that were set from this viewer's view, by unit."""
        return self._seat(viewer).destinations

    def replay(self) -> Replay:
        """Return the game so far, as this screen has seen it."""
        seat = self._seat(None)
        return Replay([{seat.side: timeline} for timeline in seat.timelines])

    # Deciding

    def play(self, action: Action | str, *, joined: bool = False) -> None:
        """Play an action. One that is `joined` is undone together with the one before."""
        self._request(self._decider, messages.Play(str(action), joined=joined), on_this_view=True)

    def concede(self, side: Side) -> None:
        """Concede this part, whoever's move it is."""
        self._request(self._seats[side], messages.Play(Verb.CONCEDE))

    def set_army(self, items: Iterable[str]) -> None:
        """While recruiting, buy exactly these in place of what was bought so far."""
        self._request(self._decider, messages.SetArmy(tuple(items)))

    def set_destinations(self, viewer: Side | None, destinations: Mapping[str, Place]) -> None:
        """Replace the viewer's supply destinations. They are saved with the game, and undo leaves them alone."""
        if destinations != self.destinations(viewer):
            self._request(self._seat(viewer), messages.SetDestinations(dict(destinations)))

    def next_part(self) -> None:
        """Say that this screen's sides are ready for the next part. It begins once both are."""
        for side in self.sides:
            self._request(self._seats[side], messages.Ready())

    def suggest(self) -> Choice | None:
        """Return the computer's advice to the person to act, or None while it thinks: ask again."""
        seat = self._decider
        decision = self._worker.decide(ADVISER, seat, f"advice/{len(seat.timeline.entries)}")
        return Choice(read_action(decision.action), decision.reason) if decision else None

    # Undoing

    @property
    def can_undo(self) -> bool:
        return self._decider.status.undo_limit is None

    @property
    def can_redo(self) -> bool:
        return self._decider.status.can_redo

    @property
    def why_undo_stops(self) -> str:
        return say(f"match.undo.{self._decider.status.undo_limit or 'start'}")

    def undo(self) -> None:
        self._request(self._decider, messages.Undo(), on_this_view=True)

    def redo(self) -> None:
        self._request(self._decider, messages.Redo(), on_this_view=True)

    def take_back(self, unit: str) -> None:
        """Take back the unit's deployment or token from this phase. Later tokens move up a number."""
        self._request(self._decider, messages.TakeBack(unit), on_this_view=True)

    # Running

    def poll(self) -> None:
        """Take in whatever has happened elsewhere, without waiting. May raise `RequestRefused` or `PlayerError`."""
        for seat in self._seats.values():
            seat.check()

    def close(self) -> None:
        self._worker.close()

    def _seat(self, viewer: Side | None) -> Seat:
        return self._seats[viewer if viewer or None in self._seats else self.sides[0]]

    @property
    def _decider(self) -> Seat:
        """The seat of the side to act, or failing that one which the host will refuse."""
        return self._seats[self.to_act if self.to_act in self.sides else self.sides[0] if self.sides else None]

    def _request(self, seat: Seat, command: Command, *, on_this_view: bool = False) -> None:
        seat.request(command, on_this_view=on_this_view)
        seat.check()
