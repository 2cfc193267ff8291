"""Format 1 to format 2."""

from typing import Any

from game.saves.images import embed_linked_images
from game.saves.migrations.components import upgrade_state


def upgrade(game: Any) -> Any:
    embed_linked_images(game["scenarios"])
    parts = list(map(_part, game["parts"]))
    return game | {"release": "0.1.0", "parts": parts, "destinations": [], "lobby": None}


def _part(part: Any) -> Any:
    log = part["log"] or [{"events": []}]
    for entry in log:
        entry.pop("check", None)
        entry |= {"changes": {}, "rolled": part["dice"]["rolled"]}
    log[0]["changes"] = {
        str(entity): components or {"unit": None} for entity, components in enumerate(upgrade_state(part["state"]), 1)
    }
    for reason in part["reasons"]:
        log[reason.pop("entry")]["reason"] = reason
    return {"start": part["start"] | {"seed": str(part["start"]["seed"])}, "log": log, "inherited": len(log)}
