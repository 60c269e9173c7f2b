"""Keeps words off what must be seen: the prince, knots, bridges, pits and weight marks."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from prince.app.ui.painter import ToScreen, eased
from prince.render.canvas import WIDTH_PX, Point
from prince.sim.rules import Rules
from prince.sim.world import Walker, World
from prince.tuning import TICK_S
from prince.view.things import marks, plate

KNOT_M: Final = 0.4  # from its middle to its side
MOUTH_M: Final = 1.0  # above a pit, where it shows as a gap
BODY_M: Final = (1.0, 2.2)
THINNED: Final = 0.6
BEHIND_PX: Final = 70
LINE_PX: Final = 52
MARGIN_PX: Final = 30
SLIDE_PX_PER_S: Final = 1500


def clues(world: World, rules: Rules, to_screen: ToScreen) -> list[FRect]:
    """The parts of the frame that words must not cover."""
    level, pip_m = rules.levels[world.level], marks.PIP_M * plate.PIP_SCALE
    ropes = zip(level.ropes, world.ropes, strict=False)
    places = [(knot.x, knot.y, KNOT_M) for knot, rope in ropes if not rope.burnt]
    for spot in level.plates:
        half_m = min(spot.needs, marks.MOST_PIPS) * pip_m / 2
        places.append((spot.x, level.height(spot) - plate.PIPS_UNDER_M, half_m))
    for span in level.planks:
        xs = level.floors[span.floor].xs
        places.append(((xs[0] + xs[-1]) / 2, level.height(span) - plate.PIPS_UNDER_M, 2 * pip_m))
    for pit in level.pits if world.room else ():
        places.append(((pit.left + pit.right) / 2, pit.top + MOUTH_M, (pit.right - pit.left) / 2))
    return [_upright(to_screen, (x, y - KNOT_M), half_m, 2 * KNOT_M) for x, y, half_m in places]


def raised_bridges(world: World, rules: Rules, to_screen: ToScreen) -> list[FRect]:
    """Where each upright bridge is in the frame. A prompt may cross one, but a card hides it."""
    level, boxes = rules.levels[world.level], []
    for span, bridge in zip(level.bridges, world.bridges, strict=False):
        if not bridge.lowered:
            xs, hinge = level.floors[span.floor].xs, (span.x, level.height(span))
            boxes.append(_upright(to_screen, hinge, KNOT_M, xs[-1] - xs[0]))
    return boxes


def body_of(walker: Walker, to_screen: ToScreen) -> FRect:
    """Where the prince or a figure is in the frame."""
    return _upright(to_screen, (walker.x, walker.y), BODY_M[0] / 2, BODY_M[1])


def _upright(to_screen: ToScreen, foot: Point, half_width_m: float, height_m: float) -> FRect:
    left, top = to_screen(foot[0] - half_width_m, foot[1] + height_m)
    right, bottom = to_screen(foot[0] + half_width_m, foot[1])
    return FRect(left, top, right - left, bottom - top)


def see_through(card: FRect, body: FRect) -> float:
    """The alpha of a card that must stay put, which falls as a body goes behind it."""
    return 1 - THINNED * eased(min(card.clip(body).size) / BEHIND_PX)


class Sidestep:
    """Slides one line of words sideways, as little as will clear the clues."""

    def __init__(self) -> None:
        self._words, self._tick, self._aside_px = "", 0, 0.0

    def x_px(self, words: str, at: Point, width: float, clear: Sequence[FRect], tick: int) -> float:
        """Where to centre the words now. New words start in the clear, and do not slide there."""
        box = FRect(0, 0, width + 2 * MARGIN_PX, LINE_PX).move_to(center=at)
        was_px = self._aside_px if words == self._words else 0.0
        steps = [step for one in clear for step in (one.left - box.right, one.right - box.left)]
        free = [
            step
            for step in steps
            if 0 <= box.left + step <= WIDTH_PX - box.width
            and box.inflate(-2, 0).move(step, 0).collidelist(clear) < 0
        ]
        goal_px = 0.0
        if box.collidelist(clear) >= 0:
            goal_px = min(free, key=lambda step: abs(step - was_px), default=0.0)
        if words == self._words:
            if goal_px * was_px < 0:  # crossing the frame would be worse than touching a clue
                goal_px = was_px
            most_px = SLIDE_PX_PER_S * TICK_S * abs(tick - self._tick)
            goal_px = min(max(goal_px, was_px - most_px), was_px + most_px)
        self._words, self._tick, self._aside_px = words, tick, goal_px
        return at[0] + goal_px
