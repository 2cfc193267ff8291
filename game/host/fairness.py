"""Dice that are fixed before a hosted game is played, and the guest's check of that afterwards.

A guest is given a hash of the seed on joining. Once the campaign is over it gets the record, and plays it again.
"""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from game.api import Game
from game.content.sides import Side
from game.host.feed import Feed, part_info
from game.host.verify import verify
from game.protocol.messages import PartInfo, ViewEntry, plain_text
from game.rules.dice import LONG_SEED_BITS
from game.saves import SaveError
from game.saves.record import Record
from game.text import say

Shown = Iterable[tuple[PartInfo, Sequence[ViewEntry]]]
"""The parts that a seat has seen, each with the seat's log of it."""


class AuditOutcome(StrEnum):
    """What a guest's check of the record found."""

    PASSED = "passed"
    INCOMPLETE = "incomplete"
    """Nothing is wrong, but the game began under an older release, whose actions cannot be played again."""
    FAILED = "failed"


class Audit(NamedTuple):
    """The outcome of a guest's check, and a sentence or two about it for the player."""

    outcome: AuditOutcome
    text: str


class _Seeding(NamedTuple):
    """A record's last new seed, and where it came in. The part and the entry count from 0."""

    part: int
    entry: int
    rolled: int
    seed: int


def new_seed() -> int:
    return secrets.randbits(LONG_SEED_BITS)


def reseeded(record: Record) -> Game:
    """Return a saved game with dice from here on that nobody can know, and none of them loaded."""
    *earlier, part = record.parts
    setup = replace(part.setup, dice=part.setup.dice[: part.log.last.rolled])
    game = Game.resume(replace(record, parts=(*earlier, replace(part, setup=setup))))
    game.state.reseed(new_seed())
    return game


def commitment(record: Record) -> str:
    """Return a hash that fixes every die from the last new seed on, and gives none of them away."""
    seeding = _last_seeding(record)
    return sha256(f"rattenkrieg dice/{seeding.part}/{seeding.rolled}/{seeding.seed}".encode()).hexdigest()


def audit(record: Record, promised: str, side: Side, shown: Shown) -> Audit:
    """Check a finished game's record against the host's commitment, the rules, and what this seat was shown."""
    try:
        fault = _fault_in_dice(record, promised) or _fault_in_views(record, side, shown)
        played = 0 if fault else verify(record).played
    except SaveError as error:
        fault = plain_text(str(error))
    except Exception:  # noqa: BLE001 (a forged record can trip the rules up in any way at all)
        fault = say("net.audit.unplayable")
    if fault:
        return Audit(AuditOutcome.FAILED, say("net.audit.failed", why=fault))
    seeding = _last_seeding(record)
    first, *later = record.parts[seeding.part :]
    if first.inherited > seeding.entry or any(part.inherited for part in later):
        return Audit(AuditOutcome.INCOMPLETE, say("net.audit.incomplete"))
    return Audit(
        AuditOutcome.PASSED, say("net.audit.passed_since" if seeding.entry else "net.audit.passed", count=played)
    )


def _last_seeding(record: Record) -> _Seeding:
    reseedings = [
        _Seeding(index, number, entry.rolled, entry.seed)
        for index, part in enumerate(record.parts)
        for number, entry in enumerate(part.log)
        if entry.seed is not None
    ]
    return reseedings[-1] if reseedings else _Seeding(0, 0, 0, record.parts[0].setup.seed)


def _fault_in_dice(record: Record, promised: str) -> str | None:
    seeding = _last_seeding(record)
    # Playing the record again would pass over a seed in such an entry.
    stray_seeds = any(
        entry.seed is not None and (entry.action or not number)
        for part in record.parts
        for number, entry in enumerate(part.log)
    )
    if stray_seeds or commitment(record) != promised:
        return say("net.audit.other_seed")
    if len(record.parts[seeding.part].setup.dice) > seeding.rolled:
        return say("net.audit.loaded_dice")
    for number in range(seeding.part + 1, len(record.parts)):
        following = Game.resume(Record(record.parts[:number])).next_part()
        if following is None or replace(following.state.setup, solo=()) != record.parts[number].setup:
            return say("net.audit.other_part", part=number + 1)
    return None


def _fault_in_views(record: Record, side: Side, shown: Shown) -> str | None:
    for info, entries in shown:
        part, feed = record.parts[info.number - 1], Feed(side)
        feed.follow(list(part.log))
        if part_info(info.number, part.setup, side) != info or _without_reasons(feed.entries) != _without_reasons(
            entries
        ):
            return say("net.audit.not_as_shown", part=info.number)
    return None


def _without_reasons(entries: Iterable[ViewEntry]) -> list[ViewEntry]:
    return [replace(entry, reason="") for entry in entries]
