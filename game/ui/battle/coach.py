"""How a lesson is laid over a battle."""

from game.match import Step
from game.rules.actions import Action
from game.ui.battle.board.stamps import Marks
from game.ui.kit import Widget


class Coach:
    """This one says nothing. Subclass it, and give it to `BattleScreen`."""

    def panel(self) -> Widget | None:
        """Shown at the head of the side column. It is asked for at every rebuild."""
        return None

    def instruction(self) -> str | None:
        """Shown under the board, in place of the next thing to do."""
        return None

    def marked(self, marks: Marks) -> Marks:
        """What is marked on the board, with whatever the lesson points at."""
        return marks

    def objection(self, action: Action) -> str | None:  # noqa: ARG002
        """Why the player should not do that just now. The action is then not played."""
        return None

    def played(self, step: Step) -> None:
        """Told of each action, the computer's included, as it is played and before it is shown."""
