import pytest

from game import Game, SaveError
from game.content.sides import Side
from game.match import LocalMatch, Players, RequestRefused
from tests.match.seating import CAMPAIGN, SKIRMISH, actions_of, host_of, match_from, play_out, played, seen, verified
from tests.support import write_map


@pytest.mark.parametrize(
    ("seats", "bound"),
    [
        (Players("human", "conscript"), ("german",)),
        (Players("conscript", "conscript"), ("soviet", "german")),
        (Players("conscript", "conscript", hatch_rolls=False), ()),
        (Players("random", "some.module:conscript"), ()),
    ],
)
def test_only_the_computers_levels_roll_for_hatches(tmp_path, seats, bound):
    assert LocalMatch.new(write_map(SKIRMISH, tmp_path), seats).view(None).config.solo == bound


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
        match = LocalMatch.load(tmp_path / "game.save")
        if match.in_interval:
            match.next_part()
    assert actions_of(match) == actions_of(play_out(unbroken))
    assert seen(match) == seen(unbroken)


def test_the_computers_chance_owes_nothing_to_the_enemys_secret_actions():
    def german_army(soviet_items):
        match = match_from(CAMPAIGN, german="random")
        match.set_army(soviet_items)
        match.play("done")
        match.play_computer()
        match.play_computer()
        return played(match)[-2:]

    assert german_army(["militia"]) == german_army(["militia", "militia", "rifle"])


def test_each_viewer_gets_its_own_version_of_a_step():
    match = match_from(SKIRMISH)
    match.play("order s1")
    (step,) = match.steps(Side.SOVIET)
    assert (str(step.action), [event.type for event in step.events]) == ("order s1", ["token_placed"])
    assert (step.before.units["s1"].order, step.after.units["s1"].order) == (None, 1)
    assert match.steps(Side.GERMAN) == match.steps(None) == []
    match.play("done")
    (step,) = match.steps(Side.GERMAN)
    assert (step.side, step.action, step.after.units["s1"].order) == ("soviet", None, "?")


def test_a_person_can_neither_play_for_the_computer_nor_see_its_view():
    match = match_from(SKIRMISH, soviet="random")
    for attempt in (lambda: match.play("done"), lambda: match.take_back("s1"), lambda: match.set_army([])):
        with pytest.raises(RequestRefused):
            attempt()
    for attempt in (match.view, match.log, match.concede):
        with pytest.raises(KeyError):
            attempt(Side.SOVIET)
    assert actions_of(match) == [[]]


@pytest.mark.parametrize("side", Side)
def test_either_side_may_concede_whoever_is_to_act(tmp_path, side):
    match = match_from(SKIRMISH)
    match.play("order s1")
    match.concede(side)
    assert (match.result.winner, match.to_act, match.steps()[-1].side) == (side.enemy, None, side)
    match.save(tmp_path / "game.save")
    assert verified(LocalMatch.load(tmp_path / "game.save")) == 2
    with pytest.raises(RequestRefused):
        match.concede(side)


def test_the_interval_can_be_saved(tmp_path):
    match = match_from(CAMPAIGN)
    match.concede(Side.GERMAN)
    match.save(tmp_path / "game.save")
    loaded = LocalMatch.load(tmp_path / "game.save")
    assert (loaded.in_interval, loaded.part.number) == (True, 1)
    loaded.next_part()
    match.next_part()
    assert (loaded.in_interval, loaded.part.number, seen(loaded)) == (False, 2, seen(match))
    assert [part.resume().view(None).result.winner for part in host_of(loaded).record().parts[:-1]] == ["soviet"]


def test_restarting_a_part_keeps_the_parts_before():
    match = play_out(match_from(CAMPAIGN, "random", "random"))
    before = actions_of(match)
    match.restart_part()
    assert actions_of(match) == [before[0], []]
    assert actions_of(play_out(match)) == before


def test_a_rematch_swaps_the_sides_and_their_hatch_rolls():
    match = match_from(CAMPAIGN, german="conscript")
    match.concede(Side.SOVIET)
    match.next_part()
    match.rematch()
    assert (match.players, match.part.number, match.result) == (Players("conscript", "human"), 1, None)
    assert match.view().config.solo == ("soviet",)
    assert host_of(match).game.seed != 1


def test_a_save_keeps_the_seats(tmp_path):
    seats = Players("conscript", "human", hatch_rolls=False)
    LocalMatch.new(write_map(SKIRMISH, tmp_path), seats).save(tmp_path / "game.save")
    assert LocalMatch.load(tmp_path / "game.save").players == seats


def test_a_game_saved_from_python_seats_the_computer_on_its_solo_side(tmp_path):
    Game.new(write_map(SKIRMISH, tmp_path), solo=["german"]).save(tmp_path / "game.save")
    assert LocalMatch.load(tmp_path / "game.save").players == Players("human", "conscript")


def test_a_save_cannot_name_code_to_run(tmp_path):
    match = match_from(SKIRMISH, german="my_bot:decide")
    match.save(tmp_path / "game.save")
    with pytest.raises(SaveError, match="my_bot:decide"):
        LocalMatch.load(tmp_path / "game.save")


def test_the_seed_is_kept_until_the_campaign_is_over():
    match = match_from(CAMPAIGN, seed=77)
    match.concede(Side.SOVIET)
    assert match.seed is None
    match.next_part()
    match.concede(Side.SOVIET)
    assert match.seed == "77"
