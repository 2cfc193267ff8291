"""What the screens show of a map's own briefings, content, branches and survivors."""

import pytest

from game import Game
from game.content.sides import Side
from game.match import LocalMatch, Players
from tests.tiled.sketch import armies, battle


@pytest.fixture
def campaign(tmp_path):
    (tmp_path / "own.toml").write_text("[units.sailor]\nlike = 'rifle'\nname = 'F2 *sailors* {0}'")
    for winner in Side:
        armies().set(title=f"After a {winner} win").write(tmp_path, f"{winner}.tmx")
    first = battle().set(soviet_briefing="Land.", german_briefing="Wait.", soviet_debriefing="Ashore.")
    first.set(content="own.toml", carry_survivors=True, next_if_soviet="soviet.tmx", next_if_german="german.tmx")
    return first.unit("b2", "pavlov", kind="sailor").write(tmp_path)


def test_two_players_at_one_screen_each_open_their_own_briefing(ui, app, campaign):
    app.play(LocalMatch(Game.new(campaign), Players()))
    assert not ui.shows("Land.")
    ui.click("reader.soviet")
    assert (ui.shows("Land."), ui.shows("Wait.")) == (True, False)


def test_the_rules_open_at_the_maps_own_units_with_their_names_as_text(ui, app, campaign):
    app.play(LocalMatch(Game.new(campaign), Players()))
    app.flow.open_rules()
    assert ui.shows("F2 *sailors* {0}")


def test_the_debriefing_and_the_survivors_lead_to_the_winners_branch(ui, app, campaign):
    app.play(LocalMatch(Game.new(campaign), Players()))
    app.flow.concede(Side.GERMAN)
    assert ui.shows("Ashore.")
    ui.click("Continue")
    assert ui.shows("F2 *sailors* {0} pavlov")
    ui.click("Next battle")
    assert app.flow.title == "After a soviet win"
