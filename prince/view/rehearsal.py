"""Getting the canvas ready for what is about to be seen, a little in every frame.

A house takes milliseconds to scale or upload, and several big pictures often come at once. So each
frame rehearses one small act, round and round, which also keeps them from being forgotten.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from prince.content.level import Door, Level
from prince.sim.moment import Moment
from prince.sim.torch import cone_of
from prince.view import blasts, houses, inset, light, palette, stare, windlass, wounds
from prince.view.brush import Brush, Placed
from prince.view.canvas import FRAME, Blend
from prince.view.clip_player import Pose
from prince.view.flats import Flat
from prince.view.gloom import MAP_DETAIL
from prince.view.scenery import Scenery, draw_flats

AHEAD_PX: Final = 700  # on either side of the frame
AT_THE_DOOR_M: Final = 5.0

Act = Callable[[Brush, Moment], None]


class Rehearsal:
    """The acts of one level."""

    def __init__(self) -> None:
        self._acts: Iterator[Act] = iter(())

    def go_on(self, brush: Brush, now: Moment, scenery: Scenery) -> None:
        """Rehearse the next act."""
        act = next(self._acts, None)
        if act is None:
            self._acts = _acts(brush, now, scenery)
            return
        left, top, width, height = brush.view.box
        wide = brush.view._replace(box=(left - AHEAD_PX, top, width + 2 * AHEAD_PX, height))
        with brush.canvas.rehearsal():
            act(brush.through(wide), now)


def _acts(brush: Brush, now: Moment, scenery: Scenery) -> Iterator[Act]:
    """One round, for where he is and what he holds."""
    level, prince = now.level, now.prince
    for name in light.CONE_BLENDS:
        yield partial(_cone, name, False)
    for detail in () if level.dark else (1.0, stare.MAP_DETAIL):  # either goes unused for a while
        yield partial(_vignette, detail)
    for flat in (*scenery.distant, *scenery.nearer):
        yield partial(_flat, flat)
    yield _buildings
    for door in level.doors:
        if abs(door.x - prince.x) < AT_THE_DOOR_M:
            yield from _at_the_door(door, level)
    for x_m in inset.likely_places(now.world, level):
        yield partial(_inset, scenery, x_m)
    if level.waves:
        yield _blast_light
        yield lambda brush, _: wounds.draw_sides(brush, 1.0)
        for step in range(len(brush.art.clip("fireball_soot").frames)):
            yield partial(_soot, step)
        for step in range(len(brush.art.clip("fireball").frames)):
            yield partial(_fireball, step)


def _at_the_door(door: Door, level: Level) -> Iterator[Act]:
    if level.entrance(door.house):
        yield partial(_vignette, MAP_DETAIL)
        yield partial(_cone, "cone_gain", True)
        yield partial(_clip, f"inside_{door.house}", None)
        yield partial(_section, f"inside_{door.house}_cut")
    if door.has_writer:
        yield partial(_waking, door)


def _flat(flat: Flat, brush: Brush, _: Moment) -> None:
    flat.draw(brush, 0.0)


def _buildings(brush: Brush, now: Moment) -> None:
    houses.draw_houses(brush, now.world, now.rules, None)
    houses.draw_gate_back(brush, now.world, now.rules)
    houses.draw_gate_front(brush, now.world, now.rules)
    windlass.draw_windlass(brush, now)
    windlass.draw_last_gate(brush, now)


def _inset(scenery: Scenery, x_m: float, brush: Brush, now: Moment) -> None:
    level = now.level
    small = brush.through(inset.viewport(x_m, now.terrain.height(level.start.floor, x_m), 0))
    scenery.draw_distance(small)
    draw_flats(small, scenery.nearer)
    _buildings(small, now)
    for door in level.doors:
        if door.has_writer and small.view.sees(door.x):
            _waking(door, small, now)


def _waking(door: Door, brush: Brush, now: Moment) -> None:
    _clip(f"house_{door.house}_awake", None, brush, now)
    _clip(f"house_{door.house}_glow", Blend.ADD, brush, now)


def _cone(name: str, indoors: bool, brush: Brush, now: Moment) -> None:
    cone, blend = cone_of(now.prince, now.tuning.torch), light.CONE_BLENDS[name]
    with brush.canvas.layer(FRAME, detail=light.cone_detail(blend, now.level, indoors)):
        for facing in (-1, 1):
            light.put_cone(brush, name, cone, facing, light.onto_layer(blend))


def _vignette(detail: float, brush: Brush, _: Moment) -> None:
    with brush.canvas.layer(FRAME, detail=detail):
        stare.draw_vignette(brush)


def _clip(name: str, blend: Blend | None, brush: Brush, _: Moment) -> None:
    brush.put(_here(brush, brush.playing(name)), blend=blend)


def _section(name: str, brush: Brush, _: Moment) -> None:
    brush.silhouette(_here(brush, brush.playing(name)), palette.INK)


def _blast_light(brush: Brush, _: Moment) -> None:
    for name in ("blast_warm", "blast_glow"):
        brush.put(_here(brush, brush.playing(name)))
    light.light_ground(brush, (brush.view.x_m, brush.view.y_m), blasts.POOL_SCALE, 1.0)


def _soot(step: int, brush: Brush, _: Moment) -> None:
    soot = brush.art.clip("fireball_soot")
    brush.put(_here(brush, Pose(soot, step % len(soot.frames))))


def _fireball(step: int, brush: Brush, _: Moment) -> None:
    clip = brush.art.clip("fireball")
    age_s = blasts.FIREBALL_S * (step + 0.5) / len(clip.frames)
    if fire := blasts.fireball(clip, brush.view.x_m, brush.view.y_m, age_s):
        brush.put(fire, blend=Blend.ADD)


def _here(brush: Brush, pose: Pose) -> Placed:
    return Placed(pose, brush.view.x_m, brush.view.y_m)
