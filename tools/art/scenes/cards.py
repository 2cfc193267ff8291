"""Card illustrations, each an emblem before a glimpse of the city or the sewer, and the backs of the two decks."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from game.content.library import shipped_library
from tools.art.palette import GOLD, INK, shade
from tools.art.pen import Pen, box, star
from tools.art.scenes.backdrops import burning_city, sewer
from tools.art.scenes.city import BLACK, DAWN, NIGHT
from tools.art.scenes.figures import soldier
from tools.art.sprites import markers
from tools.art.sprites.badges import die
from tools.art.sprites.counters import LIVERIES, counter
from tools.art.sprites.drawing import Named
from tools.art.sprites.effects import cloud, fireball
from tools.art.sprites.icons import icon

SIZE, BACK_SIZE = (384, 288), (300, 420)
Emblem = Callable[[Pen], None]


def _icons(name: str, *places: tuple[float, float, float], side: str = "neutral") -> Emblem:
    def draw(pen: Pen) -> None:
        for x, y, scale in places or [(0, 0, 1)]:
            with pen.at(x, y, scale):
                icon(pen, name, side)

    return draw


def _dice(pen: Pen) -> None:
    for x, y, turn, face, body, pip in ((-19, -9, -16, 1, "#e9e0c8", INK), (17, 9, 14, 6, "#b82a1c", "#fff3d8")):
        with pen.at(x, y, 0.48, turn):
            die(pen, face, body, pip)


def _smoke(pen: Pen) -> None:
    pen.image(cloud(320, 2, "#7d848a", "#f4f4f0"), -46, -56, 104, 96)
    _icons("grenade", (-18, 20, 0.5))(pen)


def _barrage(pen: Pen) -> None:
    pen.image(fireball(256, 5), -6, -50, 60, 60)
    _icons("at_gun", (-10, 8, 0.88))(pen)


def _hidden(pen: Pen) -> None:
    _icons("helmet", (0, -16, 0.75), side="soviet")(pen)
    pen.rect(-19, -7, 38, 12, INK)
    _icons("eye", (-9, -2, 0.17), (9, -2, 0.17))(pen)
    for row, count in enumerate((3, 4, 5)):
        for brick in range(count):
            pen.inked(box((brick - count / 2) * 19, 4 + row * 10, 18, 9, 1), ("#c87a50", "#8c4c36"), 1)


def _both(*emblems: Emblem) -> Emblem:
    def draw(pen: Pen) -> None:
        for emblem in emblems:
            emblem(pen)

    return draw


def _blast(x: float, y: float, size: float, seed: int) -> Emblem:
    return lambda pen: pen.image(fireball(256, seed), x - size / 2, y - size / 2, size, size)


def _tank_with(picture: str, tank: str) -> Emblem:
    return _both(_icons(tank, (-4, 14, 0.86), side="german"), _icons(picture, (20, -21, 0.52), side="german"))


def _reinforcements(side: str, kinds: tuple[str, ...]) -> Emblem:
    """The very counters that the card brings."""
    scale = (0.78, 0.56, 0.46)[len(kinds) - 1]
    places = (((0, 0),), ((-20, -9), (20, 11)), ((0, -19), (-24, 18), (24, 18)))[len(kinds) - 1]

    def draw(pen: Pen) -> None:
        for kind, (x, y) in zip(kinds, places, strict=True):
            with pen.at(x, y, scale):
                counter(pen, side, kind)

    return draw


# The setting, the pose of the soldiers in the distance, and the emblem.
_CARDS: dict[str, tuple[str, str | None, Emblem]] = {
    "any": ("night", None, lambda pen: pen.inked(star(0, 3, 36, waist=0.46), GOLD, 2)),
    "forced_march": ("dawn", "run", _icons("boot", (-16, -5, 0.8), (10, 6, 0.9))),
    "steady_aim": ("dawn", "kneel", _icons("sniper")),
    "fire_discipline": ("dawn", "kneel", _icons("hmg", side="german")),
    "close_quarters": ("sewer", "run", _icons("rifle")),
    "urrah": ("night", "run", _icons("banner", (-3, 4, 0.95))),
    "dig_in": ("dawn", "kneel", _icons("sandbags", (0, 7, 0.95))),
    "lights_out": ("sewer", None, markers.broken_lamp),
    "second_chance": ("night", None, _dice),
    "rally": ("dawn", "stand", _icons("whistle", (3, 4, 1))),
    "change_of_plan": ("sewer", None, _icons("exchange")),
    "field_telephone": ("dawn", None, _icons("telephone")),
    "overwatch": ("night", "kneel", markers.overwatch),
    "booby_trap": ("sewer", "creep", _icons("mine", (0, 3, 1.05), side="soviet")),
    "flare": ("sewer", "creep", markers.flare),
    "smoke": ("dawn", "creep", _smoke),
    "artillery": ("night", None, _barrage),
    "katyusha": ("night", None, _icons("rocket_lorry", (0, 7, 1), side="soviet")),
    "stuka": ("dawn", None, _icons("dive_bomber", (3, -2, 1), side="german")),
    "listening_post": ("sewer", "creep", _icons("headphones", (0, 2, 1))),
    "ammunition": ("night", None, _icons("grenade", (-15, -3, 0.85), (15, 3, 0.85), side="soviet")),
    "replacements": ("dawn", "stand", _icons("helmet", (-22, -14, 0.56), (22, -14, 0.56), (0, 12, 0.76))),
    "go_to_ground": ("night", None, _hidden),
    "loudspeaker": ("night", None, _icons("loudspeaker")),
    "barrage": ("dawn", None, _both(_blast(-22, 8, 62, 3), _blast(22, 12, 54, 4), _blast(0, -6, 80, 6))),
    "heavy_katyusha": (
        "night",
        None,
        _both(_blast(26, -26, 48, 7), _icons("rocket_lorry", (-18, -8, 0.62), (8, 16, 0.82), side="soviet")),
    ),
    "harassing_fire": ("night", "creep", _both(_blast(24, -20, 50, 8), _icons("mortar", (-8, 6, 0.95)))),
    "sturmovik": ("dawn", None, _both(_blast(26, 26, 46, 9), _icons("dive_bomber", (-2, -7, 0.92), side="soviet"))),
    "night_bomber": ("night", None, _icons("biplane", side="soviet")),
    "air_reconnaissance": ("dawn", None, _both(_icons("biplane", (0, -18, 0.75)), _icons("eye", (0, 24, 0.55)))),
    "repair": ("dawn", "kneel", _tank_with("spanner", "panzer3")),
    "turret_salvage": ("night", "kneel", _tank_with("sapper", "tank")),
    "tank_ace": ("dawn", None, _tank_with("medal", "tank")),
    "command_tank": ("dawn", None, _tank_with("pennant", "panzer3")),
    "munitions": ("night", None, _icons("shell", (-19, -4, 0.72), (0, 2, 0.72), (19, 8, 0.72))),
}


def cards() -> Named:
    settings = {
        "night": burning_city(NIGHT, 860, 960, 3).result(),
        "dawn": burning_city(DAWN, 860, 960, 4).result(),
        "sewer": sewer((960, 620), [(0.2, -1.2, 5.6), (0, -1, 12)])[0].result(),
    }
    bought = {
        name: ("night" if card.side == "soviet" else "dawn", None, _reinforcements(card.side, card.units))
        for name, card in shipped_library().cards.items()
        if card.units and card.side
    }
    for seed, (name, (setting, pose, emblem)) in enumerate((_CARDS | bought).items()):
        yield f"card_{name}", _illustration(settings[setting], pose, emblem, seed)
    for side in LIVERIES:
        yield f"card_back_{side}", _back(side)


def _illustration(setting: Image.Image, pose: str | None, emblem: Emblem, seed: int) -> Image.Image:
    left = 380 + int(np.random.default_rng(seed).integers(-110, 110))
    pen = Pen.centred(SIZE[0] * 2, SIZE[1] * 2, SIZE[1] * 2 / 100)
    pen.image(setting.crop((left, 130, left + 1160, 1000)), -200 / 3, -50, 400 / 3, 100)
    for x, scale in ((-55, 0.3), (-39, 0.23), (48, 0.27)) if pose else ():
        with pen.at(x, 47, scale):
            soldier(pen, pose or "", BLACK)
    pen.path("M -70 52 -70 44 -40 46 -10 43 30 46 70 44 70 52 Z", BLACK)
    pen.glow(0, -2, 62, "#ffd8a0", 0.5)
    with pen.at(0, -3, 0.98):
        emblem(pen)
    return pen.result().resize(SIZE, Image.Resampling.LANCZOS)


def _back(side: str) -> Image.Image:
    livery, pen = LIVERIES[side], Pen.centred(*BACK_SIZE, 3)
    pen.rect(-50, -70, 100, 140, (shade(livery.band, 1.1), shade(livery.band, 0.5)))
    with pen.at(clip=box(-41, -61, 82, 122, 3)):
        for step in range(-130, 130, 9):
            pen.path(
                f"M {step - 70} -70 {step + 70} 70 M {step + 70} -70 {step - 70} 70", livery.edge, width=0.5, alpha=0.16
            )
    pen.rect(-44, -64, 88, 128, livery.edge, r=5, width=1.6)
    pen.rect(-41, -61, 82, 122, livery.edge, r=3, width=0.5)
    pen.inked(
        box(-28, -28, 56, 56, 28 if side == "soviet" else 8),
        livery.field if side == "soviet" else ("#8094a4", "#4c5e6e"),
        1.4,
    )
    pen.emblem(side, 0, 1.5 if side == "soviet" else 0, 21)
    return pen.result()
