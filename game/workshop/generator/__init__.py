"""Makes a battle from a seed, in two steps.

    district, seed, size ──generate_site──▶ Site ──lay_mission──▶ Draft ──write_battle──▶ a Tiled map

`ground` draws a site with no thought of fairness. `missions` measures it, and chooses zones and goals that make a
battle fair. A site on which any mission cannot be fair is thrown away. `generate` takes both steps.
"""

from game.workshop.draft import write_battle
from game.workshop.generator.battle import (
    LARGEST,
    SMALLEST,
    USUAL_SIZE,
    Progress,
    Recipe,
    any_seed,
    generate,
    generate_site,
    lay_mission,
)
from game.workshop.generator.ground import District, Site
from game.workshop.generator.missions import Mission, Weather

__all__ = [
    "LARGEST",
    "SMALLEST",
    "USUAL_SIZE",
    "District",
    "Mission",
    "Progress",
    "Recipe",
    "Site",
    "Weather",
    "any_seed",
    "generate",
    "generate_site",
    "lay_mission",
    "write_battle",
]
