import random

import pytest

from game.content.sides import Side
from game.match import LocalMatch, RequestRefused
from game.saves import reading
from tests.match.seating import CAMPAIGN, SKIRMISH, actions_of, host_of, match_from, played, seen, verified

ROAD = """
    level surface ......... ....c....
    unit s1 rifle :a1
    unit s2 rifle :a2
    unit s3 officer :b2
"""


def play(match, *actions):
    for action in actions:
        match.play(action)


def in_supply(position):
    match = match_from(position)
    match.play("done")
    match.play("done")
    return match


def deploying():
    match = match_from(CAMPAIGN)
    for items in (["militia"], ["patrol"]):
        match.set_army(items)
        match.play("done")
    match.play("zone west")
    return match


def test_undo_and_redo_retrace_the_moves():
    match = in_supply(ROAD + "unit g1 rifle :i1")
    states = [seen(match)]
    for move in ("move s1 surface:b1", "move s2 surface:c2"):
        match.play(move)
        states.append(seen(match))
    for state in states[1::-1]:
        match.undo()
        assert seen(match) == state
    assert (match.can_undo, match.can_redo, len(played(match))) == (False, True, 2)
    for state in states[1:]:
        match.redo()
        assert seen(match) == state
    with pytest.raises(RequestRefused, match="nothing"):
        match.redo()


def test_a_new_move_ends_redo_and_the_log_has_only_what_stands():
    match = in_supply(ROAD + "unit g1 rifle :i1")
    match.play("move s1 surface:b1")
    match.undo()
    match.play("move s1 surface:c1")
    assert not match.can_redo
    assert actions_of(match) == [["done", "done", "move s1 surface:c1"]]


@pytest.mark.parametrize(
    ("position", "actions", "why"),
    [
        (ROAD, [], "nothing"),
        (ROAD, ["order s1", "done"], "passed"),
        (ROAD + "unit s4 rifle :c1 order=1 \n unit g1 rifle :e1", ["fire s4 g1"], "die"),
        (ROAD + "unit s4 rifle :c1 order=1 \n unit s5 rifle :c2 order=2", ["done"], "token"),
        (ROAD + "unit g1 sniper :e2 concealed=true", ["done", "done", "move s3 surface:d1"], "hidden unit"),
        (ROAD + "hand german smoke", ["done", "done", "done", "discard smoke", "done"], "drawn"),
        (ROAD, ["concede"], "over"),
    ],
)
def test_undo_says_why_it_stops(position, actions, why):
    match = match_from(position)
    for action in actions:
        match.play(action)
    before = seen(match)
    with pytest.raises(RequestRefused, match=why) as refusal:
        match.undo()
    assert (match.can_undo, match.why_undo_stops, seen(match)) == (False, str(refusal.value), before)


def test_the_computers_moves_cannot_be_undone():
    match = match_from(SKIRMISH, soviet="random")
    match.play_computer()
    assert not match.can_undo


def test_undo_reaches_back_past_a_load_as_far_as_it_did_before(tmp_path):
    match = in_supply(ROAD + "unit g1 sniper :e2 concealed=true")
    match.play("move s3 surface:d1")
    after_the_revelation = seen(match)
    play(match, "move s1 surface:b1", "move s2 surface:b2")
    match.save(tmp_path / "game.save")
    loaded = LocalMatch.load(tmp_path / "game.save")
    assert seen(loaded) == seen(match)
    loaded.undo()
    loaded.undo()
    assert seen(loaded) == after_the_revelation
    with pytest.raises(RequestRefused, match="revealed"):
        loaded.undo()


def test_moves_of_an_older_release_stand_but_new_ones_can_be_undone(tmp_path, monkeypatch):
    match = match_from(ROAD)
    match.play("order s1")
    match.save(tmp_path / "game.save")
    monkeypatch.setattr(reading, "release", lambda: "99")
    loaded = LocalMatch.load(tmp_path / "game.save")
    loaded.play("order s2")
    loaded.undo()
    assert seen(loaded) == seen(match)
    with pytest.raises(RequestRefused, match="older release"):
        loaded.undo()


