"""Draws the ground: paving, kerbs, dirt, flat decor, and the shadows that fall on them."""

from game.board.board import Barrier
from game.board.grid import STRAIGHT
from game.board.terrain import Terrain
from game.painting.canvas import Canvas
from game.painting.cells import Cell, beside, centre, line_arms, stable_hash, widened
from game.painting.masks import SoftMask, threshold
from game.painting.pictures import composite
from game.painting.plan import EARTHWORKS, INDOORS, SWEPT_FLOORS, PaintPlan
from game.painting.walls import ends_of
from game.scenario.looks import LOOKS, Role

_SHADOW = (13, 17, 28)
_SUN = (0.4, 0.36)
"""How far a wall's shadow falls to the east and south."""

_SPILL = threshold(112, 168)
_KERBS = {"kerb": ("cobbles", ("pavement", "plaza")), "platform_edge": ("ballast", ("platform",))}
LINES = ("footprints", "tank_tracks", "tram_lines", "railway", "assembly_line")
"""The decor that joins up with its neighbours."""
_BURIED_BY_SNOW = ("leaves", "moss", "puddle", "swarf")
_DECOR = [look for look, (role, _) in LOOKS.items() if role is Role.DECOR and look not in LINES]


def draw_floors(canvas: Canvas, plan: PaintPlan) -> None:
    visible = plan.terrain.keys() - plan.with_feature(*EARTHWORKS)
    for look in sorted(set(plan.floors.values())):
        canvas.fill_texture(look, plan.with_floor(look) & visible)
    _draw_kerbs(canvas, plan, visible)
    _draw_dirt(canvas, plan, visible)
    gutters = plan.with_floor("gutter")
    for cell in sorted(gutters):
        canvas.draw("gutter", centre(cell), line_arms(cell, _extended_past_edge(plan, gutters, cell)))


def _draw_kerbs(canvas: Canvas, plan: PaintPlan, visible: set[Cell]) -> None:
    for piece, (low, high) in _KERBS.items():
        raised = plan.with_floor(*high) & visible
        for x, y in sorted(plan.with_floor(low) & visible):
            for side, (across, down) in zip("nesw", STRAIGHT, strict=True):
                if (x + across, y + down) in raised:
                    canvas.draw(f"{piece}_{side}", (x + 0.5 + across / 2, y + 0.5 + down / 2))


def _draw_dirt(canvas: Canvas, plan: PaintPlan, visible: set[Cell]) -> None:
    """Draw soft ground spilling over its edges, and dust round whatever has been blown apart."""
    dirt = SoftMask(plan.width, plan.height, 76)
    dirt.fill(plan.with_feature(*EARTHWORKS), 118, grow=0.1)
    dirt.fill(plan.with_terrain(Terrain.BUILDING) | plan.with_floor(*SWEPT_FLOORS), 30)
    dirt.fill(plan.with_terrain(Terrain.RUIN), 88)
    dirt.fill(plan.with_feature("crater", "dead_tree", "sandbags"), 160)
    dirt.fill(plan.with_feature("rubble"), 190, grow=0.1)
    dirt.fill(plan.with_floor("earth", "grass"), 235, grow=0.12)
    dirt.blur(0.2)
    dirt.add_noise(1.3, 40, seed=1)
    for strip, strengths in dirt.strips(canvas, visible - plan.with_floor("earth", "grass"), ragged=True):
        texture = "silt" if plan.sewer else "earth"
        canvas.image.paste(canvas.texture_part(texture, strip), canvas.box(strip), strengths.point(_SPILL))
    canvas.fill_texture("earth", plan.with_floor("grass") & visible)
    for look in ("grass", "sand", "shingle", "cinders"):
        if patch := plan.with_floor(look):
            spread = SoftMask(plan.width, plan.height, 40)
            spread.fill(patch, 215, grow=0 if look == "grass" else 0.12)
            spread.blur(0.2)
            spread.add_noise(0.7, 50, seed=2)
            for strip, strengths in spread.strips(canvas, widened(patch) & visible, ragged=True):
                canvas.image.paste(canvas.texture_part(look, strip), canvas.box(strip), strengths.point(_SPILL))


