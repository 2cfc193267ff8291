"""A lesson's script. Its words are in the text, under `lessons.LESSON.PROMPT`."""

import tomllib
from dataclasses import dataclass
from fnmatch import fnmatchcase

from cattrs import Converter

from game.lessons.course import Lesson
from game.rules.actions import Action


@dataclass(frozen=True)
class Prompt:
    """One step of a lesson: something to read, or an action to take and the enemy's answer."""

    name: str
    marks: tuple[str, ...] = ()
    """Units, squares and corners to point at. The first is brought into sight."""
    button: str | None = None
    """The id of a control to point at."""
    do: str | None = None
    """The player's action. Without one, the prompt is only read."""
    also: tuple[str, ...] = ()
    """Other actions that will serve, with `*` for any text."""
    enemy: tuple[str, ...] = ()
    """The actions that answer it."""
    dice: tuple[int, ...] = ()
    """For the action and its answers."""

    @property
    def actions(self) -> tuple[str, ...]:
        return (self.do, *self.enemy) if self.do else ()

    def accepts(self, action: Action) -> bool:
        return self.do is not None and any(fnmatchcase(str(action), wanted) for wanted in (self.do, *self.also))


@dataclass(frozen=True)
class Script:
    """A lesson's prompts, from the TOML file beside its map."""

    prompts: tuple[Prompt, ...]
    seed: int = 0
    """Decides which cards are dealt."""

    @classmethod
    def of(cls, lesson: Lesson) -> "Script":
        data = tomllib.loads(lesson.map.with_suffix(".toml").read_text(encoding="utf-8"))
        return Converter(forbid_extra_keys=True).structure(data, cls)

    @property
    def actions(self) -> list[str]:
        """The actions of both sides, in order."""
        return [action for prompt in self.prompts for action in prompt.actions]

    @property
    def dice(self) -> list[int]:
        return [die for prompt in self.prompts for die in prompt.dice]
