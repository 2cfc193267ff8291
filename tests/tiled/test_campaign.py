import pytest

from game import Game
from game.arena import Contest, play_contest, summarise
from game.content.sides import Side
from game.host.feed import part_info
from game.match import LocalMatch, Players
from game.tiled import check_map, load_scenario
from tests.tiled.sketch import Sketch, armies, battle


def codes(path):
    return [fault.code for fault in check_map(path).faults]


def lost_by(game, side):
    game.play("concede", side=side)
    return game


def fork(folder):
    """The Soviets' win leads to `won` and then `last`, the Germans' straight to `last`, and a draw nowhere."""
    battle().set(title="last", turns=1).write(folder, "last.tmx")
    battle().set(title="won", turns=1, next="last.tmx").write(folder, "won.tmx")
    first = battle().set(title="first", turns=1, next="last.tmx", next_if_soviet="won.tmx", next_if_draw="None")
    return first.write(folder, "start.tmx")


@pytest.mark.parametrize(("loser", "titles"), [("german", ["first", "won", "last"]), ("soviet", ["first", "last"])])
def test_the_result_chooses_the_next_part_through_any_number_of_saves(tmp_path, loser, titles):
    game, played = Game.new(fork(tmp_path).parent), []
    while game:
        played.append(game.view(None).terms.title)
        lost_by(game, loser).save(tmp_path / "game.save")
        game = Game.load(tmp_path / "game.save").next_part()
    assert played == titles


def test_none_ends_the_campaign_for_the_window_too(tmp_path):
    battle().write(tmp_path, "two.tmx")
    path = battle().set(next="two.tmx", next_if_german="none").write(tmp_path)
    for loser, goes_on in ((Side.GERMAN, True), (Side.SOVIET, False)):
        match = LocalMatch(Game.new(path), Players())
        match.concede(loser)
        assert (match.in_interval, match.seed is None) == (goes_on, goes_on)


def test_branches_that_join_are_held_and_saved_once(tmp_path):
    for number in range(16):
        ahead = {"next_if_soviet": 1, "next_if_german": 2, "next_if_draw": 3}
        links = {name: f"{number + step}.tmx" for name, step in ahead.items() if number + step < 16}
        battle().set(title=str(number), **links).write(tmp_path, f"{number}.tmx")
    Game.new(tmp_path).save(tmp_path / "game.save")
    scenario = Game.load(tmp_path / "game.save").state.setup.scenario
    assert scenario == load_scenario(tmp_path)
    assert [part.terms.title for part in scenario.parts] == list(map(str, range(16)))
    assert scenario.following(None).following(Side.GERMAN).terms.title == "5"


def test_a_loop_through_a_branch_is_refused(tmp_path):
    path = fork(tmp_path)
    battle().set(next_if_draw="won.tmx").write(tmp_path, "last.tmx")
    assert codes(path) == ["next_loop"]


def test_simulate_counts_each_map_over_the_games_that_reached_it(tmp_path):
    setup = Game.new(fork(tmp_path), seed=1).state.setup
    games = list(play_contest(Contest(setup, Players("conscript", "conscript"), 12)))
    summary = summarise(games)
    first, won, last = summary["parts"]
    assert [part["title"] for part in summary["parts"]] == ["first", "won", "last"]
    assert (first["games"], won["games"], last["games"]) == (12, first["wins"]["soviet"], 12 - first["draws"])


@pytest.mark.parametrize(("megabytes", "code"), [(0.9, "too_big_to_save"), (1.05, "nearly_too_big_to_save")])
def test_a_campaign_that_would_not_fit_in_a_save_is_reported(tmp_path, monkeypatch, megabytes, code):
    large = {"surface": "/".join(["." * 26] * 99)}
    for name, links in (("one.tmx", {"next": "two.tmx"}), ("two.tmx", {})):
        sketch = Sketch(**large).unit("a1").unit("b1", side="german").add("objective", "c1", "Well")
        sketch.set(briefing="word " * 3000, debriefing="word " * 3000, **links).write(tmp_path, name)
    Game.new(tmp_path).save(save := tmp_path / "game.save")
    saved = len(save.read_text().partition('"scenarios"')[2].partition('"parts"')[0])
    monkeypatch.setattr("game.tiled.save_size.SAVE_MEGABYTES", megabytes * saved / 2**20)
    assert (codes(tmp_path / "one.tmx"), codes(tmp_path / "two.tmx")) == ([code], [])


# A budget and a briefing for each side


