"""Torchlight, fire and shadow."""

from tools.baker.light import beam, fire, shadows, torchlight
from tools.baker.recipe import Recipe

RECIPES = tuple(
    Recipe(f"light/{draw.__name__}", draw)
    for draw in (
        beam.beam_warm,
        beam.beam_gain,
        beam.beam_haze,
        torchlight.cone_warm,
        torchlight.cone_gain,
        torchlight.cone_haze,
        torchlight.cone_drift,
        torchlight.halo_warm,
        torchlight.halo,
        torchlight.pool_warm,
        torchlight.pool,
        fire.flame,
        fire.ember,
        shadows.leaf,
        shadows.vignette,
        shadows.contact_shadow,
    )
)
