"""A position in play, for tests that read like an account of a game."""

from game.content.sides import Side
from tools.positions import game_from, in_full


class Table:
    """Wherever it takes an action or a place, `:c4` is on the first level."""

    def __init__(self, position, *, seed=1):
        self.game = game_from(position, seed=seed)
        self.grid = self.game.view(None).board.grid

    def in_full(self, text):
        return in_full(text, self.grid.levels[0])

    def place(self, name):
        return self.grid.place_named(self.in_full(name))

    def play(self, *actions):
        """Their events, each as its actor knows it."""
        return [event for action in actions for event in self.game.play(self.in_full(action))]

    def pass_to(self, turn=None, phase="orders"):
        """Play `done` for both sides until then, or to the end."""
        while self.game.result is None and (self.view.turn, self.view.phase) != (turn, phase):
            self.game.play("done")

    @property
    def view(self):
        """The acting side's."""
        return self.game.view(self.game.to_act)

    def unit(self, unit_id):
        """As its owner knows it."""
        return self.game.view(Side.SOVIET if unit_id.startswith("s") else Side.GERMAN).units[unit_id]

    def preview(self, action):
        return self.view.preview(self.in_full(action))

    def actions(self):
        return [str(action) for action in self.game.actions()]
