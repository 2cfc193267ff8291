"""A match whose dice are loaded and whose enemy follows a script. It is never autosaved."""

from game.ai.player import Choice
from game.ai.roster import LEVELS
from game.api import Game, playthrough_of
from game.lessons.course import Lesson
from game.lessons.script import Prompt, Script
from game.match import Match, Seats, Step
from game.match.moment import Moment
from game.match.undo import History
from game.rules.actions import Action, Verb, read_action
from game.text import has_text, say

_SEATS = Seats(german=LEVELS[0], hatch_rolls=False)
"""The computer has the seat, but is never asked."""


class LessonMatch(Match):
    """Its place in the script follows from the length of its log, so undo and redo need no help."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.script = lesson, Script.of(lesson)
        game = Game.new(lesson.map, seed=0, dice=self.script.dice)
        super().__init__(_SEATS, History(Moment.of(playthrough_of(game))))
        self._read: set[Prompt] = set()

    @property
    def prompt(self) -> Prompt | None:
        """The first that is not done with, its answers included. None at the end of the lesson."""
        actions = 0
        for prompt in self.script.prompts:
            actions += len(prompt.actions)
            if actions > self._played or not (prompt.do or prompt in self._read):
                return prompt
        return None

    def read_on(self) -> None:
        """Past a prompt that asks for no action."""
        if (prompt := self.prompt) and not prompt.do:
            self._read.add(prompt)

    def objection(self, action: Action) -> str | None:
        """Why that would spoil the lesson."""
        prompt = self.prompt
        if prompt is None or prompt.do is None:
            return say("tutorial.astray.reading")
        if prompt.accepts(action):
            return None
        particular = f"lessons.{self.lesson.name}.{prompt.name}.astray"
        return say(particular if has_text(particular) else "tutorial.astray.acting")

    def poll(self) -> Step | None:
        return self.play_computer() if self.computer_to_act else None

    def play_computer(self) -> Step:
        return self._obey(Choice(self.script.actions[self._played]))

    def suggest(self) -> Choice:
        prompt = self.prompt
        if prompt and prompt.do:
            return Choice(read_action(prompt.do), say("tutorial.suggested"))
        return Choice(Action(Verb.DONE), say("tutorial.astray.reading"))

    def take_back(self, unit: str) -> None:
        """With the tokens laid after it, since they would otherwise change their numbers."""
        while self.view(self.to_act).units[unit].order is not None:
            self.undo()

    @property
    def _played(self) -> int:
        return len(self._now.part.log) - 1
