"""The scores' notation, the instruments' tuning, and that the check of the sounds can fail."""

import numpy as np
import pytest

pytest.importorskip("pedalboard", reason="needs the art extra")

from tools.sounds import check, instruments
from tools.sounds.mastering import at_loudness
from tools.sounds.music import PIECES
from tools.sounds.score import Note, read_line
from tools.sounds.synth import RATE, looping_noise, times
from tools.sounds.targets import targets

STREET = next(target for target in targets() if target.name == "street")


def loop(low=200, high=900):
    wave = looping_noise(np.random.default_rng(1), 2, low, high)
    return at_loudness(np.column_stack((wave, wave)), STREET.lufs)


def faults(wave):
    return "\n".join(check.faults(STREET, check.measure(STREET, wave)))


def test_the_check_passes_a_good_loop_and_names_what_is_wrong_with_a_bad_one():
    assert faults(loop()) == ""
    assert "wrong loudness" in faults(2 * loop())
    assert "may clip" in faults(30 * loop())
    assert "clicks" in faults(loop() + np.linspace(0, 0.03, 2 * RATE)[:, np.newaxis])
    assert "hisses" in faults(loop(high=9000))
    assert "small speaker" in faults(loop(40, 90))
    assert "mono" in faults(loop() * (1, -0.9))


def test_a_delayed_copy_of_a_take_is_alike():
    take = loop()[:, 0]
    assert check.likeness(take, np.pad(take / 2, (500, 0))) > check.MOST_ALIKE > check.likeness(take, take[::-1])


def test_a_line_is_read_and_a_short_bar_is_refused():
    assert list(read_line("r C4+Eb4:2 | F#2:3", 3)) == [Note(1, 2, 60), Note(1, 2, 63), Note(3, 3, 42)]
    with pytest.raises(ValueError, match="has 2 beats, not 3"):
        list(read_line("C4 D4", 3))


@pytest.mark.parametrize("piece", PIECES.values(), ids=PIECES)
def test_every_line_of_a_section_has_the_same_whole_bars(piece):
    for section in piece.sections:
        assert all(list(read_line(line, piece.metre)) for line in section.lines.values())
        assert len({line.count("|") for line in section.lines.values()}) == 1


@pytest.mark.parametrize("name", ["piano", "plucked", "strings", "clarinet", "horn", "accordion"])
def test_an_instrument_is_in_tune(name):
    note = getattr(instruments, name)(np.random.default_rng(1), 220, 2, 0.6)
    spectrum = np.abs(np.fft.rfft(note, len(times(10))))
    assert spectrum[:3300].argmax() / 10 == pytest.approx(220, rel=0.003)
