import time

import pytest

from game.content.sides import Side
from game.match import LocalMatch, Players
from game.tiled.listing import built_in_chapters
from game.ui.honours import Honours
from game.ui.network.host import HostNewScreen
from game.ui.screens.book import built_in
from game.ui.screens.book.built_in import BookScreen
from game.workshop.library import MapLibrary
from tests.tiled.sketch import armies, battle

AWARDS = 'medal soviet "Held {it}"; medal german "Came back"; win soviet'


@pytest.fixture
def mill(user_folders):  # noqa: ARG001
    """One of the player's own maps, which the Soviets win as its one turn ends, with a medal for each side."""
    MapLibrary().folder.mkdir(parents=True)
    sketch = battle().set(title="The Mill", turns=1, date="3 October 1942", place="By the river", minutes=5)
    sketch.add("event", "a1", when="turn ends", do=AWARDS)
    sketch.add("event", "a1", when="turn 1", do='medal german "Hidden"', secret=True, **{"if": "german losses > 5"})
    return sketch.write(MapLibrary().folder)


def await_details(ui):
    book, deadline = ui.screen, time.monotonic() + 120
    while book.chosen not in book.details:
        assert time.monotonic() < deadline
        book.fetch_details()
        time.sleep(0.02)


def fight(app, source, players):
    play_out(app, LocalMatch.new(source, players, seed=1))


def play_out(app, match):
    app.play(match)
    while side := match.to_act:
        match.play(match.view(side).actions()[-1]) if side in match.sides else match.play_computer()
    app.flow.finished()


@pytest.mark.usefixtures("app")
def test_the_book_is_shown_before_any_map_is_read_and_the_chosen_picture_comes_first(ui, monkeypatch):
    monkeypatch.setattr(built_in, "_details", {})
    ui.click("battles", settle=False)
    ui.window.advance(0.1)
    assert ui.shows("The Outfall")
    assert ui.screen.details == {}
    await_details(ui)
    assert list(ui.screen.details) == [ui.screen.chosen]
    assert len(ui.screen.details[ui.screen.chosen].picture.getcolors(2**24)) > 1000


def test_a_newcomer_is_led_to_the_shortest_battle_and_can_start_it_by_keyboard(ui, app):
    ui.choose("battles")
    chosen = ui.screen.chosen
    singles = [chapter.first for chapter in built_in_chapters() if not chapter.is_campaign]
    assert chosen.terms.minutes == min(each.terms.minutes for each in singles)
    assert ui.shows("A good first battle")
    ui.press(*["Up"] * 20, "Down")
    assert ui.screen.chosen == ui.screen.battles[1]
    ui.press("Esc")
    ui.choose("battles")
    ui.press("Enter", "Enter")
    assert app.flow.title == chosen.title


@pytest.mark.parametrize(
    ("row", "button", "title", "goes_on"),
    [
        (0, "onward", "Part 1", True),
        (0, "alone", "Part 1", False),
        (1, "onward", "Part 1", True),
        (1, "alone", "Part 2", False),
    ],
)
def test_a_campaign_is_played_whole_or_one_battle_alone(ui, app, row, button, title, goes_on):
    chapter = next(each for each in built_in_chapters() if each.title == "Rattenkrieg")
    for target in ("battles", f"battle.{chapter.battles[row].source}", button, "Start"):
        ui.click(target)
    assert title in app.flow.title
    app.flow.concede(Side.SOVIET)
    assert app.flow.match.in_interval is goes_on


@pytest.mark.usefixtures("app")
def test_one_battle_alone_can_be_set_up_for_a_network(ui):
    for target in ("battles", "battle.rattenkrieg", "alone", "host"):
        ui.click(target)
    assert isinstance(ui.screen, HostNewScreen)
    assert "Part 1" in ui.find("heading").label
    assert ui.screen.load().later == ()


def test_a_part_with_only_survivors_says_why_it_cannot_be_played_alone(ui, app):
    folder = MapLibrary().folder
    folder.mkdir(parents=True)
    first = armies().set(next="two.tmx", carry_survivors=True).write(folder, "one.tmx")
    armies(soviet="").write(folder, "two.tmx")
    for target in ("own_maps", f"battle.{first}.1"):
        ui.click(target)
    await_details(ui)
    ui.click("alone")
    assert ui.shows("fought by the survivors")
    assert app.flow is None


def test_a_medal_is_celebrated_once_for_each_level_and_kept_for_people_only(ui, app, mill):
    for level, is_new in (("conscript", True), ("conscript", False), ("veteran", True)):
        fight(app, mill, Players(german=level))
        assert bool(ui.find("new_medal")) is is_new
        assert ui.clipped() == []
    ui.click("replay")
    app.show_menu()
    honours = Honours(app.results.read_all()[0])
    assert honours.medals("The Mill", Side.SOVIET) == {"Held {it}": ["conscript", "veteran"]}
    assert honours.medals("The Mill", Side.GERMAN) == {}
    ui.click("own_maps")
    await_details(ui)
    for words in (
        "3 October 1942 · By the river",
        "2 wins against the conscript",
        "1 win against the veteran",
        "Earned against the veteran, the conscript",
        "Came back",
    ):
        assert ui.shows(words)
    assert not ui.shows("Hidden")


def test_two_people_at_one_screen_each_keep_their_medals(app, mill):
    fight(app, mill, Players())
    honours = Honours(app.results.read_all()[0])
    assert honours.medals("The Mill", Side.GERMAN) == {"Came back": ["human"]}
    assert [honours.wins("The Mill", side, "human") for side in Side] == [1, 0]


def test_the_other_side_is_one_click_away_and_the_result_leads_back_to_the_book(ui, app):
    app.set_up("outfall")
    for button in ("swap", "Start"):
        ui.click(button)
    assert ui.shows("You command the Germans")
    app.flow.concede(Side.GERMAN)
    ui.click("battles")
    assert (type(ui.screen), app.flow) == (BookScreen, None)


def test_a_second_ending_of_one_game_earns_nothing_and_says_so(ui, app, mill, tmp_path):
    app.play(LocalMatch.new(mill, Players(german="conscript"), seed=1))
    app.flow.match.save(tmp_path / "start.save")
    app.flow.concede(Side.SOVIET)
    play_out(app, LocalMatch.load(tmp_path / "start.save"))
    assert ui.shows("first result")
    assert ui.find("new_medal") is None
    assert not Honours(app.results.read_all()[0]).has_won("The Mill")


def test_a_damaged_result_is_pointed_out_and_the_rest_still_count(ui, app):
    app.play(LocalMatch.new("outfall", Players(), seed=1))
    app.flow.concede(Side.SOVIET)
    (app.results.folder / "torn.json").write_text("{")
    app.show_menu()
    ui.click("battles")
    assert isinstance(ui.screen, BookScreen)
    ui.click("battle.outfall")
    assert ui.shows("1 win against a friend")
    ui.click("damaged")
    assert ui.shows("torn.json cannot be read")
