"""Plays each feature's `.cases` file, and then again with that feature taken out, as the control.

Besides the checks of tests/support/cases.py there are these, where ACTION must be legal:

    warns ACTION = part of a caveat     nothing warns of ACTION     costs ACTION = points     price ACTION = points
    counts ACTION = modifier            lands ACTION = lowest die   works = KIND PLACE, KIND PLACE
    SIDE never heard SENTENCE           undoable ACTION             final ACTION = why undo stops
"""

from pathlib import Path

import pytest

from game import Game
from game.content.sides import Side
from game.host.undo import UndoHistory
from game.rules.actions import read_action
from game.rules.config import BattleConfig
from game.rules.feature import FEATURES, OPTIONS
from tests.support.cases import FAILURES, CaseTable, cases_in
from tools.soak.invariants import state_of

CASES = cases_in(Path(__file__).parent)
SWITCHED = {name for name, feature in FEATURES.items() if feature.when or name in OPTIONS} - {"objectives", "primary"}
"""The features that only some games have. Those two share victory.cases, since no game ends without one of them."""


class FeatureTable(CaseTable):
    def _warns(self, action, wanted):
        assert wanted in " ".join(map(str, self._legal(action).caveats))

    def _nothing(self, rest, _):
        assert self._legal(rest.removeprefix("warns of ")).caveats == ()

    def _costs(self, action, wanted):
        preview = self._legal(action)
        assert preview.cost == int(wanted) == len(preview.route) + sum(preview.tolls) + (preview.duel is not None)

    def _price(self, action, wanted):
        assert self._legal(action).price == int(wanted)

    def _lands(self, action, wanted):
        assert self._legal(action).lands_on == int(wanted)

    def _counts(self, action, wanted):
        preview = self._legal(action)
        theirs = preview.check.defence if preview.check else preview.duel.defender.modifiers
        assert wanted in map(str, preview.modifiers + theirs)

    def _works(self, _, wanted):
        works = self.game.view(None).to_dict()["works"]
        assert ", ".join(f"{work['kind']} {work['square']}" for work in works) == wanted

    def _check_side(self, side, how, subject, wanted):
        if how == "never":
            assert subject.removeprefix("heard ") not in "\n".join(map(str, self.game.view(side).events))
        else:
            super()._check_side(side, how, subject, wanted)

    def _undoable(self, action, _):
        assert self._stop(action) is None

    def _final(self, action, wanted):
        assert self._stop(action) == wanted

    def _stop(self, action):
        game = self.game.copy()
        history = UndoHistory(game, apart=False)
        history.note(game.state.apply(read_action(action)))
        return history.limit


class ReloadingTable(FeatureTable):
    """After every action it goes on from a save, and sees that a game guessed from each view fits that view."""

    def __init__(self, position, path):
        super().__init__(position)
        self._path = path

    def play(self, *actions):
        events = super().play(*actions)
        before = state_of(self.game)
        self.game.save(self._path)
        self.game = Game.load(self._path)
        assert state_of(self.game) == before
        for view in map(self.game.view, (*Side, None)):
            guessed = Game.from_view(view, seed=1).view(view.side)
            assert (guessed.to_dict(), guessed.actions()) == (view.to_dict(), view.actions())
        return events


@pytest.mark.parametrize("title", CASES)
def test_case(title, tmp_path):
    position, checks = CASES[title]
    ReloadingTable(position, tmp_path / "case.save").check_all(checks)


@pytest.mark.parametrize(
    "title", [title for title in CASES if title.partition(":")[0] in SWITCHED and ": the card " not in title]
)
def test_the_case_fails_without_its_feature(title, monkeypatch):
    """A card that is in a hand works whichever rule put it there."""
    in_play, name = BattleConfig.features.func, title.partition(":")[0]
    monkeypatch.setattr(BattleConfig, "features", property(lambda config: in_play(config) - {name}))
    position, checks = CASES[title]
    table = FeatureTable(position)
    with pytest.raises((*FAILURES, KeyError)):
        table.check_all(checks)


def test_every_feature_that_only_some_games_have_has_cases():
    assert SWITCHED - {title.partition(":")[0] for title in CASES} == {"occult"}
