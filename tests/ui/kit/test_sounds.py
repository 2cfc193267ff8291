import wave
from types import SimpleNamespace

from game.resources import ASSETS
from game.settings import Settings
from game.ui.kit import sounds
from game.ui.kit.sounds import BATTLE_SOUNDS, INTERFACE_SOUNDS, Sounds


def seconds(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        return file.getnframes() / file.getframerate()


def test_every_sound_plays_with_no_sound_device_and_rings_longer_below_ground():
    player = Sounds(Settings)
    for name in BATTLE_SOUNDS + INTERFACE_SOUNDS:
        player.play(name)
        player.play(name, underground=True)
    assert all(seconds(f"{name}_below") > seconds(name) for name in BATTLE_SOUNDS)


def test_the_volumes_multiply_and_silence_plays_nothing(monkeypatch):
    played = {}
    monkeypatch.setattr(
        sounds, "_load", lambda name: SimpleNamespace(play=lambda: played.setdefault(name, SimpleNamespace()))
    )
    player = Sounds(lambda: Settings(volume=0.5, battle_volume=0.5, interface_volume=0))
    player.play("rifle", underground=True)
    player.play("click")
    assert played == {"rifle_below": SimpleNamespace(volume=0.25)}
