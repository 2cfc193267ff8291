"""A match whose dice are loaded and whose enemy follows a script. It is never autosaved."""

from game.ai.roster import LEVELS
from game.api import Game
from game.content.sides import Side
from game.lessons.course import Lesson
from game.lessons.script import Prompt, Script
from game.match import LocalMatch, Players
from game.protocol.messages import Play
from game.rules.actions import Action, Verb, read_action
from game.rules.choice import Choice
from game.text import has_text, say

_PLAYERS = Players(german=LEVELS[0], hatch_rolls=False)
"""The computer has the seat, but is never asked."""


class LessonMatch(LocalMatch):
    """A match that follows a script. Its place follows from the length of its log, so undo needs no help."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.script = lesson, Script.of(lesson)
        game = Game.new(lesson.map, seed=self.script.seed, dice=self.script.dice)
        super().__init__(game, _PLAYERS)
        self._read: set[Prompt] = set()

    @property
    def prompt(self) -> Prompt | None:
        """The first prompt that is not done with, its answers included, or None at the end of the lesson."""
        actions = 0
        for prompt in self.script.prompts:
            actions += len(prompt.actions)
            if actions > self._played or not (prompt.do or prompt in self._read):
                return prompt
        return None

    def read_on(self) -> None:
        """Go past a prompt that asks for no action."""
        if (prompt := self.prompt) and not prompt.do:
            self._read.add(prompt)

    def objection(self, action: Action) -> str | None:
        """Return why an action would spoil the lesson, if it would."""
        prompt = self.prompt
        if prompt is None or prompt.do is None:
            return say("tutorial.astray.reading")
        if prompt.accepts(action):
            return None
        particular = f"lessons.{self.lesson.name}.{prompt.name}.astray"
        return say(particular if has_text(particular) else "tutorial.astray.acting")

    def warm_up(self) -> None:
        """Start no process, since the computer is never asked."""

    def poll(self) -> None:
        if self.is_waiting:
            self.play_computer()

    def play_computer(self) -> None:
        self._request(self._bots[Side.GERMAN], Play(self.script.actions[self._played]))

    def suggest(self) -> Choice:
        prompt = self.prompt
        if prompt and prompt.do:
            return Choice(read_action(prompt.do), say("tutorial.suggested"))
        return Choice(Action(Verb.DONE), say("tutorial.astray.reading"))

    def take_back(self, unit: str) -> None:
        """Take back a unit's token and those laid after it, since they would otherwise change their numbers."""
        while self.view(self.to_act).units[unit].order is not None:
            self.undo()

    @property
    def _played(self) -> int:
        return len(self._host.game.state.log) - 1
