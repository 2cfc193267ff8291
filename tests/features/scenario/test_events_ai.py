import pytest

from game.ai import conscript, elite, veteran
from tests.ai.playing import against_nobody, choice_of, decisions, first_action, passive
from tests.support import game_from

LEVELS = pytest.mark.parametrize("player", [conscript.decide, veteran.decide, elite.decide])
YARD = "level surface " + " ".join(["." * 12] * 5) + "\n"
SEWER = YARD.replace("surface", "sewer")
FAR_ENEMY = SEWER + "unit g1 rifle sewer:a1\n"

MISSIONS = {
    "a raid, and out again": """
        unit s1 sapper :a3
        unit s2 rifle :a2
        area hq :h1
        exit :a5 side=soviet
        event soviet sapper enters hq | set blown
        event soviet exits | flag blown and soviet exited >= 2 | win soviet
    """,
    "two steps in order, the second nearer than the first": """
        unit s1 smg :c3
        area key :j3
        area gate :e1
        event soviet enters key | set has_key
        event soviet enters gate | flag has_key | set open
        event turn ends | flag open | win soviet
    """,
    "vehicles to drive off": """
        unit s1 t34 :a1
        unit s2 car :a5
        exit :l2 :l4 side=soviet
        event soviet exits | soviet exited >= 2 | win soviet
    """,
    "a place to be in when a turn ends": """
        unit s1 rifle :a1
        unit s2 hmg :a5
        area cellar :h3 :i4
        event turn 6 ends | soviet units in cellar >= 2 | win soviet
    """,
    "a building to bring down": """
        unit s1 sapper :a1
        building mill :g3 :h4 strength=1
        event mill collapses | win soviet
    """,
}


@LEVELS
@pytest.mark.parametrize("mission", MISSIONS)
def test_every_level_carries_out_a_mission_that_nobody_hinders(player, mission):
    game = game_from(YARD + FAR_ENEMY + "map turns=9\n" + MISSIONS[mission].replace("    ", ""))
    against_nobody(game, player)
    assert game.result.winner == "soviet"


def test_a_raider_does_not_leave_before_the_deed_is_done():
    game = game_from(YARD + FAR_ENEMY + "map turns=9\n" + MISSIONS["a raid, and out again"].replace("    ", ""))
    actions, _ = against_nobody(game, veteran.decide)
    first_exit = next(number for number, action in enumerate(actions) if action.endswith("exit"))
    assert "move s1 surface:h1" in [" ".join(action.split()[:3]) for action in actions[:first_exit]]


@pytest.mark.parametrize("player", [veteran.decide, elite.decide])
def test_the_unit_on_which_the_battle_turns_is_shot_before_an_easier_one(player):
    position = YARD + "unit s1 hmg :a3 order=1\nunit g1 rifle :e1\nunit g2 lmg :e5\n"
    assert first_action(player, position).endswith("g1")
    assert first_action(player, position + "event g2 destroyed | win soviet") == "fire s1 g2"


def test_a_guard_leaves_its_post_to_bar_the_way_to_the_exit():
    position = YARD + SEWER + "hatch a :h1\nunit s1 rifle sewer:a1\nunit g1 rifle :l5\nobjective post :l5\n"
    escape = "exit :l1 side=soviet\nevent soviet exits | win soviet\n"

    def row_after_two_turns(position):
        game = game_from(position)
        played = decisions(game, {"german": veteran.decide, "soviet": passive})
        return next(view for view, *_ in played if view.turn == 3).to_dict()["units"]["g1"]["square"][-1]

    assert row_after_two_turns(position) == "5"
    assert row_after_two_turns(position + escape) in "12"


def test_a_secret_event_is_not_played_for():
    position = YARD + FAR_ENEMY + "unit s1 rifle :a3\nobjective flag :a5\narea vault :d1\n"
    plain, secret = (game_from(position + more) for more in ("", "event soviet enters vault | win soviet | secret"))
    assert against_nobody(plain, veteran.decide)[0] == against_nobody(secret, veteran.decide)[0]


def test_a_unit_that_leaves_says_so():
    game = game_from(YARD + FAR_ENEMY + "unit s1 rifle :a3 order=1\nexit :c3 side=soviet points=3\n")
    choice = choice_of(veteran.decide, game)
    assert (str(choice.action), choice.reason) == ("move s1 surface:c3 exit", "Gets away.")


@pytest.mark.parametrize("effect", ["paint yard water", "collapse mill"])
def test_an_event_that_would_strike_a_hidden_enemy_can_be_foreseen(effect):
    position = f"""
        level surface ...#c.
        building mill :f1
        area yard :e1
        objective primary :b1
        unit s1 rifle :a1 order=1
        unit g1 smg :e1 concealed=true
        unit g2 smg :f1 concealed=true
        event turn 1 ends | {effect}
        map turns=1
    """
    assert first_action(elite.decide, position) in map(str, game_from(position).actions())
