"""Checks that a campaign fits in a save, which carries every part of it."""

import json
from collections.abc import Sequence
from dataclasses import replace

from game.scenario.images import CAMPAIGN_MEGABYTES, MEGABYTE
from game.scenario.limits import SAVE_MEGABYTES
from game.scenario.scenario import Scenario
from game.serialization import converter
from game.tiled.faults import FaultLog
from game.tiled.limits import Quota, QuotaTracker

_SHARE_FOR_MAPS = 0.8
"""The rest of a save is room for the log of play."""


def check_save_size(campaign: Scenario, spent: Sequence[QuotaTracker], log: FaultLog) -> None:
    """Refuse a campaign that could never be saved, and warn of one that leaves little room. `spent` is by part."""
    parts = campaign.parts
    pictures = sum(map(len, {image for part in parts for image in part.scenery.images}))
    if pictures > CAMPAIGN_MEGABYTES * MEGABYTE:
        log.error("campaign_pictures", megabytes=CAMPAIGN_MEGABYTES)
        return
    limit, size = SAVE_MEGABYTES * MEGABYTE, pictures * 4 // 3
    if size + sum(map(_upper_bound, parts, spent)) <= limit * _SHARE_FOR_MAPS:
        return
    for part in parts:
        size += _saved_size(part)
        if size > limit:
            log.error("too_big_to_save", megabytes=SAVE_MEGABYTES)
            return
    if size > limit * _SHARE_FOR_MAPS:
        log.warn("nearly_too_big_to_save", size=size // MEGABYTE, megabytes=SAVE_MEGABYTES)


def _upper_bound(part: Scenario, quotas: QuotaTracker) -> int:
    """Return a generous guess at `_saved_size`, which spares ordinary maps the cost of being written out."""
    drawn = 400 * (len(part.scenery.stamps) + len(part.scenery.tiles))
    ground = 20 * part.board.grid.squares + 100 * quotas.spent(Quota.COVERED)
    return drawn + ground + 6 * quotas.spent(Quota.BYTES) + (_json_size(part.library) if part.library else 0)


def _saved_size(part: Scenario) -> int:
    """Return the bytes that a part takes in a save, apart from its map's pictures."""
    return _json_size(replace(part, later=(), scenery=replace(part.scenery, images=())))


def _json_size(thing: object) -> int:
    return len(json.dumps(converter().unstructure(thing), separators=(",", ":")))