def draw_decor(canvas: Canvas, plan: PaintPlan) -> None:
    for look in LINES:
        line = set(plan.decor[look])
        for cell in sorted(line):
            _draw_decor_piece(canvas, plan, look, cell, line_arms(cell, _extended_past_edge(plan, line, cell)))
    for cell in sorted(plan.with_terrain(*INDOORS) - plan.pictured):
        if stable_hash("litter", cell) % 10 < (6 if plan.terrain[cell] is Terrain.RUIN else 2):
            canvas.draw("debris" if plan.terrain[cell] is Terrain.RUIN else "papers", centre(cell))
    _draw_workshop_litter(canvas, plan)
    blasted = widened(
        plan.with_terrain(Terrain.RUBBLE, Terrain.RUIN) | plan.with_feature("crater")
    ) & plan.with_terrain(Terrain.OPEN)
    for cell in sorted(blasted - plan.pictured):
        if stable_hash("grit", cell) % 5 < 2:
            canvas.draw("debris", centre(cell))
    for cell in sorted(plan.bombed - plan.pictured):
        if (chance := stable_hash("fire", cell) % 9) < 4:
            canvas.draw("scorch" if chance else "embers", centre(cell))
    for look in _DECOR:
        buried = plan.snowy if look in _BURIED_BY_SNOW else set()
        for turn, cell in enumerate(sorted(plan.decor[look].keys() - buried)):
            _draw_decor_piece(canvas, plan, look, cell, turn)


def _draw_workshop_litter(canvas: Canvas, plan: PaintPlan) -> None:
    """Draw scorching round furnaces, swarf round machines, and some grit anywhere on a factory's floor."""
    scorched = widened(plan.with_feature("furnace", "ladle"))
    machining = widened(plan.with_feature("lathe", "press", "gun_barrels"))
    for cell in sorted(plan.with_floor("factory_floor", "steel_plates") - plan.pictured):
        if (roll := stable_hash("workshop", cell) % 10) < 4 and (cell in scorched or cell in machining):
            canvas.draw("scorch" if cell in scorched else "swarf", centre(cell))
        elif roll > 7:
            canvas.draw("debris", centre(cell))


def _draw_decor_piece(canvas: Canvas, plan: PaintPlan, look: str, cell: Cell, variant: int) -> None:
    piece = canvas.piece(look, variant).convert("RGBA")
    composite(canvas, piece, canvas.corner_for(piece, centre(cell)), plan.decor[look][cell])


def _extended_past_edge(plan: PaintPlan, line: set[Cell], cell: Cell) -> set[Cell]:
    """Return a line's cells, and the one beyond `cell` if the line meets the board's edge head-on there."""
    beyond = {
        ahead
        for across, down in STRAIGHT
        if (ahead := beside(cell, (across, down))) not in plan.terrain and beside(cell, (-across, -down)) in line
    }
    return line | beyond if beyond else line


def draw_shadows(canvas: Canvas, plan: PaintPlan) -> None:
    solid = plan.with_feature(*EARTHWORKS)
    walls = [ends_of(*edge) for edge, barrier in plan.barriers.items() if barrier is not Barrier.DOOR]
    shade = SoftMask(plan.width, plan.height, 20)
    for (left, top), (right, bottom) in walls:
        shade.rectangle((left - 0.15, top - 0.15), (right + 0.15, bottom + 0.25), 130)
    shade.fill(solid, 190)
    shade.blur(0.17)
    if not plan.sewer:
        east, south = _SUN
        for (left, top), (right, bottom) in [*walls, *(((x, y), (x + 1, y + 1)) for x, y in solid)]:
            far = [(right + east, top + south), (right + east, bottom + south), (left + east, bottom + south)]
            shade.polygon([(left, top), (right, top), *far, (left, bottom)], 122)
        shade.blur(0.04)
    shade.add_noise(2.2, 34, seed=3)
    for strip, strengths in shade.strips(canvas, plan.terrain.keys() - solid - plan.pictured):
        canvas.image.paste(_SHADOW, canvas.box(strip), strengths)
