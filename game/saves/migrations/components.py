"""Brings the JSON of an older release's components up to date."""

from typing import Any

from game.scenario.scenario import WorkKind


def upgrade_state(entities: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Replace release 0.1.0's `marks` and `tallies`, in place, by the features' own components."""
    units = {entity["unit"]["id"]: entity for entity in entities if "unit" in entity}
    for entity in entities:
        entity |= {name: {} for name in entity.pop("marks", {"names": ()})["names"]}
        for name, count in entity.pop("tallies", {"counts": ()})["counts"]:
            match name.split():
                case ["score"]:
                    entity["score"] = {"points": count}
                case ["command"]:
                    entity["command_points"] = {"points": count}
                case ["losses"]:
                    entity["losses"] = {"steps": count}
                case [deck, "drawn"]:
                    entity.setdefault("strategy_draws", {"counts": []})["counts"].append([deck, count])
                case ["crossed", "on", "turn", turn]:
                    entity["last_crossing"] = {"turn": max(int(turn), entity.get("last_crossing", {}).get("turn", 0))}
                case ["refuge", "of", unit]:
                    units[unit]["refuge"] = {"building": count - 1 if count > 0 else None}
                case _:
                    entity.setdefault("works_placed", {"kinds": []})["kinds"] += [WorkKind(name)] * min(count, 1000)
    return entities
