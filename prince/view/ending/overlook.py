"""The endings' view from the tower's top: the prince, the beacon, the trough and the valley."""

from typing import Final

from prince.render import shapes
from prince.render.canvas import ADD, Colour, Point
from prince.view import palette
from prince.view.actors.drained_props import UNMARKED_EYE
from prince.view.brush import Brush, Placed
from prince.view.clips.player import Pose, at_distance, at_time
from prince.view.easing import clamp, ease, mix, waver
from prince.view.ending import sky
from prince.view.ending.lone_prince import LonePose, draw_prince
from prince.view.viewport import Viewport

VIEW: Final = Viewport((960 - 700) / 150, 0.0, 150.0, 920.0)  # the prince ends up at 0, 0
PICTURE: Final = "ending_overlook"
ROAD_POINTS: Final = 40
WINDOWS: Final = 14
WRITERS_WINDOWS: Final = 4
CARRIED: Final = (0.6 + 1.1j, 22.0)  # the torch's head, and its tilt in degrees
OFFERED: Final = (0.95 + 1.72j, 28.0)
DIPPED: Final = (0.72 + 0.55j, -62.0)
SPENT: Final = (0.12 + 0.4j, -84.0)

# Times are in seconds from the ending's first frame.
CATCHES_S: Final = 3.4
TURNS_S: Final = 5.4
WALK_M: Final = 1.3
WALK_S: Final = 1.3
QUENCHED_S: Final = 3.9
DRAINS_S: Final = (7.0, 13.0)
SLOWS_S: Final = (5.0, 11.0)

FLAMES: Final[tuple[tuple[Colour, float, float, float], ...]] = (  # colour, aside, size, phase
    ((214, 66, 10), -0.08, 1.75, 0.0),
    ((214, 66, 10), 0.1, 1.5, 0.37),
    ((255, 140, 36), 0.0, 1.375, 0.61),
    ((255, 204, 96), 0.0, 1.125, 0.13),
    ((255, 240, 180), 0.0, 0.75, 0.47),
)
SPARKS: Final = 70
SPARK: Final[Colour] = (255, 196, 110)
PUFFS: Final = 26
STEAM: Final[Colour] = (200, 200, 196)


def draw_kindling(brush: Brush, homes: int) -> None:
    """The prince puts his torch to the beacon, and turns to watch its light go out."""
    time_s = brush.time_s
    blaze = ease(CATCHES_S, CATCHES_S + 1.8, time_s)
    reach_px = 520 * blaze + 210 * max(0.0, time_s - CATCHES_S - 1.2)
    sky.draw_distance(brush, PICTURE, _on_screen(brush, "beacon"), reach_px)
    _draw_windows(brush, homes, 0)
    if time_s < TURNS_S:
        held = ease(1.4, 2.9, time_s) - ease(CATCHES_S + 0.5, TURNS_S - 0.2, time_s)
        body = Placed(_idle(brush, time_s), -WALK_M, 0, -1)
        stance = LonePose(body, *_between(CARRIED, OFFERED, held))
    else:
        walked_m = WALK_M * clamp((time_s - TURNS_S) / WALK_S)
        walk = at_distance(brush.art.clip("prince_walk"), walked_m)
        pose = walk if walked_m < WALK_M else _idle(brush, time_s - TURNS_S - WALK_S)
        stance = LonePose(Placed(pose, walked_m - WALK_M, 0), *CARRIED)
    _draw_top(brush, stance, blaze)


def draw_watching(brush: Brush, homes: int, walkers: int, runners: int) -> None:
    """The lit valley. A window wakes for those who went home, and the others' eyes come on."""
    time_s = brush.time_s
    sky.draw_distance(brush, PICTURE, _on_screen(brush, "beacon"), 2500)
    share = walkers / max(1, walkers + runners)
    woken = max(min(walkers, 1), round(share * (WINDOWS - WRITERS_WINDOWS)))
    _draw_windows(brush, homes, min(woken, (time_s - 1) * 1.7))
    for number in range(runners):
        along = sky.scattered(number) * 0.85 + time_s * (0.012 + 0.008 * sky.scattered(number, 1))
        x, y = _on_road(brush, along)
        feet = brush.view.to_world(x + 44 * along * (sky.scattered(number, 2) - 0.5), y)
        rush = at_time(brush.art.clip("drained_rush", number), time_s + number / 7)
        facing = 1 if _on_road(brush, along + 0.02)[0] > x else -1
        size, alpha = (2 + round(8 * along**1.5)) / 60, ease(1.0, 0.95, along)
        body = Placed(Pose(rush.clip, rush.step & ~3), *feet, facing, size)
        brush.silhouette(body, palette.INK, alpha)
        eye = brush.view.to_screen(*body.point("eye", UNMARKED_EYE))
        sky.glow(brush.canvas, eye, 3 + 24 * size, palette.EYE, alpha)
    _draw_top(brush, LonePose(Placed(_idle(brush, time_s), 0, 0), *CARRIED), 1.0)


