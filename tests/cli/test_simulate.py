import json
import re
from pathlib import Path

from PIL import Image, ImageChops

RANDOM = ("--soviet", "random", "--german", "random")
CHATTERS = "tests.match.seating:chatters"


def test_the_json_adds_up_and_a_players_printing_stays_out_of_it(run, campaign):
    players = ("--soviet", CHATTERS, "--german", "Random")
    outcome = run("simulate", campaign, *players, "--games", 4, "--swap", "--jobs", 1, "--seed", 1, "--json")
    figures = json.loads(outcome.out)
    assert "thinking" in outcome.err
    assert (figures["games"], figures["seed"], len(figures["parts"])) == (4, 1, 2)
    assert (set(figures["wins"]), set(figures["wins_by_player"])) == ({"soviet", "german"}, {CHATTERS, "random"})
    for each in (figures, *figures["parts"]):
        assert sum(each["wins"].values()) == sum(each["wins_by_player"].values()) == 4 - each["draws"]


def test_the_manual_has_every_key(run, campaign):
    figures = json.loads(run("simulate", campaign, *RANDOM, "--seed", 1, "--json").out)
    manual = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")
    assert {*figures, *figures["parts"][0], *figures["feature_use"]} <= set(re.findall(r"`(\w+)`", manual))


def test_the_table_has_the_same_figures_as_the_json(run, campaign):
    arguments = ("simulate", campaign, *RANDOM, "--games", 5, "--jobs", 1, "--seed", 2, "--parts", 1)
    score = json.loads(run(*arguments, "--json").out)["score_by_side"]["soviet"]
    row = next(line for line in run(*arguments).out.splitlines() if line.split()[:1] == ["Soviet"])
    counts = (score["wins"], score["draws"], 5 - score["wins"] - score["draws"])
    shares = (f"{score['score']:.1%}", f"{score['low']:.0%}", "to", f"{score['high']:.0%}")
    assert row.split() == ["Soviet", *map(str, counts), *shares]


def test_a_run_without_a_seed_reports_one_that_repeats_it(run, campaign):
    first = run("simulate", campaign, *RANDOM, "--json").out
    assert run("simulate", campaign, *RANDOM, "--json", "--seed", json.loads(first)["seed"]).out == first


def test_heat_maps_are_written_for_each_part(run, campaign):
    assert run("simulate", campaign, *RANDOM, "--seed", 1, "--heat-maps", "out/heat").status == 0
    pictures = {path.name: Image.open(path).convert("RGB") for path in Path("out/heat").iterdir()}
    assert set(pictures) == {f"part{part}-{what}.png" for part in (1, 2) for what in ("went", "died")}
    first_board = (0, 45, 400, 220)
    assert ImageChops.difference(
        *(pictures[f"part1-{what}.png"].crop(first_board) for what in ("went", "died"))
    ).getbbox()
