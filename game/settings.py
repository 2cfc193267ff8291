"""The player's settings, and the file that keeps them."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from game.commands import USUAL_KEYS
from game.saves import files, hand_edits
from game.saves.hand_edits import Names, TypingMistake, quoted
from game.text import say

VERSION = 1
LARGEST_FILE = 100_000
RANGES: dict[str, tuple[float, float]] = {
    "text_size": (100, 200),
    "animation_speed": (0.5, 4),
    "sewer_brightness": (0.5, 2),
    "volume": (0, 1),
    "music_volume": (0, 1),
    "ambience_volume": (0, 1),
    "battle_volume": (0, 1),
    "interface_volume": (0, 1),
}
MODIFIERS = ("Ctrl", "Alt", "Shift")
NAMED_KEYS = (
    "Left", "Right", "Up", "Down", "Home", "End", "PageUp", "PageDown", "Insert", "Delete", "Backspace", "Tab", "Space",
    "Enter", "Esc", *(f"F{number}" for number in range(1, 13)),
)  # fmt: skip
PRINTED_KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-=[];',./\\`"

_MOST_FAULTS_SHOWN = 8
_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_MODIFIER_NAMES = Names(
    MODIFIERS, {"Control": "Ctrl", "Strg": "Ctrl", "Command": "Ctrl", "Cmd": "Ctrl", "Option": "Alt"}
)
_KEY_NAMES = Names(
    NAMED_KEYS,
    {
        "Escape": "Esc", "Return": "Enter", "Del": "Delete", "Ins": "Insert", "PgUp": "PageUp", "PgDn": "PageDown",
        "Spacebar": "Space", **{f"{way} arrow": way for way in ("Left", "Right", "Up", "Down")},
    },
)  # fmt: skip


@dataclass(frozen=True)
class Settings:
    """What the player can change on the settings screen."""

    text_size: float = 100
    """In per cent."""
    reduced_motion: bool = False
    animation_speed: float = 1
    sewer_brightness: float = 1
    side_by_side: bool = True
    """Whether a battle opens with its levels side by side, where there is room. It is set on the battle screen."""
    full_screen: bool = False
    auto_end_phases: bool = True
    always_confirm: bool = False
    volume: float = 0.8
    music_volume: float = 0.7
    ambience_volume: float = 0.8
    battle_volume: float = 1
    interface_volume: float = 0.6
    player_name: str = ""
    """For games over a network. It is set on the screens that host and join."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """Only the commands whose key the player has changed."""


class SettingsFile:
    """The settings on disk. What cannot be used falls back on the default, and `problem` says so."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_config_path("rattenkrieg", appauthor=False) / "settings.json"
        self.settings = Settings()
        self.problem: str | None = None
        try:
            stored, faults = _read(self.path)
        except OSError as error:
            self.problem = say("settings.unreadable", path=self.path, cause=error.strerror)
            return
        self.settings = stored or Settings()
        if faults:
            if len(faults) > _MOST_FAULTS_SHOWN + 1:
                faults[_MOST_FAULTS_SHOWN:] = [say("settings.fault.more", count=len(faults) - _MOST_FAULTS_SHOWN)]
            message = "settings.broken" if stored else "settings.unparsed"
            self.problem = say(message, faults="\n".join(faults), path=self.path, spare=self._spare_path().name)
        # A file that gave nothing stays in place, so that mending one comma brings everything back.
        if faults and stored:
            # A folder that cannot be written is reported when the player next changes a setting.
            with suppress(OSError):
                self.save(stored)

    def save(self, settings: Settings) -> None:
        """Write what has changed since the last call, keeping what another window or an editor has changed."""
        stored, faults = _read(self.path)
        before = asdict(self.settings)
        changes = {name: value for name, value in asdict(settings).items() if value != before[name]}
        merged = replace(stored, **changes) if stored else settings
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if faults:
            files.replace(self.path, self._spare_path())
        text = json.dumps({"version": VERSION, **asdict(merged)}, indent=2) + "\n"
        files.write_atomically(self.path.resolve(), text.encode())
        self.settings = settings

    def _spare_path(self) -> Path:
        number = 1
        while (spare := self.path.with_name(f"settings-broken-{number}.json")).exists():
            number += 1
        return spare