def draw_quenching(brush: Brush, homes: int) -> None:
    """The torch goes into the trough, and the prince's colour follows it."""
    time_s, stance = brush.time_s, quenched_stance(brush)
    sky.draw_distance(brush, PICTURE, (0, 0), 0)
    _draw_windows(brush, homes, 0)
    x, y = _on_screen(brush, "trough")
    for number in range(PUFFS):
        age = (time_s - QUENCHED_S - 2.6 * (number / PUFFS) ** 2) / 4.2
        if 0 < age < 1:
            drift = 150 * (sky.scattered(number) - 0.5) + 130 * age + 26 * waver(age + number)
            at = x + drift * age**0.5, y - 380 * age**0.7 * (0.6 + 0.4 * sky.scattered(number, 1))
            alpha = 0.11 * ease(0, 0.06, age) * (1 - age) ** 2
            sky.glow(brush.canvas, at, 16 * round(3 + 16 * age**0.8), STEAM, alpha)
    _draw_top(brush, stance, 0.0)


def quenched_stance(brush: Brush) -> LonePose:
    """The prince at this time of the dark ending. His breathing slows to a stop."""
    time_s = brush.time_s
    slowing = clamp((time_s - SLOWS_S[0]) / (SLOWS_S[1] - SLOWS_S[0]))
    breathed_s = min(time_s, SLOWS_S[0]) + (SLOWS_S[1] - SLOWS_S[0]) * (slowing - slowing**2 / 2)
    torch = _between(CARRIED, DIPPED, ease(2.0, QUENCHED_S + 0.2, time_s))
    torch = _between(torch, SPENT, ease(5.6, 8.6, time_s))
    flame = ease(QUENCHED_S + 0.15, QUENCHED_S - 0.25, time_s)
    drained = clamp((time_s - DRAINS_S[0]) / (DRAINS_S[1] - DRAINS_S[0]))
    return LonePose(Placed(_idle(brush, breathed_s), 0, 0), *torch, flame, drained)


def _idle(brush: Brush, time_s: float) -> Pose:
    return at_time(brush.art.clip("prince_idle"), time_s)


def _between(
    start: tuple[complex, float], end: tuple[complex, float], share: float
) -> tuple[complex, float]:
    return start[0] + (end[0] - start[0]) * share, mix(start[1], end[1], share)


def _tower(brush: Brush) -> Placed:
    return Placed(brush.playing("ending_tower"), 0, 0)


def _on_screen(brush: Brush, point: str) -> Point:
    return brush.view.to_screen(*_tower(brush).point(point, (0, 0)))


def _on_road(brush: Brush, along: float) -> Point:
    first, share = divmod(clamp(along, 0, 0.999) * (ROAD_POINTS - 1), 1)
    (x0, y0), (x1, y1) = (
        sky.frame_point(brush, PICTURE, f"road_{int(first) + step}") for step in (0, 1)
    )
    return mix(x0, x1, share), mix(y0, y1, share)


def _draw_windows(brush: Brush, homes: int, woken: float) -> None:
    for number in range(WINDOWS):
        others = number - WRITERS_WINDOWS
        lit = float(number < homes) if others < 0 else clamp(woken - others)
        alpha = lit * (0.9 + 0.1 * waver(brush.flicker_s + number))
        sky.draw_window(brush.canvas, sky.frame_point(brush, PICTURE, f"window_{number}"), alpha)


def _draw_top(brush: Brush, stance: LonePose, blaze: float) -> None:
    tower, flicker = _tower(brush), 0.92 + 0.08 * waver(brush.flicker_s * 2.3)
    fire = tower.point("beacon", (0, 0))
    torch_at = brush.view.to_screen(*stance.flame_at(brush))
    sky.glow(brush.canvas, torch_at, 520, palette.FIRE, 0.4 * stance.flame * flicker * (1 - blaze))
    if blaze:
        _draw_fire(brush, fire, blaze, flicker)
    draw_prince(brush, stance)
    brush.silhouette(tower, palette.INK)
    brush.rim(stance.body, fire[0], palette.RIM, blaze * flicker)
    for number in range(SPARKS if blaze else 0):
        age = (brush.time_s / (2.2 + 2 * sky.scattered(number, 3)) + sky.scattered(number)) % 1
        aside_m = (sky.scattered(number, 1) - 0.4) * (0.8 + 4 * age) + 3 * age * age
        at = fire[0] + aside_m + 0.2 * waver(age * 2 + number), fire[1] + 0.6 + 5 * age * blaze
        scale = 0.1 + 0.04 * (number % 3)
        brush.shape(shapes.SOFT, at, SPARK, scale=scale, alpha=blaze * (1 - age), blend=ADD)


def _draw_fire(brush: Brush, at: Point, blaze: float, flicker: float) -> None:
    x, y = brush.view.to_screen(at[0], at[1] + 0.7 * blaze)
    sky.glow(brush.canvas, (x, y), 1000, palette.FIRE, 0.6 * blaze * flicker)
    clip = brush.art.clip("ending_blaze")
    for colour, aside_m, size, phase_s in FLAMES:
        pose = at_time(clip, brush.time_s * 0.8 + phase_s)
        grown = max(1, round(size * blaze * 8)) / 8
        flame = Placed(
            pose, at[0] + aside_m * blaze, at[1] - 0.08, 1 if aside_m <= 0 else -1, grown
        )
        brush.silhouette(flame, colour, ease(0, 0.1, blaze))
    sky.glow(brush.canvas, (x, y), 420, SPARK, 0.35 * blaze * flicker)
