"""He stands on the treads of a flight, and keeps to his own side of a wall."""

import numpy as np
import pytest
from msgspec import structs
from pytest import approx

from prince.content.levels.level import Floor
from prince.sim.intent import SWORD, TORCH, USE
from prince.view.actors.stair_poses import flight_at
from prince.view.clips.required import optional_clips
from tests.view.watched import Watched

FLIGHTS = [
    ("village", "forge: stairs up", 13),
    ("undercroft", "shaft: stairs", 16),
    ("arena", "gallery stairs", 14),
]


def on_stairs(rules, clips, level, name, share, facing):
    stage = Watched.shipped(rules, level)
    if level == "village":
        stage.go_in("forge")
    flight = stage.ctx.level.floors[stage.floor(name)]
    x_m = float(np.interp(share, (0, 1), flight.xs))
    return stage.stand(x_m, facing, stage.floor(name)).watch(clips), flight


@pytest.mark.parametrize(("level", "name", "risers"), FLIGHTS)
@pytest.mark.parametrize("facing", [1, -1])
def test_he_rests_midway_between_two_treads(content, rules, level, name, risers, facing):
    stage, flight = on_stairs(rules, content.clips, level, name, 0.44, facing)
    climbs = (flight.ys[1] - flight.ys[0]) * facing > 0
    body = stage.wait(0.4).drawn()["prince_idle_up" if climbs else "prince_idle_down"]
    assert (body.y_m - min(flight.ys)) / np.ptp(flight.ys) * risers % 1 == approx(0.5, abs=0.01)
    assert body.y_m == approx(flight.height(body.x_m))


@pytest.mark.parametrize(("held", "clip", "treads"), [(TORCH, "walk", 4), (0, "run", 8)])
def test_a_climb_plays_by_the_treads_passed(content, rules, held, clip, treads):
    stage, _ = on_stairs(rules, content.clips, "arena", "gallery stairs", 0.1, 1)
    for _ in range(4):
        pose = stage.tick(10, move=1, held=held).drawn()[f"prince_{clip}_up"].pose
        frames = len(pose.clip.frames)
        passed = (pose.cycle + (pose.step + 0.5) / frames) * treads
        assert passed == approx(stage.prince.y / 2.6 * 14, abs=0.51 * treads / frames)


def test_an_artists_own_rest_is_kept_on_stairs(content, rules):
    theirs = {
        **content.clips,
        "prince_idle": structs.replace(content.clips["prince_idle"], layer=1),
    }
    stage, _ = on_stairs(rules, theirs, "arena", "gallery stairs", 0.5, 1)
    assert stage.wait(0.4).shown("prince_") == "prince_idle"


@pytest.mark.parametrize(("rise_m", "x_m"), [(0, 2), (0.05, 2), (1, 2), (9, 2), (3, 0.05), (3, 4)])
def test_a_ramp_a_ladder_and_a_landing_have_no_treads(rise_m, x_m):
    assert flight_at(Floor("flight", (0.0, 4.0), (0.0, rise_m), stairs=True), x_m) is None


def test_only_a_level_with_stairs_loads_their_clips(content):
    assert "prince_run_up" in optional_clips(content.levels["village"])
    assert "prince_run_up" not in optional_clips(content.levels["road"])


def at_the_wall(content, rules, side):
    stage = Watched.shipped(rules, "village").go_in("forge").watch(content.clips)
    stage.wait(2, move=side).wait(0.5)
    return stage, stage.prince.x + side * rules.tuning.prince.half_width_m


@pytest.mark.parametrize("side", [1, -1])
def test_he_and_his_flame_stand_clear_of_a_wall(content, rules, side):
    stage, wall_m = at_the_wall(content, rules, side)
    assert (wall_m - stage.drawn()["flame"].x_m) * side == approx(0.12, abs=0.02)
    assert stage.wait(0.3, held=TORCH).drawn()["flame"].x_m == approx(
        wall_m - side * 0.13, abs=0.02
    )


@pytest.mark.parametrize("side", [1, -1])
def test_nothing_of_a_cut_shows_beyond_a_wall(content, rules, side):
    stage, wall_m = at_the_wall(content, rules, side)
    heights_m = stage.prince.y + np.linspace(0.2, 2.2, 40)
    beyond = [(wall_m + side * out_m, y_m) for out_m in (0.3, 0.45, 0.6) for y_m in heights_m]

    stage.tick(pressed=SWORD)
    for _ in range(8):
        picture = stage.tick(2).picture()
        assert sum(stage.pixel(picture, *at)[0] > 90 for at in beyond) <= 2  # an ember may stray


def test_a_wall_stops_a_miss_as_a_body_would(content, rules):
    stage, _ = at_the_wall(content, rules, 1)
    assert stage.tick(pressed=SWORD).shown("prince_") == "prince_swing"
    assert stage.wait(1).tick(move=-1, pressed=SWORD).wait(0.3).shown("prince_") == "prince_miss"


def test_he_turns_at_a_run_in_one_clip_with_his_elbow_down(content):
    stage = Watched().watch(content.clips).wait(0.6, move=1)
    for _ in range(12):
        drawn = stage.tick(move=-1).drawn()
        assert stage.shown("prince_") == "prince_run"
        assert drawn["prince_arm_fore"].y_m < drawn["prince_arm_upper"].y_m - 0.05


def test_he_who_has_pulled_a_cart_to_a_brink_is_drawn_on_the_floor(content, rules):
    stage = Watched.shipped(rules, "castle")
    (cart,) = [one for one in stage.world.carts if 57 < one.x < 93]
    brink_m = rules.levels["castle"].floors[cart.floor].xs[0]
    stage.stand(cart.x - 1.0, floor=cart.floor).watch(content.clips)
    stage.tick(pressed=USE, held=USE).wait(5, held=USE, move=-1)
    assert stage.prince.x == approx(brink_m, abs=0.05)
    for held, inside_m in (USE, 0.15), (0, 0.0):
        stage.wait(0.6, held=held)
        assert stage.drawn()[stage.shown("prince_")].x_m == approx(brink_m + inside_m, abs=0.03)
