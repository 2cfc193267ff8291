"""Armies that a player has saved, to buy again in another game."""

import json
from dataclasses import replace
from pathlib import Path

from game.content.sides import Side
from game.rules.army import Army
from game.rules.refusals import IllegalAction
from game.saves import files
from game.saves.errors import SaveError
from game.saves.folder import SaveFolder
from game.text import say

ARMY = files.Format("army", version=1, megabytes=1)
_SUFFIX = ".json"


class ArmyShelf:
    def __init__(self, folder: SaveFolder) -> None:
        self._root = folder.root / "armies"

    def names(self, side: Side) -> list[str]:
        return sorted(map(files.typed_name, files.listing(self._root / side, _SUFFIX)), key=str.casefold)

    def save(self, name: str, army: Army) -> None:
        document = {"format": ARMY.tag, "version": ARMY.version, "side": army.side, "items": army.items}
        ARMY.write(self._path(army.side, name), json.dumps(document, indent=2) + "\n")

    def load(self, name: str, army: Army) -> Army:
        """`army` with the saved purchases in place of its own. Raises `SaveError` if they do not all fit."""
        path = self._path(army.side, name)
        document = ARMY.read(path)
        items = document.get("items")
        if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
            raise ARMY.error(path, "no_items")
        if document.get("side") != army.side:
            raise ARMY.error(path, "other_side")
        cost = sum(army.catalogue[item].cost for item in items if item in army.catalogue)
        if cost > army.budget:
            raise SaveError(say("saves.army.too_dear", name=name, cost=cost, budget=army.budget))
        try:
            return replace(army, items=()).plus(*items)
        except IllegalAction as error:
            raise SaveError(say("saves.army.does_not_fit", name=name, why=error)) from error

    def delete(self, side: Side, name: str) -> None:
        files.delete(self._path(side, name))

    def _path(self, side: Side, name: str) -> Path:
        """A file that was put here by hand keeps whatever name it has."""
        listed = (path for path in files.listing(self._root / side, _SUFFIX) if files.typed_name(path) == name)
        return next(listed, None) or self._root / side / f"{files.file_stem(name)}{_SUFFIX}"
