from dataclasses import replace

import pytest

from game import Game, IllegalAction, SaveError
from game.content.sides import Side
from game.match import Match, Seats
from tests.match.seating import CAMPAIGN, RANDOM_SEATS, SKIRMISH, actions_of, match_from, play_out, seen
from tests.support import write_map


@pytest.mark.parametrize(
    ("seats", "bound"),
    [
        (Seats("human", "conscript"), ("german",)),
        (Seats("conscript", "conscript"), ("soviet", "german")),
        (Seats("conscript", "conscript", hatch_rolls=False), ()),
        (Seats("random", "some.module:conscript"), ()),
    ],
)
def test_only_the_computers_levels_roll_for_hatches(tmp_path, seats, bound):
    assert Match.new(write_map(SKIRMISH, tmp_path), seats).view(None).setting.solo == bound


def test_one_seed_repeats_a_whole_campaign():
    first, again, other = (actions_of(play_out(match_from(CAMPAIGN, "random", "random", seed=n))) for n in (5, 5, 6))
    assert len(first) == 2
    assert first == again != other


def test_loading_changes_nothing_that_the_computer_does(tmp_path):
    unbroken, match = (match_from(CAMPAIGN, "random", "random") for _ in range(2))
    while match.result is None or match.in_interval:
        for _ in range(12):
            if match.result is None:
                match.play_computer()
        match.save(tmp_path / "game.save")
        match = Match.load(tmp_path / "game.save")
        if match.in_interval:
            match.next_part()
    assert actions_of(match) == actions_of(play_out(unbroken))
    assert seen(match) == seen(unbroken)


def test_the_computers_chance_owes_nothing_to_the_enemys_secret_actions():
    def german_army(soviet_items):
        match = match_from(CAMPAIGN, german="random")
        match.set_army(soviet_items)
        match.play("done")
        return [match.play_computer().action(Side.GERMAN) for _ in range(2)]

    assert german_army(["militia"]) == german_army(["militia", "militia", "rifle"])


def test_a_step_has_each_viewers_events_and_views():
    step = match_from(SKIRMISH).play("order s1")
    assert [event.type for event in step.events(Side.SOVIET)] == ["token_placed"]
    assert step.events(Side.GERMAN) == step.events(None) == []
    assert (step.before(Side.SOVIET).units["s1"].order, step.after(Side.SOVIET).units["s1"].order) == (None, 1)
    assert step.after(Side.GERMAN).units["s1"].order is None
    assert (str(step.action(Side.SOVIET)), step.action(Side.GERMAN), step.action(None)) == ("order s1", None, None)


def test_a_person_cannot_play_for_the_computer():
    match = match_from(SKIRMISH, soviet="random")
    for attempt in (lambda: match.play("done"), match.suggest, lambda: match.take_back("s1")):
        with pytest.raises(IllegalAction):
            attempt()
    assert actions_of(match) == [[]]


@pytest.mark.parametrize("side", Side)
def test_either_side_may_concede_whoever_is_to_act(tmp_path, side):
    match = match_from(SKIRMISH)
    match.play("order s1")
    step = match.concede(side)
    assert (match.result.winner, match.to_act, step.side) == (side.enemy, None, side)
    match.save(tmp_path / "game.save")
    assert Match.load(tmp_path / "game.save").replay().verify() == 2
    with pytest.raises(IllegalAction):
        match.concede(side)


def test_nobody_concedes_for_the_computer():
    with pytest.raises(ValueError, match="person"):
        match_from(SKIRMISH, german="random").concede(Side.GERMAN)


def test_the_interval_can_be_saved(tmp_path):
    match = match_from(CAMPAIGN)
    match.concede(Side.GERMAN)
    match.save(tmp_path / "game.save")
    loaded = Match.load(tmp_path / "game.save")
    assert (loaded.in_interval, loaded.part) == (True, 1)
    loaded.next_part()
    match.next_part()
    assert (loaded.in_interval, loaded.part, loaded.origin) == (False, 2, match.origin)
    assert [part.resume().view(None).result.winner for part in loaded.record().parts[:-1]] == ["soviet"]


def test_restarting_a_part_keeps_the_parts_before():
    match = play_out(match_from(CAMPAIGN, "random", "random"))
    played = actions_of(match)
    match.restart_part()
    assert actions_of(match) == [played[0], []]
    assert actions_of(play_out(match)) == played
    match.restart()
    assert (actions_of(match), match.seed) == ([[]], 1)


def test_a_rematch_swaps_the_sides_and_their_hatch_rolls():
    match = match_from(CAMPAIGN, german="conscript")
    match.concede(Side.SOVIET)
    match.next_part()
    match.rematch()
    assert (match.seats, match.part, match.result) == (Seats("conscript", "human"), 1, None)
    assert match.view(None).setting.solo == ("soviet",)
    assert match.seed != 1


def test_a_save_keeps_the_seats(tmp_path):
    seats = Seats("conscript", "human", hatch_rolls=False)
    Match.new(write_map(SKIRMISH, tmp_path), seats).save(tmp_path / "game.save")
    assert Match.load(tmp_path / "game.save").seats == seats


def test_a_game_saved_from_python_seats_the_computer_on_its_solo_side(tmp_path):
    Game.new(write_map(SKIRMISH, tmp_path), solo=["german"]).save(tmp_path / "game.save")
    assert Match.load(tmp_path / "game.save").seats == Seats("human", "conscript")


def test_a_save_cannot_name_code_to_run(tmp_path):
    match = match_from(SKIRMISH)
    match.seats = replace(RANDOM_SEATS, german="my_bot:decide")
    match.save(tmp_path / "game.save")
    with pytest.raises(SaveError, match="my_bot:decide"):
        Match.load(tmp_path / "game.save")
