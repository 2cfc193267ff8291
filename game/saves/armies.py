"""Armies that a player has saved, to buy again in another game."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.content.sides import Side
from game.rules.army import Army
from game.rules.refusals import IllegalAction
from game.saves import files, hand_edits
from game.saves.files import SaveError
from game.saves.folder import SaveFolder
from game.saves.hand_edits import Names, TypingMistake, quoted
from game.text import say
from game.text.names import item_name, name_of

ARMY = files.Format("army", version=1, megabytes=1)
_SUFFIX = ".json"
_FIELDS = Names(["format", "version", "side", "items"])


class ArmyStore:
    """The saved armies, in a folder for each side."""

    def __init__(self, folder: SaveFolder) -> None:
        self._root = folder.root / "armies"

    def names(self, side: Side) -> list[str]:
        return sorted(map(files.typed_name, files.listing(self._root / side, _SUFFIX)), key=str.casefold)

    def save(self, name: str, army: Army) -> None:
        document = {"format": ARMY.tag, "version": ARMY.version, "side": army.side, "items": army.items}
        ARMY.write(self._path(army.side, name), json.dumps(document, indent=2) + "\n")

    def load(self, name: str, army: Army) -> Army:
        """Return `army` with the saved purchases in place of its own. It may be over its budget, since prices change.

        Raises `SaveError` if they break another of the battle's limits.
        """
        items = _read_items(self._path(army.side, name), army)
        cost = sum(army.catalogue[item].cost for item in items)
        return replace(army, items=self._in_buying_order(name, items, replace(army, budget=cost, items=())))

    def _in_buying_order(self, name: str, items: list[str], empty: Army) -> tuple[str, ...]:
        with suppress(IllegalAction):
            return empty.plus(*items).items
        try:
            # A typed list may have a support team before the platoon that makes room for it.
            return empty.plus(*sorted(items, key=empty.shelf)).items
        except IllegalAction as error:
            raise SaveError(say("saves.army.does_not_fit", name=name, why=error)) from error

    def delete(self, side: Side, name: str) -> None:
        files.delete(self._path(side, name))

    def _path(self, side: Side, name: str) -> Path:
        """Return the army's file. One that was put here by hand keeps whatever name it has."""
        listed = {files.typed_name(path): path for path in files.listing(self._root / side, _SUFFIX)}
        in_any_case = (path for other, path in listed.items() if other.casefold() == name.casefold())
        return listed.get(name) or next(in_any_case, None) or self._root / side / f"{files.file_stem(name)}{_SUFFIX}"


def _read_items(path: Path, army: Army) -> list[str]:
    """Return the catalogue's name for each item in the file."""
    document = _read_document(path)
    sides = Names(Side, {spelling: side for side in Side for spelling in (f"{side}s", name_of("armies", side))})
    if sides.find(document.get("side") or army.side) != army.side:
        raise ARMY.error(path, "other_side", found=quoted(document["side"]), side=army.side)
    items = document.get("items")
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise ARMY.error(path, "no_items")
    catalogue = Names(army.catalogue, {item_name(army.side, item): item for item in army.catalogue})
    found = []
    for typed in filter(str.strip, items):
        if (item := catalogue.find(typed)) is None:
            side = name_of("sides", army.side)
            raise ARMY.error(path, "no_such_item", name=quoted(typed), side=side, hint=catalogue.hint(typed))
        found.append(item)
    return found


def _read_document(path: Path) -> dict[str, object]:
    """Return the file's fields. Only `items` is needed, since the folder says the rest."""
    try:
        pairs = hand_edits.parse(ARMY.read_bytes(path))
    except TypingMistake as mistake:
        raise ARMY.error(path, "mistyped", mistake=mistake) from mistake
    if not isinstance(pairs, tuple):
        raise ARMY.error(path, "foreign")
    document: dict[str, object] = {}
    for typed, value in pairs:
        name = _FIELDS.find(typed)
        if name in document:
            raise ARMY.error(path, "mistyped", mistake=say("saves.typed.twice", name=name))
        if name:
            document[name] = value
    tag = Names([ARMY.tag]).find(document.get("format", ARMY.tag))
    ARMY.checked(path, {"format": tag, "version": hand_edits.number(document.get("version", ARMY.version))})
    return document
