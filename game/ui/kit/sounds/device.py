"""Sends sound to the device through pyglet.

soundfile does the decoding, because pyglet has no compressed format that it can read on every system.
"""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import soundfile
from pyglet import media
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.codecs.base import StaticMemorySource
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.player_worker_thread import PlayerWorkerThread

from game.ui.kit.sounds.catalogue import RATE, Mix
from game.ui.kit.sounds.mixer import Block, Mixer

# pyglet keeps sound in step with video by dropping or repeating samples, which clicks in music. There is no video.
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e9
# Its audio thread would wake fifty times a second to top up buffers that last nearly a second.
PlayerWorkerThread._nap_time = 0.1

_MONO, _STEREO = AudioFormat(1, 16, RATE), AudioFormat(2, 16, RATE)
_SHORTEST_EFFECT_BYTES = _MONO.timestamp_to_bytes_aligned(AbstractAudioPlayer.audio_buffer_length)


class Device:
    """The sound device: any number of effects, over one stream of music and ambience."""

    def __init__(self) -> None:
        self._mixer = Mixer(Random())
        self._stream: media.Player | None = None

    def play_effect(self, path: Path, volume: float) -> None:
        # The volume goes into the samples: set on the player, it would come too late for the start of the sound.
        samples = _pcm(_decoded(path) * volume)
        # PulseAudio never starts, or closes, a sound too short to fill its buffer.
        _Effect(samples.ljust(_SHORTEST_EFFECT_BYTES, b"\0"), _MONO).play()

    def play_mix(self, mix: Mix) -> None:
        """Fade to `mix`. The stream is closed while there is nothing to hear."""
        self._mixer.mix = mix
        if mix.is_audible and not self._stream:
            self._stream = _MixerSource(self._mixer).play()
        elif self._stream and not mix.is_audible:
            self._stream.next_source()
            self._stream = None


class _Effect(StaticMemorySource):
    def get_queue_source(self) -> "_Effect":
        return self


class _MixerSource(media.StreamingSource):
    def __init__(self, mixer: Mixer) -> None:
        self.audio_format = _STEREO  # type: ignore[assignment]
        self._mixer = mixer

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData:  # noqa: ARG002
        samples = _pcm(self._mixer.next_block())
        return AudioData(samples, len(samples))

    def seek(self, timestamp: float) -> None:
        """Do nothing: pyglet rewinds a source when it has finished with it."""


@cache
def _decoded(path: Path) -> Block:
    samples: Block = soundfile.read(path, dtype="float32")[0]
    return samples


def _pcm(samples: Block) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes()
