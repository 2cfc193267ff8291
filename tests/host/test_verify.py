from dataclasses import replace

import pytest

from game import Game, SaveError
from game.host.verify import verify
from game.rules.actions import read_action
from game.rules.components.battle import Budget
from game.rules.shared_list import SharedList
from game.rules.world import HEADQUARTERS
from game.saves import reading
from tests.match.seating import CAMPAIGN, SKIRMISH, actions_of, host_of, match_from, play_out
from tests.support import game_from


@pytest.fixture(scope="module")
def match():
    return play_out(match_from(CAMPAIGN, "random", "random"))


def with_first_part(match, **changes):
    record = host_of(match).record()
    return replace(record, parts=(replace(record.parts[0], **changes), *record.parts[1:]))


def with_first_action(match, **changes):
    log = list(host_of(match).record().parts[0].log)
    log[1] = log[1]._replace(**changes)
    return with_first_part(match, log=SharedList(log))


def test_it_counts_the_actions(match):
    assert verify(host_of(match).record()) == (sum(map(len, actions_of(match))), 0)


def test_it_finds_an_action_that_comes_out_otherwise(match):
    setup = replace(host_of(match).record().parts[0].setup, seed=99)
    with pytest.raises(SaveError, match=r"[Aa]ction \d+ of part 1, .* does not come out"):
        verify(with_first_part(match, setup=setup))


def test_it_finds_an_action_that_is_not_allowed(match):
    with pytest.raises(SaveError, match="ction 1 of part 1, “buy a_battleship”, is not allowed"):
        verify(with_first_action(match, action=read_action("buy a_battleship")))


def test_it_finds_a_change_that_the_action_did_not_make(match):
    honest = list(host_of(match).record().parts[0].log)[1].changes
    with pytest.raises(SaveError, match="ction 1 of part 1"):
        verify(with_first_action(match, changes={**honest, (HEADQUARTERS["soviet"], Budget): Budget(999)}))


def test_only_what_this_release_added_to_an_older_game_is_played_again(tmp_path, monkeypatch):
    game = game_from(SKIRMISH)
    game.play("order s1")
    game.play("bluff s2")
    game.save(tmp_path / "game.save")
    with monkeypatch.context() as patch:
        patch.setattr(reading, "release", lambda: "99")
        game = Game.load(tmp_path / "game.save")
    game.play("done")
    game.save(tmp_path / "game.save")
    assert verify(reading.read_save(tmp_path / "game.save")) == (1, 2)


def test_a_game_that_was_seeded_afresh_verifies_and_keeps_its_new_dice_through_a_save(tmp_path):
    game = game_from(SKIRMISH)
    game.state.reseed(2**127 + 1)
    game.play("done")
    game.save(tmp_path / "game.save")
    loaded = Game.load(tmp_path / "game.save")
    assert verify(loaded.record()) == (1, 0)
    assert loaded.state.world.dice.seed == 2**127 + 1
    assert loaded.state.world.dice.derive_seed("next part").bit_length() > 100
