"""The ground underfoot: paving, kerbs, dirt, flat decor, and the shadows that fall on them."""

from game.board.board import Barrier
from game.board.grid import STRAIGHT
from game.board.terrain import Terrain
from game.painting.canvas import Canvas
from game.painting.cells import Cell, beside, centre, line_arms, luck, widened
from game.painting.pictures import composite
from game.painting.plan import EARTHWORKS, INDOORS, Plan
from game.painting.walls import ends_of
from game.painting.wash import Wash, threshold
from game.scenario.looks import LOOKS, Role

_SHADOW = (13, 17, 28)
_SUN = (0.4, 0.36)
"""How far a wall's shadow falls to the east and south."""

_SPILL = threshold(112, 168)
_KERBS = {"kerb": ("cobbles", ("pavement", "plaza")), "platform_edge": ("ballast", ("platform",))}
_LINES = ("tank_tracks", "tram_lines", "railway")
_DECOR = [look for look, (role, _) in LOOKS.items() if role is Role.DECOR and look not in _LINES]


def lay_floors(canvas: Canvas, plan: Plan) -> None:
    visible = plan.terrain.keys() - plan.featuring(*EARTHWORKS)
    for look in sorted(set(plan.floors.values())):
        canvas.lay(look, plan.floored(look) & visible)
    _lay_kerbs(canvas, plan, visible)
    _spread_dirt(canvas, plan, visible)
    gutters = plan.floored("gutter")
    for cell in sorted(gutters):
        canvas.put("gutter", centre(cell), line_arms(cell, _run_off_the_board(plan, gutters, cell)))


def _lay_kerbs(canvas: Canvas, plan: Plan, visible: set[Cell]) -> None:
    for piece, (low, high) in _KERBS.items():
        raised = plan.floored(*high) & visible
        for x, y in sorted(plan.floored(low) & visible):
            for side, (across, down) in zip("nesw", STRAIGHT, strict=True):
                if (x + across, y + down) in raised:
                    canvas.put(f"{piece}_{side}", (x + 0.5 + across / 2, y + 0.5 + down / 2))


def _spread_dirt(canvas: Canvas, plan: Plan, visible: set[Cell]) -> None:
    """Soft ground spills over its edges, and dust gathers round whatever has been blown apart."""
    dirt = Wash(plan.width, plan.height, 76)
    dirt.fill(plan.featuring(*EARTHWORKS), 118, grow=0.1)
    dirt.fill(plan.having(Terrain.BUILDING), 30)
    dirt.fill(plan.having(Terrain.RUIN), 88)
    dirt.fill(plan.featuring("crater", "dead_tree", "sandbags"), 160)
    dirt.fill(plan.featuring("rubble"), 190, grow=0.1)
    dirt.fill(plan.floored("earth", "grass"), 235, grow=0.12)
    dirt.blur(0.2)
    dirt.mottle(1.3, 40, seed=1)
    for strip, strengths in dirt.over(canvas, visible - plan.floored("earth", "grass"), ragged=True):
        texture = "silt" if plan.sewer else "earth"
        canvas.image.paste(canvas.swatch(texture, strip), canvas.box(strip), strengths.point(_SPILL))
    canvas.lay("earth", plan.floored("grass") & visible)
    for look in ("grass", "sand"):
        if patch := plan.floored(look):
            spread = Wash(plan.width, plan.height, 40)
            spread.fill(patch, 215, grow=0.12 if look == "sand" else 0)
            spread.blur(0.2)
            spread.mottle(0.7, 50, seed=2)
            for strip, strengths in spread.over(canvas, widened(patch) & visible, ragged=True):
                canvas.image.paste(canvas.swatch(look, strip), canvas.box(strip), strengths.point(_SPILL))


def scatter_decor(canvas: Canvas, plan: Plan) -> None:
    for look in _LINES:
        line = set(plan.decor[look])
        for cell in sorted(line):
            _draw_decor(canvas, plan, look, cell, line_arms(cell, _run_off_the_board(plan, line, cell)))
    for cell in sorted(plan.having(*INDOORS) - plan.pictured):
        if luck("litter", cell) % 10 < (6 if plan.terrain[cell] is Terrain.RUIN else 2):
            canvas.put("debris" if plan.terrain[cell] is Terrain.RUIN else "papers", centre(cell))
    blasted = widened(plan.having(Terrain.RUBBLE, Terrain.RUIN) | plan.featuring("crater")) & plan.having(Terrain.OPEN)
    for cell in sorted(blasted - plan.pictured):
        if luck("grit", cell) % 5 < 2:
            canvas.put("debris", centre(cell))
    for cell in sorted(plan.bombed - plan.pictured):
        if (chance := luck("fire", cell) % 9) < 4:
            canvas.put("scorch" if chance else "embers", centre(cell))
    for look in _DECOR:
        for turn, cell in enumerate(sorted(plan.decor[look])):
            _draw_decor(canvas, plan, look, cell, turn)


def _draw_decor(canvas: Canvas, plan: Plan, look: str, cell: Cell, variant: int) -> None:
    piece = canvas.piece(look, variant).convert("RGBA")
    composite(canvas, piece, canvas.corner_for(piece, centre(cell)), plan.decor[look][cell])


def _run_off_the_board(plan: Plan, line: set[Cell], cell: Cell) -> set[Cell]:
    """A line that meets the board's edge head-on goes on beyond it."""
    beyond = {
        ahead
        for across, down in STRAIGHT
        if (ahead := beside(cell, (across, down))) not in plan.terrain and beside(cell, (-across, -down)) in line
    }
    return line | beyond if beyond else line


def cast_shadows(canvas: Canvas, plan: Plan) -> None:
    solid = plan.featuring(*EARTHWORKS)
    walls = [ends_of(*edge) for edge, barrier in plan.barriers.items() if barrier is not Barrier.DOOR]
    shade = Wash(plan.width, plan.height, 20)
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
    shade.mottle(2.2, 34, seed=3)
    for strip, strengths in shade.over(canvas, plan.terrain.keys() - solid - plan.pictured):
        canvas.image.paste(_SHADOW, canvas.box(strip), strengths)
