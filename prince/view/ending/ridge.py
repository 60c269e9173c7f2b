"""The endings' view of the valley from its far side, with everyone in it standing in three rows.

The beacon's light crosses from the left. Whoever it reaches either regains their colour and walks
away from the tower, or wakes and runs to it.
"""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from prince.render import shapes
from prince.render.canvas import ADD, WIDTH_PX, Colour, Picture, Point
from prince.sim.world import STILL_POSES
from prince.view import palette
from prince.view.actors.drained_colour import Colouring
from prince.view.actors.drained_painting import draw_colour, painted
from prince.view.actors.drained_props import UNMARKED_EYE
from prince.view.actors.dyes import Outfit, wash_of
from prince.view.brush import Brush, Placed
from prince.view.clips.player import Pose, at_distance, once
from prince.view.easing import clamp, ease, mix_colour, waver
from prince.view.ending import overlook, sky
from prince.view.viewport import Viewport

PICTURE: Final = "ending_valley"
WINDOWS: Final = ((698, 601), (784, 594), (898, 589), (1072, 596))
LIGHT_LEAVES_S: Final = 1.4
LIGHT_PX_PER_S: Final = 330.0
FULL_REACH_PX: Final = 2700.0
SPREAD_S: Final = 0.9
LINGER_S: Final = 3.2  # in colour, before setting off
STIR_S: Final = 1.3
WALK_MPS: Final = 0.62
SETTING_OFF_M: Final = 0.2  # over which the still pose fades into the walk
RUN_MPS: Final = 3.0
NAMES_BELOW_PX: Final = (58, 102)
PRINCE_ROOM_PX: Final = 150


class Sleeper(NamedTuple):
    """One of the valley's people. ``name`` is empty unless the prince knew them, and by name."""

    build: int
    outfit: Outfit
    spared: bool
    name: str = ""


class Row(NamedTuple):
    """A depth to stand at. It draws one frame of a gait in ``every``, or with 0 a plain wash."""

    most: int
    px_per_m: float
    ground_px: float
    ink: Colour
    every: int
    ground: str


ROWS: Final = (  # nearest first
    Row(8, overlook.VIEW.px_per_m, overlook.VIEW.ground_px, palette.INK, 2, "ending_ridge"),
    Row(22, 66.0, 800.0, (14, 24, 38), 6, "ending_bank"),
    Row(90, 30.0, 700.0, (26, 42, 60), 0, "ending_bank"),
)


class _Place(NamedTuple):
    who: Sleeper
    number: int
    x_px: float

    @property
    def lit_at_s(self) -> float:
        return LIGHT_LEAVES_S + (abs(self.x_px - 430) + 330) / LIGHT_PX_PER_S