@pytest.mark.parametrize("side", Side)
def test_one_side_recruits_while_the_other_is_fixed(tmp_path, side):
    sketch = Sketch(surface="...../...../.....").set(**{f"{side}_budget": 60, f"{side.enemy}_army": "smg"})
    path = sketch.add("zone", "a1-a3", "w").add("zone", "e1-e3", "e").add("objective", "c1", "Well").write(tmp_path)
    game = Game.new(path, seed=1)
    assert (codes(path), game.to_act, game.view(side).army.budget) == ([], side, 60)
    assert game.view(side.enemy).to_dict()["budget"] is None
    game.play("buy car")
    game.play("done")
    assert (game.view(None).phase, len(game.view(None).units)) == ("deploy", 2)


def test_a_seat_is_sent_only_its_own_briefing(tmp_path):
    setup = Game.new(battle().set(briefing="All.", soviet_briefing="Ours.").write(tmp_path)).state.setup
    sent = {viewer: part_info(1, setup, viewer).config.terms for viewer in (*Side, None)}
    assert [terms.briefing_for(Side.SOVIET) for terms in sent.values()] == ["Ours.", "All.", "All."]


def test_the_debriefing_is_the_common_one_and_the_winners(tmp_path):
    terms = load_scenario(battle().set(debriefing="Over.", german_debriefing="Taken.").write(tmp_path)).terms
    assert [terms.debriefing_for(winner) for winner in (*Side, None)] == ["Over.", "Over.\n\nTaken.", "Over."]


# Survivors


def after_part_one(folder, second):
    (folder / "own.toml").write_text("[units.sailor]\nlike = 'rifle'\nname = 'Sailors'")
    first = battle().set(next="two.tmx", carry_survivors=True, content="own.toml", initiative="soviet")
    first.unit("b2", "pavlov", kind="sailor", reduced=True, grenades=2, stars=1, suppressed=1)
    first.unit("b1", "zaitsev", kind="smg", order=1).unit("c1", "konig", side="german", kind="recon")
    second.write(folder, "two.tmx")
    game = Game.new(first.write(folder), dice=[6] * 4)
    game.play("fire zaitsev konig")
    lost_by(game, "german").next_part().save(folder / "game.save")
    return Game.load(folder / "game.save")


def test_survivors_join_the_next_part_as_they_are_under_their_own_names(tmp_path):
    game = after_part_one(tmp_path, armies())
    units = game.view("soviet").units
    assert set(units) == {"pavlov", "zaitsev", "s1", "s2", "g1", "g2"}
    pavlov = units["pavlov"]
    assert (pavlov.name, pavlov.steps, pavlov.stars, pavlov.grenades) == ("Soviet Sailors pavlov", 1, 1, 2)
    assert (pavlov.suppressed, pavlov.reserve, game.view(None).phase) == (0, True, "deploy")


def test_a_named_unit_that_the_next_map_places_is_the_survivor_or_stays_away(tmp_path):
    second = armies().unit("b1", "zaitsev", kind="smg").unit("b2", "konig", side="german", kind="recon").unit("b3")
    units = after_part_one(tmp_path, second).view("soviet").units
    placed = {name: unit.square for name, unit in units.items() if unit.square}
    assert placed == {"zaitsev": "surface:b1", "s2": "surface:b3"}
    assert units["s1"].reserve


def test_survivors_need_somewhere_to_deploy(tmp_path):
    Sketch(surface="...").unit("a1").add("objective", "c1", "Well").write(tmp_path, "two.tmx")
    assert codes(battle().set(next="two.tmx", carry_survivors=True).write(tmp_path)) == ["survivors_need_zones"]


@pytest.mark.parametrize("concealed", [False, True])
def test_a_unit_that_left_by_an_exit_and_the_flags_go_on_to_the_next_part(tmp_path, concealed):
    (tmp_path / "own.toml").write_text("[units.sailor]\nlike = 'smg'")
    scoring = {"when": "turn 1", "if": "flag ashore", "do": 'win soviet "The boats are in."'}
    armies().add("event", "a1", **scoring).write(tmp_path, "two.tmx")
    first = battle().set(next="two.tmx", carry_survivors=True, content="own.toml", initiative="soviet")
    first.line("wall", (2, 0), (2, 3))
    first.unit("b2", "pavlov", kind="sailor", reduced=True, order=1, concealed=concealed)
    first.add("exit", "b3", "Boats", side="soviet")
    first.add("event", "a1", when="pavlov exits", do="set ashore; remove s1")
    game = Game.new(first.write(tmp_path))
    game.play("move pavlov surface:b3 exit")
    (game if game.result else lost_by(game, "german")).save(tmp_path / "game.save")
    game = Game.load(tmp_path / "game.save").next_part()
    assert [survivor.id for survivor in game.state.setup.legacy.soviet.survivors] == ["pavlov"]
    pavlov = game.view("soviet").units["pavlov"]
    assert (pavlov.kind.name, pavlov.steps) == ("sailor", 1)
    while game.view(None).phase == "deploy":
        game.play(game.actions()[0])
    assert game.result.winner is Side.SOVIET
