"""New folders add an ability, an action, a card effect, a way to win and an optional rule to an unedited game."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import game
from tests.support import write_map

MANUAL = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text(encoding="utf-8")
PORTER = dict(re.findall(r"```\w+\n# (\w+\.\w+)\n(.*?)```", MANUAL.partition("## Adding things")[2], re.DOTALL))
FLAG = {
    "rules.py": """
from game.rules.components.battle import Result
from game.rules.feature import OptionalRule
from game.rules.hooks import RESULT
from game.rules.queries import side_of
from game.rules.registry import OWNER, component
from game.rules.systems.card_targets import friend
from game.rules.systems.cards import CardEffect, add_card_effects

RULE = OptionalRule("flag", source="lunge", number=1000)

@component("flag", visible=OWNER)
class Flag:
    pass

add_card_effects(flag=CardEffect(friend(lambda *_: True), lambda play: play.world.set(play.unit, Flag())))

@RULE.on(RESULT)
def _win(world, result):
    return next((Result(side_of(world, unit), "flag") for unit, _ in world.query(Flag)), result)
""",
    "cards.toml": '[flag]\neffect = "flag"\nphases = ["supply"]\ncopies = { soviet = 1000 }',
    "en.toml": """
events.game_ended.flag = "{winner} win: the flag is up."
cards.effects.flag = "A unit raises the flag."
options.rules.flag = { name = "Flag", text = "A flag wins." }
""",
}
POSITION = "level surface ....\nmap cards=1\nunit s1 porter :a1 order=1\nunit s2 rifle :b1\nunit g1 rifle :d1"
SCRIPT = """
import sys
from random import Random
from game import Game, level
from game.features.flag.rules import Flag

game = Game.new(sys.argv[1], seed=1, rules=["flag"])
print(*(action for action in game.actions() if action.verb == "rearm"))
print(game.view("soviet").preview("rearm s1 g1").refusal)
print(game.play("rearm s1 s2")[0], game.view("german").units["s2"].grenades)
game.play("card flag s2")
game.save("added.save")
game = Game.load("added.save")
print(*(len(game.view(side).world.query(Flag)) for side in ("soviet", "german")))
game.play("done")
game.play("done")
print(game.result.reason)

game, veteran = Game.new(sys.argv[1], seed=1, rules=["flag"]), level("veteran")
for _ in range(2):
    print(game.play(veteran(game.view("soviet"), Random(0)).action)[0].type)
"""


def test_features_are_added_by_folders_alone(tmp_path):
    package = shutil.copytree(Path(game.__file__).parent, tmp_path / "game")
    for folder, files in {"abilities/porter": PORTER, "flag": FLAG}.items():
        (package / "features" / folder).mkdir()
        for name, text in {"__init__.py": "", **files}.items():
            (package / "features" / folder / name).write_text(text, encoding="utf-8")
    command = [sys.executable, "-c", SCRIPT, write_map(POSITION, tmp_path)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.stderr == ""
    assert done.stdout.splitlines() == [
        "rearm s1 s2",
        "That unit cannot be rearmed. Move a porter next to friendly infantry. (rule porter)",
        "Soviet porter 1 hands Soviet rifle squad 2 a grenade. 1",
        "1 0",
        "The Soviets win: the flag is up.",
        "rearmed",
        "card_played",
    ]
