"""Every verb is reached by mouse. `Mouse.play` fails unless the very action that it was given gets played."""

import pytest

from game.content.library import read_data, shipped_library
from game.rules.actions import Verb
from tests.match.seating import host_of, match_from, played

STREET = """
level surface ........ ........ ........ ........ ........
unit g1 rifle :e2
unit g2 rifle :h5
"""
SEWER = """
level surface ........ ........ ........ ........
level sewer ........ ........ ........ ........
hatch a :b2
light sewer:e2nw
unit g2 rifle :h4
"""
POOLS = """
level sewer .~~#~~. .~~#~~. ...#...
passage :c1 :e1
unit g9 rifle :g3
"""
CONDUIT = """
level sewer ..###.. ..###~~ ..###..
conduit :c2 front=w
conduit :e1 front=e
overflow :e1
unit g9 rifle :g3
"""

CASES = {
    "move": (STREET + "unit s1 rifle :a1 order=1", "move s1 :c3"),
    "waypoints": (STREET + "unit s1 smg :a1 order=1", "move s1 :c1 via :a3"),
    "facing": (STREET + "unit s1 tank :a1 order=1", "move s1 :b3 face w"),
    "turning": (STREET + "unit s1 tank :a1 order=1", "move s1 :a1 face s"),
    "fire after moving": (STREET + "unit s1 car :a1 order=1", "move s1 :b1", "fire s1 g1"),
    "suppress": (STREET + "unit s1 hmg :a2 order=1", "suppress s1 g1"),
    "assault from a square": (STREET + "unit s1 smg :c2 order=1", "assault s1 g1 from :d3"),
    "retreat": (STREET + "unit s1 smg :d2 order=1\ndice 6 6 1 1", "assault s1 g1 from :d2", "retreat g1 :f3"),
    "grenade": (STREET + "unit s1 rifle :c2 order=1 grenades=1", "grenade s1 :d2se"),
    "shell": (STREET + "unit s1 mortar :a2 order=1", "shell s1 :e2sw"),
    "building": (STREET + "unit s1 tank :a4 order=1\nbuilding :d4 :e5", "fire s1 :d4"),
    "spell": (STREET + "unit s1 mystic :a2 order=1\nmap rules=occult", "cast s1 dread g1"),
    "spell on itself": (STREET + "unit s1 mystic :a2 order=1\nmap rules=occult", "cast s1 calm s1"),
    "hatch": (SEWER + "unit s1 rifle :a1 order=1", "move s1 sewer:c2"),
    "assault down a hatch": (SEWER + "unit s1 smg :b2 order=1\nunit g1 rifle sewer:b2", "assault s1 g1"),
    "grenade down a hatch": (SEWER + "unit s1 rifle :b2 order=1 grenades=1", "grenade s1 sewer:b2"),
    "lamp": (SEWER + "unit s1 rifle sewer:a1 order=1", "fire s1 sewer:e2nw"),
    "creep": (SEWER + "unit s1 smg sewer:a1 order=1", "move s1 sewer:a3 conceal"),
    "hide on the spot": (SEWER + "unit s1 smg sewer:a1 order=1", "move s1 sewer:a1 conceal"),
    "from concealment": (SEWER + "unit s1 smg sewer:a1 order=1 concealed=true", "move s1 sewer:c3"),
    "dig": (POOLS + "unit s1 sapper :c3 order=1", "move s1 :e3"),
    "dive and swim": (POOLS + "unit s1 diver :c1 order=1", "move s1 :e1~"),
    "surface": (POOLS + "unit s1 diver :c1 order=1 submerged=true", "move s1 :c1"),
    "plunge": (POOLS + "unit s1 diver :c1 order=1 grenades=1", "grenade s1 :e1~"),
    "assault one of a stack": (
        POOLS + "unit s1 diver :c1 order=1\nunit g1 diver :e1 submerged=true\nunit g2 diver :e1 submerged=true",
        "assault s1 g2",
    ),
    "move one of a stack, and join another": (
        POOLS + "unit s1 diver :c1 submerged=true\nunit s2 diver :c1 submerged=true\nunit s3 diver :c1",
        *("done", "done", "move s2 :e1~", "move s3 :e1~"),
    ),
    "conduit": (CONDUIT + "unit s1 rifle :b2 order=1", "move s1 :e1"),
    "grenade into a conduit": (CONDUIT + "unit s1 rifle :b2 order=1 grenades=1", "grenade s1 :c2"),
    "overflow": (CONDUIT + "unit s1 rifle :e1 order=1", "move s1 :f3"),
    "disarm": (STREET + "unit s1 rifle :a1 order=1\ndetonator :a1\nbuilding :a4\nobjective primary :a4", "disarm s1"),
    "detonate": (
        STREET + "unit s1 rifle :a1 order=1\ndetonator :a1\nbuilding :a4\nobjective primary :a4",
        "detonate s1",
    ),
    "tokens": (STREET + "unit s1 rifle :a1\nunit s2 rifle :a2", "bluff s1", "order s2", "done", "order g2", "done"),
    "discard": (STREET + "unit s1 rifle :a1 order=1\nhand soviet rally", "done", "discard rally"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_verb_by_mouse(ui, battle, case):
    position, *actions = CASES[case]
    mouse = battle(position)
    mouse.play(*actions)
    assert len(played(mouse.screen.match)) == len(actions)
    ui.draw()


CARD_TABLE = """
level surface ........ ..c..... ........ ........
level sewer ........ ........ ........ ........
hatch a :b2
light sewer:b2nw
unit s1 smg :a1 {first}
unit s2 rifle :a3 suppressed=1 reduced=true {second}
unit s3 officer sewer:a4 {third}
unit g1 rifle :d1
unit g2 smg sewer:d4 concealed=true
hand soviet {card}
"""


@pytest.mark.parametrize("card", read_data("cards"))
def test_every_card_is_played_by_mouse(ui, battle, card):
    phases = shipped_library().cards[card].phases
    tokens = ("", "", "") if "activation" not in phases else ("order=1", "order=2", "order=bluff")
    mouse = battle(CARD_TABLE.format(card=card, **dict(zip(("first", "second", "third"), tokens, strict=True))))
    match = mouse.screen.match
    while match.view().phase not in phases:
        mouse.play("done")
    plays = match.view(match.to_act).actions().where(Verb.CARD)
    mouse.play(plays[len(plays) // 2])
    assert card not in match.view(host_of(match).game.state.log.last.side).hand
    ui.draw()


def test_a_reserve_takes_a_token_and_comes_in(battle):
    match = match_from("level surface ...... ...... ......\nzone west :a1\nzone east :f3\nmap budget=300")
    for _ in range(2):
        match.play(match.view(match.to_act).actions().where(Verb.PRESET)[0])
        match.play("done")
    mouse = battle(match)
    mouse.play("zone west")
    for _ in range(2):
        mouse.play(match.view(match.to_act).actions()[0], "done")
    reserve = next(unit for unit in match.view(match.to_act).units.values() if unit.reserve and unit.kind)
    mouse.play(f"order {reserve.id}", "done", "done", f"move {reserve.id} :b1")
    assert match.view().units[reserve.id].square == "surface:b1"