@pytest.mark.parametrize("reload", [False, True])
def test_taking_back_a_token_renumbers_the_later_ones(tmp_path, reload):
    match = match_from(ROAD)
    play(match, "order s1", "bluff s2", "order s3")
    if reload:
        match.save(tmp_path / "game.save")
        match = LocalMatch.load(tmp_path / "game.save")
    match.take_back("s1")
    assert [unit.order for unit in match.view(Side.SOVIET).units.values()] == [None, "bluff", 1]
    assert verified(match) == 2
    match.undo()
    assert actions_of(match) == [["order s1", "bluff s2", "order s3"]]


def test_taking_back_a_deployed_unit_leaves_the_others():
    match = deploying()
    play(match, "deploy s1 surface:a1", "deploy s2 surface:a2")
    match.take_back("s1")
    units = match.view(Side.SOVIET).units
    assert (units["s1"].reserve, units["s2"].square) == (True, "surface:a2")
    with pytest.raises(RequestRefused, match="not deployed"):
        match.take_back("s1")


def test_a_token_from_an_earlier_phase_stays():
    match = match_from(ROAD)
    play(match, "order s1", "done")
    with pytest.raises(RequestRefused):
        match.take_back("s1")


def test_a_token_stays_once_something_has_been_learnt_since():
    match = match_from(ROAD + "unit g1 sniper :e2 concealed=true \n hand soviet listening_post")
    match.play("order s1")
    match.play(next(action for action in match.view(Side.SOVIET).actions() if action.verb == "card"))
    with pytest.raises(RequestRefused, match="hidden unit"):
        match.take_back("s1")


@pytest.mark.parametrize("reload", [False, True])
def test_an_army_can_be_changed_while_recruiting(tmp_path, reload):
    match = match_from(CAMPAIGN)
    match.set_army(["militia"])
    match.play("done")
    match.set_army(["patrol", "rifle"])
    if reload:
        match.save(tmp_path / "game.save")
        match = LocalMatch.load(tmp_path / "game.save")
    with pytest.raises(RequestRefused):
        match.set_army(["patrol"] * 50)
    assert match.view(Side.GERMAN).army.items == ("patrol", "rifle")
    match.set_army(["patrol"])
    assert actions_of(match) == [["buy militia", "done", "buy patrol"]]
    match.play("done")
    with pytest.raises(RequestRefused):
        match.set_army([])


@pytest.mark.parametrize("seed", range(4))
def test_undoing_at_random_never_unrolls_a_die_and_the_replay_stays_true(seed):
    match, rng, rolled, undone = match_from(CAMPAIGN, seed=seed), random.Random(seed), 0, 0
    while match.result is None:
        if match.can_undo and rng.random() < 0.3:
            match.undo()
            undone += 1
        elif match.can_redo and rng.random() < 0.5:
            match.redo()
        else:
            match.play(rng.choice(match.view(match.to_act).actions()))
        assert rolled <= (rolled := host_of(match).game.state.world.dice.rolled)
    assert undone
    assert verified(match) == len(actions_of(match)[0])


def test_joined_moves_are_one_step_to_undo_and_redo():
    match = in_supply(ROAD + "unit g1 rifle :i1")
    match.play("move s3 surface:d2")
    before = seen(match)
    match.play("move s1 surface:b1")
    match.play("move s2 surface:c2", joined=True)
    after = seen(match)
    match.undo()
    assert seen(match) == before
    match.redo()
    assert seen(match) == after


def test_a_card_that_shows_up_a_face_down_overwatch_is_final():
    position = "level surface ...\nunit s1 rifle :a1 order=1\nunit g1 rifle :c1 order=1"
    match = match_from(f"{position}\nhand german overwatch\nhand soviet loudspeaker\nmap initiative=german")
    play(match, "card overwatch g1", "done", "card loudspeaker g1")
    with pytest.raises(RequestRefused, match="face-down card has been shown"):
        match.undo()
