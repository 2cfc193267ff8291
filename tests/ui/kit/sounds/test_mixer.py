from itertools import islice, pairwise
from random import Random

import numpy as np
import pytest
import soundfile

from game.ui.kit.sounds import catalogue
from game.ui.kit.sounds.catalogue import PLAYLISTS, RATE, Mix, ambience_file, music_file
from game.ui.kit.sounds.mixer import BLOCK, FADE_SECONDS, Mixer
from game.ui.kit.sounds.shuffle import shuffled_forever

PIECES = [piece for playlist in PLAYLISTS.values() for piece in playlist.pieces]


@pytest.fixture
def mixer():
    return Mixer(Random(1))


def listen(mixer, seconds, *mix):
    mixer.mix = Mix(*mix)
    return np.concatenate([mixer.next_block() for _ in range(round(seconds * RATE / BLOCK))])


@pytest.fixture
def opened(monkeypatch):
    """Replace every file with a second of 1 in one channel, the right for the sewer, and list those that are read."""
    names = []

    def blocks(path, *_arguments, **_options):
        names.append(path.stem)
        yield from [np.tile(np.float32([0, 1] if path.stem == "sewer" else [1, 0]), (BLOCK, 1))] * (RATE // BLOCK)

    monkeypatch.setattr(soundfile, "blocks", blocks)
    return names


@pytest.mark.usefixtures("opened")
def test_ambiences_crossfade_smoothly_at_an_even_power(mixer):
    listen(mixer, 2, None, "street", 0, 0.5)
    heard = listen(mixer, FADE_SECONDS, None, "sewer", 0, 0.5)
    assert [*heard[0], *heard[-1]] == pytest.approx([0.5, 0, 0, 0.5])
    assert np.linalg.norm(heard, axis=1) == pytest.approx(0.5, abs=0.01)
    assert np.abs(np.diff(heard, axis=0)).max() < 1e-4


def test_nothing_is_decoded_at_volume_0_or_once_it_has_faded_out(mixer, opened):
    assert not listen(mixer, 3, "menu", "street", 0, 0).any()
    assert opened == []
    listen(mixer, 2, None, "street", 0, 1)
    listen(mixer, 2, None, "sewer", 0, 1)
    opened.clear()
    listen(mixer, 5, None, "sewer", 0, 1)
    assert set(opened) == {"sewer"}


def test_a_battle_plays_every_piece_with_silence_between(mixer, opened):
    playlist = PLAYLISTS["battle"]
    mixer.mix = Mix("battle", None, 1)
    sounding = [bool(mixer.next_block().any()) for _ in range(4 * 90 * RATE // BLOCK)]
    assert sorted(opened[:4]) == sorted(playlist.pieces)
    changes = np.flatnonzero(np.diff(sounding)) * BLOCK / RATE
    assert all(playlist.rest[0] <= rest <= playlist.rest[1] for rest in np.diff(changes)[1::2])


def test_an_ending_plays_once_and_again_after_the_next_battle(mixer, opened):
    listen(mixer, 20, "defeat", None, 1)
    assert opened == ["defeat"]
    listen(mixer, 2, "battle", None, 1)
    listen(mixer, 5, "defeat", None, 1)
    assert opened == ["defeat", "defeat"]


def test_an_ambience_loops_without_a_sample_gained_or_lost(mixer):
    loop = soundfile.read(ambience_file("sewer"), dtype="float32")[0]
    heard = listen(mixer, len(loop) / RATE + 1, None, "sewer", 0, 1)
    assert np.array_equal(heard[-2 * RATE :], np.concatenate((loop[-RATE:], loop[:RATE])))


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_shuffle_uses_every_item_equally_and_none_twice_running(count):
    order = list(islice(shuffled_forever(range(count), Random(1)), 200 * count))
    assert all(first != second for first, second in pairwise(order))
    assert all(order.count(item) == 200 for item in range(count))


def test_the_files_are_those_of_the_catalogue_in_the_form_that_is_played():
    effects = {
        catalogue.effect_file(name, take, underground=below)
        for name in catalogue.BATTLE_EFFECTS + catalogue.INTERFACE_EFFECTS
        for take in range(catalogue.TAKES)
        for below in (False, True)
    }
    loops, pieces = set(map(ambience_file, catalogue.AMBIENCES)), set(map(music_file, PIECES))
    files = {path: soundfile.info(path) for path in catalogue.FOLDER.rglob("*.ogg")}
    assert set(files) == effects | loops | pieces
    assert all((info.samplerate, info.channels) == (RATE, 1 if path in effects else 2) for path, info in files.items())
    assert all(files[path].frames % BLOCK == 0 for path in loops)
    assert sum(files[path].duration for path in pieces) > 5 * 60
    assert sum(path.stat().st_size for path in files) < 8_000_000
