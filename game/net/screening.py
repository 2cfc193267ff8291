"""Checking what a host sends as a file is checked, before a seat believes it."""

from dataclasses import replace

from game.board.places import places_within
from game.client.seat import Seat
from game.client.timeline import Timeline
from game.net import limits
from game.protocol import messages
from game.protocol.codec import BadMessage, decode_host_message
from game.protocol.messages import Chat, HostMessage, Refused, SeatStatus, Update, plain_text
from game.rules.views.view import View
from game.saves import soundness
from game.text import has_text

_LONGEST_REFUSAL = 1_000
_LONGEST_SEED = 80
_PLACE_FIELDS = ("square", "origin", "at", "area", "to")


def screened(text: str, seat: Seat) -> HostMessage:
    """Return a message that is safe for the seat to receive, with its words made plain. Raise `BadMessage`."""
    message = decode_host_message(text)
    try:
        match message:
            case Update():
                _check_update(message, seat)
                entries = tuple(replace(entry, reason=plain_text(entry.reason)) for entry in message.entries)
                return replace(message, status=_plain_status(message.status), entries=entries)
            case Refused(why):
                return Refused(plain_text(why, _LONGEST_REFUSAL))
            case Chat(start, lines):
                if start < 0 or len(lines) > messages.KEPT_CHAT_LINES:
                    raise ValueError("an impossible chat")
                part = seat.timeline.part
                marks = (line.place or 0 for line in lines if line.part == part.number)
                soundness.check_places(part.config.board, marks)
                plain = (replace(line, text=plain_text(line.text, messages.LONGEST_CHAT_LINE)) for line in lines)
                return Chat(start, tuple(plain))
    except Exception as error:
        # A stranger's data can be wrong in any way at all.
        raise BadMessage(f"{type(error).__name__}: {error}"[:200]) from error


def _plain_status(status: SeatStatus) -> SeatStatus:
    if status.acknowledged < 0 or not (status.undo_limit is None or has_text(f"match.undo.{status.undo_limit}")):
        raise ValueError("an impossible status")
    names = {side: plain_text(name, messages.LONGEST_NAME) for side, name in status.names.items()}
    return replace(status, names=names, seed=status.seed and plain_text(status.seed, _LONGEST_SEED))


def _check_update(update: Update, seat: Seat) -> None:
    """Try the update on a copy of the seat's timeline."""
    if part := update.part:
        if not 0 < part.number <= limits.MOST_PARTS:
            raise ValueError("an impossible part")
        soundness.check_board(part.config.board)
        soundness.check_places(part.config.board, places_within(part.config.terms))
        soundness.check_library(part.config.library)
    trial = Timeline(seat.side, part) if part else seat.timeline.copy()
    board, length = trial.part.config.board, update.keep + len(update.entries)
    if not (0 <= update.keep <= len(trial.entries) and 0 < length <= limits.MOST_ENTRIES):
        raise ValueError("an impossible log")
    entities = max((entity for entry in update.entries for entity, _ in entry.changes), default=0)
    if length * max(entities, trial.entity_count) > limits.MOST_ENTRIES_BY_ENTITIES:
        raise ValueError("too large a log")
    soundness.check_places(board, update.status.destinations.values())
    for entry in update.entries:
        soundness.check_places(board, soundness.places_in(entry.changes))
    if update.entries or length < len(trial.entries):
        trial.replace_from(update.keep, update.entries)
        soundness.probe(view := trial.steps[-1].after)
        for entry in update.entries:
            for event in entry.events:
                str(event)  # It must have a sentence for the log.
                _check_names(event.to_dict(), view)


def _check_names(value: object, view: View, key: str = "") -> None:
    """Check that the places and the units in an event's plain data exist, since an animation will look them up."""
    if isinstance(value, dict):
        for inner_key, inner in value.items():
            _check_names(inner, view, inner_key)
    elif isinstance(value, list):
        for inner in value:
            _check_names(inner, view, key)
    elif key in _PLACE_FIELDS and isinstance(value, str) and view.board.grid.read(value) is None:
        raise ValueError("an event at a place that does not exist")
    elif key == "id" and value not in view.units:
        raise ValueError("an event about a unit that does not exist")
