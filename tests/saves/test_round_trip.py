import random
from dataclasses import replace

import pytest

from game import Choice, Game, SaveError, api
from game.content.library import shipped_library
from game.content.sides import Side
from game.host.verify import verify
from game.rules.registry import ABILITY_TYPES
from game.rules.systems.cards import CARD_EFFECTS
from game.saves.reading import read_save
from game.saves.record import Lobby, Record
from game.saves.writing import write_save
from game.tiled import built_in_scenarios
from tests.match.seating import CAMPAIGN, SKIRMISH
from tests.support import game_from, write_map


def knowledge(game):
    views = [game.view(side) for side in ("soviet", "german", None)]
    return [(view.to_dict(), view.events, view.config) for view in views], game.actions(), game.result


def reloaded(game, tmp_path):
    game.save(tmp_path / "game.save")
    return Game.load(tmp_path / "game.save")


@pytest.mark.parametrize("shipped", [False, True])
def test_saving_at_random_decisions_changes_nothing(tmp_path, shipped):
    source = "rattenkrieg" if shipped else write_map(CAMPAIGN, tmp_path)
    unbroken = Game.new(source, seed=3, solo=["german"], rules=["occult"])
    game, rng, actions = unbroken.copy(), random.Random(3), 0
    while unbroken is not None:
        while unbroken.result is None:
            if rng.random() < (0.005 if shipped else 0.2):
                game = reloaded(game, tmp_path)
                assert knowledge(game) == knowledge(unbroken)
            action = rng.choice(unbroken.actions())
            assert game.play(action) == unbroken.play(action)
            actions += 1
        game = reloaded(game, tmp_path)
        assert knowledge(game) == knowledge(unbroken)
        game, unbroken = game.next_part(), unbroken.next_part()
    assert verify(read_save(tmp_path / "game.save")) == (actions, 0)


def test_loading_never_rolls_again(tmp_path):
    game = game_from("level surface ...\n unit s1 rifle :a1 order=1\n unit g1 rifle :c1 order=1\n dice 1 2")
    game.play("fire s1 g1")
    assert reloaded(game, tmp_path).play("fire g1 s1")[0].roll.die == 2


def test_a_save_outlives_its_maps_and_their_unit_data(tmp_path, monkeypatch):
    game = Game.new(write_map(CAMPAIGN, tmp_path), seed=1)
    game.play("concede")
    game.save(tmp_path / "game.save")
    for path in tmp_path.glob("*.tmx"):
        path.unlink()
    monkeypatch.setattr(api, "shipped_library", lambda: replace(shipped_library(), catalogue={}))
    assert knowledge(Game.load(tmp_path / "game.save").next_part()) == knowledge(game.next_part())


def test_the_same_game_is_the_same_file(tmp_path):
    game = game_from(SKIRMISH, seed=-(10**30))
    game.play("order s1")
    reloaded(game, tmp_path).save(tmp_path / "again.save")
    assert (tmp_path / "again.save").read_bytes() == (tmp_path / "game.save").read_bytes()


def test_a_seed_that_could_not_be_saved_is_refused_at_the_start(tmp_path):
    with pytest.raises(TypeError):
        Game.new(write_map(SKIRMISH, tmp_path), seed="seven")


def test_a_hand_made_action_with_no_notation_cannot_spoil_a_save(tmp_path):
    game = game_from(SKIRMISH)
    game.save(tmp_path / "game.save")
    game.play(game.actions()[-1]._replace(unit="s1"))
    with pytest.raises(SaveError, match="done s1"):
        game.save(tmp_path / "game.save")
    assert Game.load(tmp_path / "game.save").to_act == "soviet"


@pytest.mark.parametrize("name", built_in_scenarios())
def test_every_built_in_scenario_is_saved_whole(tmp_path, name):
    game = Game.new(name, seed=1, dice=[6, 1], solo=["german"], rules=["occult"])
    assert reloaded(game, tmp_path).state.setup == game.state.setup


def test_loading_from_python_and_saving_again_keeps_the_seats_and_the_reasons(tmp_path):
    path = tmp_path / "evening.save"
    game = Game.new("outfall", seed=1)
    game.play(Choice(game.actions()[0], "A reason."))
    players, lobby = {Side.SOVIET: "human", Side.GERMAN: "elite"}, Lobby({Side.SOVIET: "Женя"})
    write_save(path, Record(game.record().parts, players, False, {None: {"s1": 4}}, lobby))
    before = path.read_bytes()
    Game.load(path).copy().save(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(("registry", "name"), [(ABILITY_TYPES, "flame"), (CARD_EFFECTS, "smoke")])
def test_a_save_that_needs_a_missing_feature_is_refused_by_name(registry, name, tmp_path, monkeypatch):
    Game.new("rattenkrieg", seed=1).save(tmp_path / "a.save")
    monkeypatch.delitem(registry, name)
    with pytest.raises(SaveError, match=f"unknown abilities or card effects: {name}"):
        Game.load(tmp_path / "a.save")
