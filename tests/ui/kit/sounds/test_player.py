from itertools import pairwise
from unittest.mock import Mock

import pytest
from pyglet import clock

from game.settings import Settings
from game.ui.kit.sounds import Sounds, player
from game.ui.kit.sounds.catalogue import TAKES, Mix, effect_file

pytestmark = pytest.mark.usefixtures("shared_window")


@pytest.fixture
def device(monkeypatch):
    device = Mock()
    monkeypatch.setattr(player, "_open_device", lambda: device)
    monkeypatch.setattr(clock, "schedule_once", lambda function, delay: function(delay))
    return device


def test_an_effect_has_its_own_volume_and_never_repeats_a_take(device):
    sounds = Sounds(lambda: Settings(volume=0.5, battle_volume=0.5, interface_volume=0))
    for _ in range(40):
        sounds.play("rifle", underground=True)
        sounds.play("click")
    played = [call.args for call in device.play_effect.call_args_list]
    assert set(played) == {(effect_file("rifle", take, underground=True), 0.25) for take in range(TAKES)}
    assert all(first != second for first, second in pairwise(played))


def test_music_and_ambience_have_their_own_volumes(device):
    sounds = Sounds(lambda: Settings(volume=0.5, music_volume=0.5, ambience_volume=1))
    sounds.set_background("battle", "sewer")
    sounds.set_background("battle", "sewer")
    device.play_mix.assert_called_once_with(Mix("battle", "sewer", 0.25, 0.5))


def test_the_device_is_not_opened_at_volume_0(device, monkeypatch):
    monkeypatch.setattr(player, "_open_device", pytest.fail)
    sounds = Sounds(lambda: Settings(volume=0))
    sounds.play("rifle")
    sounds.set_background("battle", "sewer")
    assert not device.mock_calls


def test_a_misspelt_effect_fails_even_in_silence():
    with pytest.raises(KeyError, match="rifel"):
        Sounds(lambda: Settings(volume=0)).play("rifel")


def test_pyglets_silent_driver_counts_as_no_device():
    assert player._open_device() is None


def test_the_stream_runs_only_while_there_is_something_to_hear():
    from game.ui.kit.sounds.device import Device

    device = Device()
    device.play_mix(Mix("menu", None, 1, 1))
    stream = device._stream
    assert stream.playing
    device.play_mix(Mix("menu", None, 0, 1))
    assert not stream.playing
    assert stream.source is None


def test_a_short_effect_is_padded_to_fill_the_buffer_of_pulseaudio(monkeypatch):
    from game.ui.kit.sounds import device

    lengths = []
    monkeypatch.setattr(device._Effect, "play", lambda effect: lengths.append(effect.duration))
    device.Device().play_effect(effect_file("click", 0), 1)
    assert lengths == [pytest.approx(0.9)]


def test_pyglet_still_has_the_settings_that_are_changed():
    from pyglet.media.drivers.base import AbstractAudioPlayer
    from pyglet.media.player_worker_thread import PlayerWorkerThread

    assert "_nap_time" in PlayerWorkerThread.run.__code__.co_names
    assert {"audio_desync_time_minor", "audio_desync_time_critical"} <= {
        *AbstractAudioPlayer.__init__.__code__.co_names
    }
