"""Ground with steps in it, as the scenery and the camera see it."""

import pygame
import pytest
from msgspec import structs

from prince.app.window import offscreen
from prince.content.levels.level import Floor, Lip
from prince.sim.world import PrinceState
from prince.view.brush import Brush
from prince.view.camera import Camera
from prince.view.clips.library import ClipLibrary
from prince.view.level.ground import ground_of, ramped, steps_of
from prince.view.level.lips import pool_room
from prince.view.level.scenery import Scenery, draw_layers
from prince.view.viewport import Viewport
from tests.scenario import Scenario, level_of
from tests.view.watched import Watched

MIDDLE, EAST = Floor("middle", (0, 20), (0, 0)), Floor("east", (20, 40), (2, 2))
WEST, DECK = Floor("west", (-20, 0), (1, 1)), Floor("deck", (5, 10), (2.5, 2.5))
LIPS = Lip("", 1, 20, 1), Lip("", 2, 0, -1), Lip("", 3, 5, 1)
STEPPED = level_of(floors=(MIDDLE, EAST, WEST, DECK), lips=LIPS)


def test_the_ground_goes_on_over_steps_both_ways_and_leaves_out_a_deck():
    ground = ground_of(STEPPED)
    assert (ground.xs, ground.ys) == ((-20, 0, 0, 20, 20, 40), (1, 1, 0, 0, 2, 2))


def test_without_lips_the_ground_is_the_first_floor():
    assert ground_of(structs.replace(STEPPED, lips=())) == MIDDLE


def test_fog_sinks_behind_each_upper_floor():
    fog = ramped(ground_of(STEPPED))
    assert (fog.xs, fog.ys) == ((-20, -5, 0, 20, 25, 40), (1, 1, 0, 0, 2, 2))


@pytest.mark.parametrize("way", [-1, 1])
def test_the_roads_mist_fades_toward_the_foot_of_a_step(content, rules, way):
    x_m, *heights = next(
        step for step in steps_of(ground_of(rules.levels["road"])) if (step[2] - step[1]) * way > 0
    )
    view, canvas = Viewport.of_room(x_m, min(heights), 12.8), offscreen((1920, 1080), "cpu").canvas
    art = ClipLibrary(content.clips)
    draw_layers(Brush(canvas, view, art, 0.0, 1.0), Scenery(art, rules.levels["road"]).road)
    green = pygame.surfarray.array_green(canvas.screenshot())

    def mist(from_m):
        x, y = map(round, view.to_screen(x_m - way * from_m, min(heights) - 1.2))
        return green[x - 5 : x + 5, y : y + 30].mean()

    assert mist(0.05) < mist(2.5) / 3


@pytest.mark.parametrize(("floor", "x", "room"), [(0, 7, 1), (1, 30, 1), (1, 20.3, 0), (3, 8, 0)])
def test_the_pool_of_light_never_falls_on_fog(floor, x, room):
    assert pool_room(STEPPED, Scenario(level=STEPPED).ctx.terrain, floor, x) == room


def test_the_pool_of_light_is_out_in_a_climb_and_comes_back_after_it(content):
    stage = Watched(level=STEPPED).stand(17).watch(content.clips)
    assert "pool" in stage.drawn()
    stage.prince.act, stage.prince.lip = PrinceState.CLIMB, 0
    stage.tick(12).prince.x = 17
    assert "pool" not in stage.drawn()
    assert "pool" in stage.tick(90, move=1).drawn()


def test_from_every_lip_of_the_road_the_floor_below_and_the_prince_are_in_view(rules):
    for lip in rules.levels["road"].lips:
        stage = Scenario.shipped(rules, "road").stand(lip.x, -lip.way, lip.floor)
        view, terrain = Camera(stage.world, rules).viewport(), stage.ctx.terrain
        foot_x = lip.x - lip.way
        below = terrain.landing(foot_x, stage.prince.y, foot_x, terrain.lowest_y)
        assert view.to_screen(foot_x, terrain.height(below, foot_x))[1] < 980, lip
        assert view.to_screen(lip.x, stage.prince.y + 3)[1] > 0, lip


def test_from_the_brink_of_the_ravine_its_bed_is_in_view(rules):
    brink, bed = (rules.levels["road"].place(name) for name in ("brink", "under_pier"))
    stage = Scenario.shipped(rules, "road").stand(brink.x, 1, brink.floor)
    view = Camera(stage.world, rules).viewport()
    assert view.to_screen(bed.x, stage.ctx.level.height(bed))[1] < 980