class Ridge:
    """Stands the ``sleepers`` in rows, the first nearest, perhaps with a gap for the prince."""

    def __init__(self, sleepers: Sequence[Sleeper], homes: int, *, prince: bool) -> None:
        self._homes = homes
        self._rows: list[list[_Place]] = []
        self._painted: dict[tuple[str, int, Outfit], Picture] = {}
        first = 0
        for depth, row in enumerate(ROWS):
            people = sleepers[first : first + row.most]
            xs = _spaced(len(people), depth, gap=prince and not depth)
            self._rows.append([_Place(who, first + n, xs[n]) for n, who in enumerate(people)])
            first += row.most

    def draw(self, brush: Brush, *, lit: bool) -> None:
        """Cover the frame. Unless the beacon is ``lit``, nobody moves."""
        canvas, time_s = brush.canvas, brush.time_s if lit else 0.0
        beacon = sky.frame_point(brush, PICTURE, "beacon")
        reach_px = min(330 + max(0.0, time_s - LIGHT_LEAVES_S) * LIGHT_PX_PER_S, FULL_REACH_PX)
        sky.draw_distance(brush, PICTURE, beacon, reach_px * lit)
        for at in WINDOWS[: self._homes]:
            sky.draw_window(canvas, at, 0.9 + 0.1 * waver(brush.flicker_s + at[0]))
        if lit:
            flicker = 0.9 + 0.1 * waver(brush.flicker_s * 2.3)
            sky.glow(canvas, beacon, 420, palette.FIRE, 0.7 * flicker)
            sky.glow(canvas, beacon, 70, sky.WINDOW, 1.0)
            canvas.image(shapes.STAR, *beacon, scale=3, tint=sky.WINDOW, alpha=flicker, blend=ADD)
        for row, places in reversed(list(zip(ROWS, self._rows, strict=True))):
            near = brush.through(Viewport(WIDTH_PX / 2 / row.px_per_m, 0, *row[1:3]))
            warmth = round(8 * ease(LIGHT_LEAVES_S, 7, time_s)) / 8 * (row is not ROWS[0])
            ink = mix_colour(row.ink, (3 * row.ink[0] + 10, row.ink[1], row.ink[1]), warmth)
            ground = sky.picture_of(brush, row.ground)
            canvas.image(
                ground, WIDTH_PX / 2, row.ground_px, tint=ink, alpha=0.8 if row is ROWS[-1] else 1
            )
            for place in places:
                lit_s = time_s - place.lit_at_s
                draw = self._draw_spared if place.who.spared and lit_s > 0 else _draw_drained
                draw(near, row._replace(ink=ink), place, lit_s)

    def names(self, time_s: float) -> Iterator[tuple[str, Point, float]]:
        """Each named walker of the nearest row: the name, its place, and the time since lit."""
        row = ROWS[0]
        for rank, place in enumerate(sorted(self._rows[0], key=lambda place: place.x_px)):
            if place.who.spared and place.who.name and (lit_s := time_s - place.lit_at_s) > 0:
                x_px = place.x_px + _walked_m(place, lit_s) * row.px_per_m
                yield place.who.name, (x_px, row.ground_px + NAMES_BELOW_PX[rank % 2]), lit_s

    def _draw_spared(self, brush: Brush, row: Row, place: _Place, lit_s: float) -> None:
        who, walked_m = place.who, _walked_m(place, lit_s)
        x_m, spread = place.x_px / row.px_per_m + walked_m, min(1.0, lit_s / SPREAD_S)
        walk = at_distance(brush.art.clip("drained_walk", who.build), walked_m)
        if walked_m:
            body = Placed(Pose(walk.clip, walk.step - walk.step % (row.every or 6)), x_m, 0)
        else:
            body = _still(brush, row, place)
        if not brush.view.sees(x_m, 1.0):
            return
        if not row.every:
            brush.silhouette(body, mix_colour(row.ink, wash_of(who.outfit), round(4 * spread) / 6))
        elif spread < 1:
            brush.silhouette(body, row.ink)
            draw_colour(brush, body, Colouring(who.outfit, 1.0, spread, 0.0, -1), 1.0, 1.0)
        else:
            stepped = clamp(walked_m / SETTING_OFF_M)
            if 0 < stepped < 1:
                self._paint(brush, _still(brush, row, place), who.outfit, min(1, 2 - 2 * stepped))
            self._paint(brush, body, who.outfit, min(1, 2 * stepped) or 1)

    def _paint(self, brush: Brush, body: Placed, outfit: Outfit, alpha: float) -> None:
        """Draw a pose in colour. There are more of them than the sheets' own cache would keep."""
        pose, dyes = body.pose, brush.art.dyes_for(body.pose.clip)
        if (key := (pose.clip.name, pose.step, outfit)) not in self._painted:
            dyes = dyes if dyes and dyes.mask else None
            self._painted[key] = painted(brush.art.sheets, pose, dyes, outfit)
        brush.put_picture(self._painted[key], body, alpha, 1.0)


def _draw_drained(brush: Brush, row: Row, place: _Place, lit_s: float) -> None:
    body, build = _still(brush, row, place), place.who.build
    run_m = max(0.0, lit_s - STIR_S * (1 + sky.scattered(place.number, 3))) * RUN_MPS
    if run_m:
        rush = at_distance(brush.art.clip("drained_rush", build), run_m)
        pose = Pose(rush.clip, rush.step - rush.step % (1 if row is ROWS[0] else 2))
        body = Placed(pose, body.x_m - run_m, 0, -1)
    elif lit_s > STIR_S / 3:
        stir = once(brush.art.clip("drained_stir", build), lit_s - STIR_S / 3)
        body = Placed(stir, body.x_m, 0, -1)
    if not brush.view.sees(body.x_m, 1.0):
        return
    brush.silhouette(body, row.ink)
    if lit_s > 0 and row.every:
        brush.rim(body, -1e3, palette.RIM, 0.8 * ease(0, 0.4, lit_s))
    if eye := ease(STIR_S / 3, STIR_S, lit_s):
        at = brush.view.to_screen(*body.point("eye", UNMARKED_EYE))
        sky.glow(brush.canvas, at, 4 + row.px_per_m / 12, palette.EYE, eye)


def _still(brush: Brush, row: Row, place: _Place) -> Placed:
    clip = brush.art.clip(f"drained_still_{place.number % STILL_POSES + 1}", place.who.build)
    facing = 1 if sky.scattered(place.number, 2) < 0.5 else -1
    return Placed(Pose(clip), place.x_px / row.px_per_m, 0, facing)


def _walked_m(place: _Place, lit_s: float) -> float:
    return WALK_MPS * max(0.0, lit_s - LINGER_S - 0.6 * sky.scattered(place.number, 3))


def _spaced(count: int, depth: int, *, gap: bool) -> list[float]:
    """Uneven places across the frame, dealt so that neighbours in the list stand apart."""
    prince_px = overlook.VIEW.to_screen(0, 0)[0]
    room_px = 2 * PRINCE_ROOM_PX * gap
    step_px = (WIDTH_PX - 200 - room_px) / max(count, 1)
    astray = 0.3 + 0.9 * depth
    xs = [100 + step_px * (n + 0.5 + astray * (sky.scattered(n, 4) - 0.5)) for n in range(count)]
    xs = [x + room_px * (x > prince_px - PRINCE_ROOM_PX) for x in xs]
    return [xs[n] for n in sorted(range(count), key=lambda n: (n + 3) * sky.GOLDEN % 1)]
