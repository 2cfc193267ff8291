"""Reads scores, and performs them.

A line of music is bars between `|`, each of notes between spaces. `F#4:1.5` is the F sharp above middle C for one and
a half beats; with no length a note lasts one beat. `D3+A3` is a chord, and `r` a rest.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tools.sounds.instruments import Instrument
from tools.sounds.mastering import at_loudness
from tools.sounds.synth import RATE, Random, Wave, mix, panned, reverberated, room

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_TAIL_SECONDS = 6


class Note(NamedTuple):
    beat: float
    beats: float
    key: int
    """Its MIDI number: middle C is 60."""


@dataclass(frozen=True)
class Player:
    """An instrument and its place in the mix."""

    instrument: Instrument
    level: float
    """Its loudness while it plays, in LU from the tune's."""
    pan: float = 0
    echo: float = 0.5
    pedal: bool = False
    """Whether each note is held to the end of its bar."""


@dataclass(frozen=True)
class Section:
    """Some bars, with a line of equal length for each player who plays in them."""

    force: float
    lines: Mapping[Player, str]


@dataclass(frozen=True)
class Piece:
    tempo: float
    """Beats a minute."""
    metre: int
    """Beats in a bar."""
    sections: tuple[Section, ...]


def read_line(line: str, metre: int) -> Iterator[Note]:
    """Yield the notes of a line, and refuse a bar of the wrong length."""
    for number, bar in enumerate(line.split("|")):
        beat = 0.0
        for word in bar.split():
            names, _, length = word.partition(":")
            beats = float(length or 1)
            if names != "r":
                yield from (Note(number * metre + beat, beats, key_of(name)) for name in names.split("+"))
            beat += beats
        if beat != metre:
            raise ValueError(f"The bar “{bar.strip()}” has {beat:g} beats, not {metre}.")


def key_of(name: str) -> int:
    if not (found := re.fullmatch(r"([A-G])([#b]?)(\d)", name)):
        raise ValueError(f"“{name}” is not a note.")
    return 12 * (int(found[3]) + 1) + _SEMITONES[found[1]] + {"#": 1, "b": -1, "": 0}[found[2]]


def hertz(key: int) -> float:
    return 440 * 2 ** ((key - 69) / 12)


def perform(piece: Piece, rng: Random) -> Wave:
    """Return a piece as played in a hall."""
    played: dict[Player, list[tuple[float, Wave]]] = {}
    start = 0.1
    for section in piece.sections:
        clock = _clock(piece, section, is_last=section is piece.sections[-1]) + start
        for player, line in section.lines.items():
            notes = _play(player, list(read_line(line, piece.metre)), clock, piece.metre, section.force, rng)
            played.setdefault(player, []).extend(notes)
        start = clock[-1]

    frames = round((start + _TAIL_SECONDS) * RATE)
    dry, sent = np.zeros((2, frames, 2), np.float32)
    for player, notes in played.items():
        part = panned(at_loudness(mix(*notes), -26 + player.level)[:frames], player.pan)
        dry[: len(part)] += part
        sent[: len(part)] += player.echo * part
    fade = np.minimum(1, np.arange(frames)[::-1] / (2 * RATE))[:, np.newaxis]
    return (dry + 0.75 * reverberated(sent, room(rng, 3.2, 7000))[:frames]) * fade


def _clock(piece: Piece, section: Section, *, is_last: bool) -> Wave:
    """Return the second at which each beat falls. A section eases at its end, and the last one slows down."""
    lengths = {line.count("|") + 1 for line in section.lines.values()}
    if len(lengths) != 1:
        raise ValueError(f"The lines of a section have different numbers of bars: {sorted(lengths)}.")
    beats_left = np.arange(lengths.pop() * piece.metre)[::-1]
    slowing = (0.3 if is_last else 0.1) * np.maximum(0, 1 - beats_left / (2 * piece.metre)) ** 2
    return np.r_[0, np.cumsum(60 / piece.tempo * (1 + slowing))]


def _play(
    player: Player, notes: list[Note], clock: Wave, metre: int, force: float, rng: Random
) -> Iterator[tuple[float, Wave]]:
    """Yield each note with its time: a little uneven, and stronger on the downbeat and in the middle of the phrase."""
    beats = np.arange(len(clock))
    for note in notes if player.pedal else _tied(notes, metre):
        last_beat = max(note.beat + note.beats, (note.beat // metre + 1) * metre if player.pedal else 0)
        start, end = np.interp((note.beat, last_beat), beats, clock)
        phrasing = 0.85 + 0.2 * np.sin(np.pi * note.beat / beats[-1]) + 0.06 * (note.beat % metre == 0)
        strength = force * phrasing * rng.uniform(0.94, 1.06)
        yield start + rng.uniform(-0.012, 0.012), player.instrument(rng, hertz(note.key), end - start, strength)


def _tied(notes: list[Note], metre: int) -> list[Note]:
    """Join a note that fills its bar to the same note filling the next, so that a common tone is held."""
    tied: list[Note] = []
    ending: dict[tuple[int, float], int] = {}
    for note in notes:
        if note.beats < metre:
            tied.append(note)
            continue
        index = ending.get((note.key, note.beat), len(tied))
        if index == len(tied):
            tied.append(note)
        else:
            tied[index] = tied[index]._replace(beats=tied[index].beats + metre)
        ending[note.key, note.beat + metre] = index
    return tied
