"""The replay of a whole record, from which a new game can be begun."""

import os
import secrets
from dataclasses import replace

from game.client.replay import Replay
from game.client.timeline import Timeline
from game.content.sides import Side
from game.host.feed import Feed, part_info
from game.protocol.messages import ViewEntry
from game.rules.components.battle import Phase, Result
from game.rules.dice import LONG_SEED_BITS
from game.rules.events.flow import Activated
from game.rules.state import GameState
from game.rules.world import BATTLE
from game.saves import SaveError
from game.saves.reading import read_save
from game.saves.record import PartRecord, Record
from game.saves.soundness import check_soundness
from game.text import say


class RecordedReplay(Replay):
    """Shows a part's secrets once they no longer matter."""

    def __init__(self, record: Record) -> None:
        parts = enumerate(record.parts, 1)
        super().__init__([_timelines(number, part, is_open=_is_open(record, part)) for number, part in parts])
        self._record = record

    @property
    def playable_position(self) -> int | None:
        """The position from which `branch` would go on: this one, or the last sound one before it.

        There is none while this part's secrets are kept, since playing on would show them.
        """
        if not {*Side} <= {*self.viewers}:
            return None
        index, number = self._places[self.position]
        sound = next((each for each in range(number, -1, -1) if self._is_sound(index, each)), None)
        return None if sound is None else self.position - (number - sound)

    def branch(self) -> Record:
        """Return a game that ends at `playable_position`, with new dice. May raise `SaveError`."""
        if (position := self.playable_position) is None:
            raise SaveError(say("replay.play_from_here.secret"))
        index, number = self._places[position]
        part = self._record.parts[index]
        state = GameState.from_log(part.setup, list(part.log)[: number + 1], part.inherited)
        # The old seed would repeat dice that the replay has shown, and deal the hands of a next part that may go on.
        state.reseed(secrets.randbits(LONG_SEED_BITS))
        parts = (*self._record.parts[:index], PartRecord(state.setup, state.log, state.inherited))
        record = replace(self._record.for_sharing(), parts=parts, destinations={})
        try:
            check_soundness(record)
        except Exception as error:  # Loading checks only a part's last position, and the file may be anybody's.
            raise SaveError(say("saves.why.unsound", detail=repr(error)[:200])) from error
        return record

    def _is_sound(self, index: int, number: int) -> bool:
        step = self._parts[index][None].steps[number]
        view = step.after
        if view.result:
            return False
        if number >= self._record.parts[index].inherited or view.phase is not Phase.ACTIVATION:
            return True
        # In the middle of an order, an older release's position may lack a retreat's squares or an overrun's points.
        return view.pending is None and any(isinstance(event, Activated) for event in step.events)


def load_replay(path: str | os.PathLike[str]) -> RecordedReplay:
    """Return the replay of a saved game. May raise `SaveError`."""
    return RecordedReplay(read_save(path))


def _is_open(record: Record, part: PartRecord) -> bool:
    """Return whether a part's secrets may be shown.

    They wait for the end of the campaign if the other player is not here, or if hidden units fight on in a later part.
    """
    must_wait = record.credentials is not None or part.setup.scenario.terms.carry_survivors
    return record.is_over if must_wait else Result in part.state[BATTLE]


def _timelines(number: int, part: PartRecord, *, is_open: bool) -> dict[Side | None, Timeline]:
    """Return the public view of a part, and if it is open, each side's, with every reason."""
    timelines = {}
    for viewer in (None, *Side) if is_open else (None,):
        feed = Feed(viewer, with_secret_reasons=is_open)
        feed.follow(list(part.log))
        entries = [entry or ViewEntry() for entry in feed.aligned] if is_open else feed.entries
        timelines[viewer] = Timeline(viewer, part_info(number, part.setup, viewer), entries)
    return timelines
