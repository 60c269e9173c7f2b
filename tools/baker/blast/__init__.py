"""The fire pot and all it does, the Warden's flare, and whatever a blast or a gale throws."""

from tools.baker.blast import debris, fire, glows
from tools.baker.recipe import Recipe

RECIPES = tuple(
    Recipe(f"blast/{draw.__name__}", draw)
    for draw in (
        fire.fireball,
        fire.fireball_soot,
        glows.blast_glow,
        glows.blast_warm,
        glows.scorch,
        glows.flare,
        glows.flare_gloom,
        glows.wind_streak,
        debris.pot,
        debris.splinter,
        debris.debris_crate,
        debris.debris_tub,
        debris.debris_bin,
        debris.debris_handcart,
        debris.debris_box,
    )
)
