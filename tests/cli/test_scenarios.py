import json

from game.tiled import built_in_scenarios


def test_scenarios_lists_every_name_that_play_takes(run):
    listed = json.loads(run("scenarios", "--json").out)
    assert sorted(each["name"] for each in listed) == list(built_in_scenarios())
    outfall = next(each for each in listed if each["name"] == "outfall")
    assert (outfall["title"], outfall["date"], outfall["campaign"]) == ("The Outfall", "2 November 1942", None)
    table = run("scenarios")
    assert table.status == 0
    assert all(name in table.out for name in built_in_scenarios())
