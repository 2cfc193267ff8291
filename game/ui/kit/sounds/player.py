"""What the screens call to be heard."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from pyglet import clock

from game.settings import Settings
from game.ui.kit.sounds.catalogue import BATTLE_EFFECTS, INTERFACE_EFFECTS, TAKES, Mix, effect_file
from game.ui.kit.sounds.shuffle import shuffled_forever

if TYPE_CHECKING:
    from game.ui.kit.sounds.device import Device

_START_DELAY = 0.25
"""Seconds before music or ambience starts from silence, so that the screen is drawn first."""


class Sounds:
    """Plays effects, music and ambience at the volumes in the settings. With no sound device it does nothing."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._takes = {name: shuffled_forever(range(TAKES), Random()) for name in BATTLE_EFFECTS + INTERFACE_EFFECTS}
        self._mix = Mix()
        self._is_streaming = False

    @property
    def mix(self) -> Mix:
        """The music and ambience that were last asked for."""
        return self._mix

    def play(self, effect: str, underground: bool = False) -> None:
        """Play another take of an effect than last time. Those of battle echo underground."""
        settings, takes = self._settings(), self._takes[effect]
        volume = settings.volume * (settings.battle_volume if effect in BATTLE_EFFECTS else settings.interface_volume)
        if volume and self._device:
            self._device.play_effect(effect_file(effect, next(takes), underground=underground), volume)

    def set_background(self, music: str | None, ambience: str | None) -> None:
        """Fade to a playlist and an ambience, at the settings' present volumes. Repeating a call changes nothing."""
        settings = self._settings()
        mix = Mix(music, ambience, settings.volume * settings.music_volume, settings.volume * settings.ambience_volume)
        if mix == self._mix:
            return
        self._mix = mix
        clock.unschedule(self._send_mix)
        if self._is_streaming:
            self._send_mix()
        elif mix.is_audible:
            clock.schedule_once(self._send_mix, _START_DELAY)

    def stop_background(self) -> None:
        self.set_background(None, None)

    def _send_mix(self, _seconds: float = 0) -> None:
        if self._device:
            self._device.play_mix(self._mix)
            self._is_streaming = self._mix.is_audible

    @cached_property
    def _device(self) -> "Device | None":
        return _open_device()


def _open_device() -> "Device | None":
    # These wait for the first sound: pyglet.media needs a display, and the decoder takes time to load.
    from pyglet.media.drivers import get_audio_driver
    from pyglet.media.drivers.silent.adaptation import SilentDriver

    if isinstance(get_audio_driver(), SilentDriver):  # type: ignore[no-untyped-call]
        return None
    from game.ui.kit.sounds.device import Device

    return Device()
