"""The dark that comes down a tall wall, as far as the fog that the figures stand in."""

from tools.baker.ink import Array, smooth, tint
from tools.baker.scenery.plate import Plate

NIGHT = "#03070c"
FOG_TOP_PX, FULL_DARK_PX = -215, -450
DARKEST = 0.55


def benighted(k: Plate, img: Array) -> Array:
    """Darkens a developed building above head height, in streaks as of long rain."""
    streaks = 16 * k.noise(70, 700, 11, 1.3) + 16 * k.noise(600, 160, 12, 1.8)
    return tint(img, NIGHT, DARKEST * smooth(FOG_TOP_PX, FULL_DARK_PX, k.y + streaks))
