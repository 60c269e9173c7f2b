"""The effect of a stare: a vignette closes in on the figure, and the camera moves toward it."""

from typing import Final

from prince.render import shapes
from prince.render.canvas import FRAME, WHITE, WIDTH_PX, Blend, Colour
from prince.sim.world import DrainedState, World
from prince.tuning import Tuning
from prince.view.actors.drained_light import is_firelit, stare
from prince.view.brush import BLENDS, Brush
from prince.view.easing import damp, ease, mix, mix_colour

CLOSING_LAG_S: Final = 0.05
OPENING_LAG_S: Final = 0.3
ARENA_SHARE: Final = 0.4  # the player must still see who is behind the prince
FAINTEST: Final = 0.02
UNSEEN_DREAD: Final = 0.06  # cuts off the long tail of its fading, which costs as much as its peak
WIDEST_PX: Final = 3600
NARROWEST_PX: Final = 2100
MAP_DETAIL: Final = 0.125
NESTED_DETAIL: Final = 0.5  # of a light map's
DEEPEST: Final[Colour] = (0, 4, 14)


class Stare:
    """Follows the figure that is nearest to stepping down, and holds through the step."""

    def __init__(self) -> None:
        self._before = self._dread = 0.0
        self._ahead_m = 0.0
        self._focus = 0.0, 0.0

    def observe(self, world: World, tuning: Tuning) -> None:
        """Move on by one tick."""
        dread, prince = 0.0, world.prince
        stepping, wandering = DrainedState.STEP_DOWN, DrainedState.WANDER
        for figure in world.figures:
            if figure.state is stepping and world.arena is None and not is_firelit(figure):
                stirred = ease(0.1, 0.8, figure.lane)
            elif figure.state is wandering and figure.light_ticks:
                stirred = ease(0, 1, stare(figure, tuning))
            else:
                continue
            if stirred > dread:
                dread, ahead_m = stirred, figure.x - prince.x
        if world.arena:
            dread *= ARENA_SHARE
        if dread:
            fresh = self._dread < FAINTEST
            self._ahead_m = ahead_m if fresh else damp(self._ahead_m, ahead_m, 0.1)
        self._focus = prince.x + self._ahead_m * 0.62, prince.y + 1.1
        lag_s = CLOSING_LAG_S if dread > self._dread else OPENING_LAG_S
        self._before, self._dread = self._dread, damp(self._dread, dread, lag_s)

    def push_m(self, tuning: Tuning) -> float:
        """The camera's offset toward the figure."""
        return tuning.stare.push * self._dread * self._ahead_m * 0.5

    def draw(self, brush: Brush, tuning: Tuning, *, vignetted: bool) -> None:
        """Darken all but the prince and the figure. Add the vignette, unless ``vignetted``."""
        self._draw(brush, tuning, MAP_DETAIL, vignetted)

    def draw_into_map(self, brush: Brush, tuning: Tuning) -> None:
        """The same on a dark level's light map, which saves a pass over the whole frame."""
        self._draw(brush, tuning, NESTED_DETAIL, vignetted=True)

    def _draw(self, brush: Brush, tuning: Tuning, detail: float, vignetted: bool) -> None:
        dread = mix(self._before, self._dread, brush.between)
        depth = (dread - UNSEEN_DREAD) / (1 - UNSEEN_DREAD) * tuning.stare.vignette
        if depth < FAINTEST:
            if not vignetted:
                draw_vignette(brush)
            return
        dark = mix_colour(WHITE, DEEPEST, depth)
        width_px = 100 * round(mix(WIDEST_PX, NARROWEST_PX, dread) / 100)
        x, y = brush.view.to_screen(*self._focus)
        with brush.canvas.layer(FRAME, clear=dark, blend=Blend.MULTIPLY, detail=detail):
            brush.canvas.image(shapes.SOFT, x, y, scale=width_px / shapes.SOFT_PX, stretch=0.62)
            if not vignetted:
                draw_vignette(brush)


def draw_vignette(brush: Brush) -> None:
    """Darken the frame's sides. On a light map, that costs next to nothing."""
    pose = brush.playing("vignette")
    picture, frame = brush.art.sheets.picture(pose), pose.frame
    if not brush.art.sheets.stands_in(pose.clip):
        scale, (x, y) = WIDTH_PX / frame.size[0], frame.pivot
        blend = BLENDS[pose.clip.blend]
        brush.canvas.image(picture, x * scale, y * scale, scale=scale, blend=blend)
