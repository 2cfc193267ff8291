"""Small matches, and players that misbehave. The players are named as `tests.match.seating:NAME`."""

import os
import time
from dataclasses import replace

from game import Choice, Game
from game.host.verify import verify
from game.match import LocalMatch, Players
from game.rules.state import GameState
from tests.support import game_from

SKIRMISH = """
    level surface ....... ..c.c.. .......
    level sewer ....... ...#... .......
    hatch a :d1
    light sewer:c2nw
    objective primary :d2
    unit s1 rifle :a1
    unit s2 smg :a3 grenades=1
    unit g1 rifle :g1
    unit g2 smg :g3 grenades=1
    map turns=2 cards=2
"""
_PART = """
    level surface ....#.... ..c...c.. ....#.... .........
    level sewer ......... ....#.... ......... .........
    hatch a :d2
    hatch b :f3
    light sewer:c2nw
    zone west :a1 :b4
    zone east :h1 :i4
    objective primary :e2
    map turns=2 budget=150 cards=2
"""
CAMPAIGN = f"{_PART} objective store sewer:e4 bonus=20\n part {_PART}"

RANDOM_PLAYERS = Players("random", "random")


def match_from(position, soviet="human", german="human", *, seed=1):
    players = Players(soviet, german)
    return LocalMatch(Game(GameState.begin(replace(setup_from(position, seed), solo=players.solo))), players)


def setup_from(position, seed=1):
    return game_from(position, seed=seed).state.setup


def host_of(match):
    """The host behind a match, which a window cannot reach."""
    return match._host


def verified(match):
    """How many actions of its record come out the same when they are played again."""
    return verify(host_of(match).record()).played


def played(match):
    """This part's actions, the secret ones included."""
    return [entry.action for entry in host_of(match).game.state.log if entry.action]


def play_out(match):
    """Every part that is left."""
    while match.result is None or match.in_interval:
        match.next_part() if match.in_interval else match.play_computer()
    return match


def actions_of(match):
    return [[str(entry.action) for entry in part.log if entry.action] for part in host_of(match).record().parts]


def seen(match):
    """All that the people at its screen can know."""
    return [(match.view(viewer).to_dict(), list(match.log(viewer))) for viewer in (*match.sides, None)]


def wait_for(ask):
    deadline = time.monotonic() + 60
    while (answer := ask()) is None:
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return answer


def explains(view, rng):
    action = rng.choice(view.actions())
    return Choice(action, f"I like {action}")


def passes(_view, _rng):
    return "done"


def chatters(view, rng):
    print("thinking")
    return rng.choice(view.actions())


def raises(view, _rng):
    return view.units["nobody"]


def cheats(_view, _rng):
    return "move nobody surface:a1"


def answers_nothing(_view, _rng):
    return None


def dies(_view, _rng):
    os._exit(3)


def never_answers(_view, _rng):
    time.sleep(600)
