"""Makes a two-level map from a seed.

The west is laid out at random and the east answers it, in other materials. What comes of that is then loaded like
anybody's map and measured, and thrown away unless it is faultless and fair.
"""

from game.workshop.generator.battle import LARGEST, SMALLEST, USUAL_SIZE, Progress, any_seed, generate, write_battle

__all__ = ["LARGEST", "SMALLEST", "USUAL_SIZE", "Progress", "any_seed", "generate", "write_battle"]
