"""Remakes the art: `python -m tools.art`, or `python -m tools.art sprites pieces` for some of it."""

import argparse
import json
from collections.abc import Collection, Sequence
from fnmatch import fnmatch
from functools import partial
from itertools import chain
from pathlib import Path

from PIL import Image

from game.painting.art import PIECES, SNOWY, TEXTURES
from game.painting.sprites import BACKDROPS, CARDS, SPRITES
from game.resources import MAPS
from tools.art.board.catalogue import pieces
from tools.art.board.floors import TEXTURE_RECIPES, texture
from tools.art.scenes.backdrops import backdrops
from tools.art.scenes.cards import cards
from tools.art.sprites.badges import badges
from tools.art.sprites.counters import counters, map_pictures
from tools.art.sprites.effects import effects
from tools.art.sprites.markers import markers
from tools.art.sprites.works import works
from tools.art.tileset import write_tileset

_FOR_WINTER = {"quality": 78, "alpha_quality": 60}
"""Few maps use these pieces, so they are packed tighter."""


def _prune(folder: Path, keep: Collection[str]) -> None:
    """Removes what is no longer made. The rest is overwritten, so a running game never finds a picture missing."""
    folder.mkdir(parents=True, exist_ok=True)
    for file in folder.iterdir():
        if file.stem not in keep:
            file.unlink()


def bake_sprites() -> None:
    baked = dict(chain(counters(), badges(), markers(), effects(), works()))
    _prune(SPRITES, baked)
    for name, image in baked.items():
        image.save(SPRITES / f"{name}.png")


def bake_map_pictures() -> None:
    folder = MAPS / "pictures"
    folder.mkdir(exist_ok=True)
    for name, image in map_pictures():
        image.crop(image.getbbox()).save(folder / f"{name}.png")


def bake_textures(only: Sequence[str] = ()) -> None:
    _prune(TEXTURES, TEXTURE_RECIPES)
    for name in filter(partial(_matches, only), TEXTURE_RECIPES):
        texture(name).save(TEXTURES / f"{name}.jpg", quality=88)


def bake_pieces(only: Sequence[str] = ()) -> None:
    """Each piece's variants go side by side on one sheet."""
    index = PIECES / "variants.json"
    counts = json.loads(index.read_text(encoding="utf-8")) if only else {}
    for name, variants in pieces(partial(_matches, only)):
        width, height = variants[0].size
        sheet = Image.new("RGBA", (width * len(variants), height))
        for place, variant in enumerate(variants):
            sheet.paste(variant, (place * width, 0))
        sheet.save(PIECES / f"{name}.webp", **_FOR_WINTER if name.endswith(SNOWY) else {"quality": 92})
        counts[name] = len(variants)
    _prune(PIECES, {*counts, index.stem})
    index.write_text(json.dumps(counts, indent=1, sort_keys=True) + "\n", encoding="utf-8")


def _matches(patterns: Sequence[str], name: str) -> bool:
    return not patterns or any(fnmatch(name, pattern) for pattern in patterns)


def bake_cards() -> None:
    baked = dict(cards())
    _prune(CARDS, baked)
    for name, image in baked.items():
        image.convert("RGB").save(CARDS / f"{name}.jpg", quality=90, subsampling=0)


def bake_backdrops() -> None:
    baked = dict(backdrops())
    _prune(BACKDROPS, baked)
    for name, image in baked.items():
        image.convert("RGB").save(BACKDROPS / f"{name}.jpg", quality=88)


# The tileset is painted from the textures and the pieces, so it comes after them.
STAGES = {
    "sprites": bake_sprites,
    "map_pictures": bake_map_pictures,
    "textures": bake_textures,
    "pieces": bake_pieces,
    "tileset": write_tileset,
    "cards": bake_cards,
    "backdrops": bake_backdrops,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description="Remakes the game's pictures.")
    parser.add_argument("stages", nargs="*", help=f"any of {', '.join(STAGES)}; all of them if none is named")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="just these textures or pieces; * is a wildcard")
    arguments = parser.parse_args()
    asked = arguments.stages or list(STAGES)
    if unknown := set(asked) - set(STAGES):
        parser.error(f"no such stage: {', '.join(sorted(unknown))}")
    for name, bake in STAGES.items():
        if name in asked:
            print(f"Baking {name}", flush=True)
            if arguments.only and bake in (bake_textures, bake_pieces):
                bake(arguments.only)
            else:
                bake()


if __name__ == "__main__":
    main()
