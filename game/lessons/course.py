"""Which lessons there are, and which of them the player has done."""

from dataclasses import dataclass
from pathlib import Path

from game.resources import MAPS
from game.text import say


@dataclass(frozen=True)
class Lesson:
    """One lesson, known by its map."""

    map: Path
    """`NUMBER_NAME.tmx`."""

    @property
    def number(self) -> int:
        return int(self.map.stem.partition("_")[0])

    @property
    def name(self) -> str:
        return self.map.stem.partition("_")[2]

    @property
    def title(self) -> str:
        return self.say("title")

    @property
    def is_for_part_two(self) -> bool:
        """Whether it gives away the second half of the campaign."""
        return self.name == "detonator"

    @property
    def following(self) -> "Lesson | None":
        return next((lesson for lesson in all_lessons() if lesson.number > self.number), None)

    def say(self, key: str, /, **fields: object) -> str:
        return say(f"lessons.{self.name}.{key}", **fields)


def all_lessons() -> list[Lesson]:
    return sorted(map(Lesson, (MAPS / "lessons").glob("*.tmx")), key=lambda lesson: lesson.number)


class Progress:
    """Which lessons are done. An empty file stands for each, so there is nothing in it to be damaged."""

    def __init__(self, user_folder: Path) -> None:
        self._folder = user_folder / "lessons-done"

    def done(self) -> list[Lesson]:
        names = {path.name for path in self._folder.glob("*")}
        return [lesson for lesson in all_lessons() if lesson.name in names]

    def first_undone(self) -> Lesson | None:
        done = self.done()
        return next((lesson for lesson in all_lessons() if lesson not in done), None)

    def record(self, lesson: Lesson) -> None:
        """Mark a lesson as done. May raise `OSError`."""
        self._folder.mkdir(parents=True, exist_ok=True)
        (self._folder / lesson.name).touch()