def _read(path: Path) -> tuple[Settings | None, list[str]]:
    """Return the settings that can be used, if the file holds any, and a sentence for each mistake in it."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            return None, [say("settings.fault.too_large")]
        pairs = hand_edits.parse(path.read_bytes())
    except FileNotFoundError:
        return None, []
    except TypingMistake as mistake:
        return None, [str(mistake)]
    if not isinstance(pairs, tuple):
        return None, [say("settings.fault.foreign")]
    faults: list[str] = []
    values: dict[str, Any] = {}
    names = Names(["version", *(setting.name for setting in fields(Settings))])
    for name, value in _entries(pairs, names, "settings.fault.unknown", faults):
        try:
            values[name] = _keys(value, faults) if name == "keys" else _value(name, value)
        except TypingMistake as mistake:
            faults.append(str(mistake))
    values.pop("version", None)
    # Files from before there was music have only these two, and a player who silenced both wants silence.
    if values.get("battle_volume") == values.get("interface_volume") == 0:
        values = {"music_volume": 0, "ambience_volume": 0} | values
    return Settings(**values), faults


def _entries(
    pairs: tuple[tuple[str, object], ...], names: Names, unknown: str, faults: list[str]
) -> Iterator[tuple[str, object]]:
    """Yield each known name once, with its last value, and add the rest to `faults`."""
    found: dict[str, object] = {}
    for typed, value in pairs:
        if (name := names.find(typed)) is None:
            faults.append(say(unknown, name=quoted(typed), hint=names.hint(typed)))
            continue
        if name in found and found[name] != value:
            faults.append(say("saves.typed.twice", name=name))
        found[name] = value
    yield from found.items()


def _value(name: str, value: object) -> float | bool | str:
    if name == "version":
        if hand_edits.number(value) != VERSION:
            raise TypingMistake(say("settings.fault.version", version=quoted(value), known=VERSION))
        return VERSION
    if name == "player_name":
        if not isinstance(value, str):
            raise TypingMistake(say("settings.fault.text", name=name))
        return value
    if name in RANGES:
        low, high = RANGES[name]
        is_per_cent = isinstance(value, str) and value.rstrip().endswith("%")
        number = hand_edits.number(str(value).rstrip("% ") if is_per_cent else value)
        if number and is_per_cent and name != "text_size":
            number /= 100
        if number is None or not low <= number <= high:
            raise TypingMistake(say("settings.fault.range", name=name, low=low, high=high))
        return number
    if (switch := _SWITCHES.get(quoted(value).strip().casefold())) is None:
        raise TypingMistake(say("settings.fault.switch", name=name))
    return switch


def _keys(pairs: object, faults: list[str]) -> dict[str, str]:
    """Return each command's key, and add those that cannot be used to `faults`."""
    if not isinstance(pairs, tuple):
        raise TypingMistake(say("settings.fault.keys"))
    commands = Names(USUAL_KEYS, {say(f"commands.{command}"): command for command in USUAL_KEYS})
    keys: dict[str, str] = {}
    for command, typed in _entries(pairs, commands, "settings.fault.command", faults):
        key = _key_name("" if typed is None else quoted(typed))
        holder = next((other for other in keys if key and keys[other] == key), None)
        if key is None:
            faults.append(say("settings.fault.key", key=quoted(typed), command=command))
        elif holder:
            faults.append(say("settings.fault.key_taken", key=key, first=holder, second=command))
        else:
            keys[command] = key
    return keys


def _key_name(typed: str) -> str | None:
    """Return `Ctrl+Shift+Z` for `shift + control + z`, an empty name for no key, or None if there is no such key."""
    if typed.strip().casefold() in ("", "none"):
        return ""
    held, rest = set(), typed.strip()
    while (found := re.fullmatch(r"(\w+)\s*[-+ ]\s*(\S.*)", rest)) and (modifier := _MODIFIER_NAMES.find(found[1])):
        held.add(modifier)
        rest = found[2]
    printed = "=" if rest == "+" else rest.upper()
    key = printed if len(printed) == 1 and printed in PRINTED_KEYS else rest[0].isalpha() and _KEY_NAMES.find(rest)
    return "+".join([*(name for name in MODIFIERS if name in held), key]) if key else None
