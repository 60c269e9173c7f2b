"""Draws the plinths and their relics, which are shuttered while the oil burns."""

from typing import Final

from prince.render import shapes
from prince.render.canvas import OVER, Colour, Point
from prince.sim.arena import relics
from prince.view import palette
from prince.view.brush import SHAPE_SCALE
from prince.view.clips.thing_clips import relic_clip
from prince.view.easing import mix, waver
from prince.view.things.sketch import Depth, Sketch, turned

HALO_M: Final = 0.56
RAYS: Final = 24
COLD_RAY: Final[Colour] = (130, 172, 168)
GOLD: Final[Colour] = (255, 204, 110)
HOVER_M: Final = 0.025
SET_BACK: Final[Colour] = (190, 200, 200)


def draw_plinths(sketch: Sketch) -> None:
    """Each plinth, behind the figures. A relic that can be taken shines through the dark."""
    ctx, arena = sketch.ctx, sketch.world.arena
    for spot in sketch.level.plinths:
        if sketch.sees(foot := sketch.foot(spot), 1.0):
            sketch.put(Depth.WALL, "plinth", foot, tint=SET_BACK)
    on_offer = relics.on_offer(ctx)
    for offer in arena.offers if arena else ():
        if not sketch.sees(at := relics.place(ctx, offer), 1.5):
            continue
        clip = relic_clip(offer.relic, sketch.brush.art.has)
        if offer in on_offer:
            _draw_offered(sketch, clip, at, relics.stare_share(ctx, offer))
        else:
            sketch.put(Depth.WALL, clip, at)
            sketch.put(Depth.WALL, "plinth_shutter", at)


def _draw_offered(sketch: Sketch, clip: str, at: Point, stared: float) -> None:
    """A relic in a nimbus, whose rays lengthen and turn gold, one by one, as he stares."""
    sketch.glow(at, 1.9 * HALO_M, palette.INK, 0.92, shapes.SMUDGE, OVER)
    if stared:
        sketch.glow(at, HALO_M, palette.RIM, mix(0.2, 0.9, stared))
    for ray in range(RAYS):
        lit, angle_deg = ray < stared * RAYS, 90 - ray * 360 / RAYS
        scale, colour = (1.0, GOLD) if lit else (0.5, COLD_RAY)
        place = turned(at, HALO_M + 0.06 * lit, angle_deg)
        look = scale * SHAPE_SCALE, 1.0, angle_deg, False, colour, 1.0, OVER
        sketch.sprites[Depth.MARKS].append((shapes.THORN, *place, *look))
    hover_m = HOVER_M * (1 + waver(sketch.brush.time_s * 0.4 + at[0]))
    sketch.put(Depth.MARKS, clip, (at[0], at[1] + hover_m))
