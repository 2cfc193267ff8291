"""Release 0.1.0 kept the optional rules' state in named marks and tallies."""

from game.features.options.butchers_bill.rules import StepsLost
from game.features.options.cautious.rules import KeepingLow
from game.features.options.command.rules import CommandPoints, StrategyDraws
from game.features.options.enclave.rules import Refuge
from game.features.options.ferry.rules import LastCrossing
from game.features.options.rubble_roll.rules import Shrugged
from game.features.scenario.works.rules import WorksPlaced
from game.features.victory.scoring.rules import VictoryPoints
from game.rules.registry import COMPONENT_TYPES
from game.saves.migrations.components import upgrade_state
from game.serialization import converter


def test_every_kind_of_mark_and_tally_becomes_a_component():
    counts = {"air drawn": 2, "armour drawn": 1, "command": 3, "crossed on turn 10": 1, "crossed on turn 9": 1}
    counts |= {"losses": 4, "mines": 2, "refuge of s1": 1, "refuge of s2": -1, "score": 5, "wire": 1}
    state = [
        {"tallies": {"counts": [list(pair) for pair in counts.items()]}},
        {"unit": {"id": "s1", "side": "soviet"}, "marks": {"names": ["shrugged", "cautious"]}},
        {"unit": {"id": "s2", "side": "soviet"}, "marks": {"names": []}},
    ]
    upgraded = [
        {converter().structure(fields, COMPONENT_TYPES[key]) for key, fields in entity.items() if key != "unit"}
        for entity in upgrade_state(state)
    ]
    side = {
        CommandPoints(3),
        StrategyDraws((("air", 2), ("armour", 1))),
        LastCrossing(10),
        StepsLost(4),
        VictoryPoints(5),
    }
    assert upgraded == [
        {*side, WorksPlaced(("mines", "mines", "wire"))},
        {KeepingLow(), Shrugged(), Refuge(0)},
        {Refuge(None)},
    ]
