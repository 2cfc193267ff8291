"""The migration rebuilds every component of every position, in released games that have all sorts of events."""

import json
import tarfile
from pathlib import Path

from game.rules.components.battle import PendingRetreat
from game.rules.components.units import Rolling
from game.rules.snapshots import Changes, with_changes
from game.saves.migrations.components import upgrade_state
from game.saves.reading import parse_record
from game.serialization import converter

ARCHIVE = Path(__file__).parent / "released" / "0.1.0-every-event.tar.xz"


def games():
    with tarfile.open(ARCHIVE) as archive:
        files = {member.name: json.load(archive.extractfile(member)) for member in archive}
    return [(name, save, files[name.replace(".save", ".json")]) for name, save in files.items() if ".save" in name]


def comparable(components):
    """Without what no event recorded: the retreats on offer, and the points left after an overrun."""
    retreat = components.get(PendingRetreat)
    unknowable = {PendingRetreat: retreat and (retreat.attacker, retreat.defender), Rolling: Rolling in components}
    return components | unknowable


def test_every_position_has_the_components_and_the_dice_that_the_release_had():
    positions = 0
    for name, save, parts in games():
        for part, frames in zip(parse_record(save, Path(name)).parts, parts, strict=True):
            rebuilt, released, before = {}, {}, {}
            for number, (entry, (entities, rolled)) in enumerate(zip(part.log, frames, strict=True)):
                released |= entities
                now = dict(zip(released, upgrade_state(list(map(dict, released.values()))), strict=True))
                rebuilt = with_changes(rebuilt, entry.changes)
                assert (len(rebuilt), entry.rolled) == (len(now), rolled), (name, number)
                touched = {key for key in now if now[key] != before.get(key)} | {str(key) for key, _ in entry.changes}
                for key in touched:
                    expected = {
                        kind: each for (_, kind), each in converter().structure({key: now[key]}, Changes).items()
                    }
                    assert comparable(rebuilt[int(key)]) == comparable(expected), (name, number, key)
                before, positions = now, positions + 1
    assert positions > 1000
