"""The picture of the whole night: the houses' insides, the undercroft, and the ways between."""

import math

import pytest
from pytest import approx

from prince.bots import BOTS
from prince.content.levels.level import Floor, Wall
from prince.sim.driver import Driver
from prince.sim.events import LevelBegins, Lost, Returned
from prince.sim.intent import SWORD, TORCH, USE, aim_steps
from prince.sim.world import DrainedState, PrinceState
from prince.view.clips.library import ClipLibrary
from prince.view.clips.required import BUILD_SUFFIXES, needed_clips, optional_clips
from tests.scenario import ROAD, slot
from tests.view.watched import SHRINK, Watched, warm

HOUSES = ["forge", "bakehouse", "well_house", "home", "gatehouse"]
NEAR_BLACK = 16


def shipped(rules, level, **run):
    stage = Watched()
    stage.driver = Driver(rules, level, 0, **run)
    return stage


def in_the_undercroft(content, rules, x, y):
    return shipped(rules, "undercroft").stand_at(x, y).watch(content.clips)


def feet_px(stage):
    return stage.scene.to_screen(stage.prince.x, stage.prince.y)


@pytest.mark.parametrize("house", HOUSES)
def test_he_steps_through_a_door_without_moving_and_the_front_fades(content, rules, house):
    stage = shipped(rules, "village")
    stage.stand(stage.ctx.level.door(house).x).watch(content.clips).wait(0.2)
    outside = feet_px(stage)
    assert feet_px(stage.go_in(house)) == approx(outside, abs=15)
    assert stage.drawn(0.0)["flame"].y_m < stage.prince.y + 2
    assert {f"house_{house}", f"inside_{house}"} <= set(stage.wait(0.2).drawn())
    assert f"house_{house}" not in stage.wait(0.4).drawn()
    assert f"inside_{house}" not in stage.tick(pressed=USE).wait(0.6).drawn()


@pytest.mark.parametrize("house", HOUSES)
def test_he_is_in_the_frame_from_head_to_foot_at_every_shelf(content, rules, house):
    stage = shipped(rules, "village").go_in(house).watch(content.clips)
    for shelf in (shelf for shelf in stage.ctx.level.shelves if shelf.house == house):
        x, y = feet_px(stage.stand(shelf.x, floor=shelf.floor).wait(0.7))
        assert 200 < x < 1720
        assert 1.9 * 150 < y < 1060


def test_a_hunter_is_seen_waiting_outside_and_does_not_freeze(content, rules):
    stage = (
        shipped(rules, "village").put(DrainedState.RUSH, x=17).go_in("forge").watch(content.clips)
    )
    (name,) = (name for name in stage.wait(2).drawn() if name.startswith("drained_stir"))
    assert stage.scene.to_screen(stage.figure.x, 0)[0] > 50
    assert len({stage.wait(0.3).drawn()[name].pose.step for _ in range(3)}) > 1


def test_a_keepsake_is_a_dark_shape_until_the_torch_finds_it(content, rules):
    stage = shipped(rules, "village").go_in("forge")
    shelves = stage.ctx.level.shelves
    own = next(k for k in stage.world.keepsakes if shelves[k.shelf].house == k.house == "forge")
    shelf = shelves[own.shelf]
    stage.stand(shelf.x + 0.7, floor=shelf.floor).watch({}).tick()
    at = shelf.x, stage.prince.y + 0.9
    assert stage.drawn()[f"keepsake_forge_{stage.world.texts['forge']}"].y_m == approx(at[1] - 0.1)
    assert stage.pixel(stage.picture(), *at).max() < 50
    assert stage.pixel(stage.tick(held=TORCH).wait(0.5).picture(), *at).max() > 180


def test_a_floor_keeps_all_of_the_torch_out_of_the_room_below(content, rules):
    stage = shipped(rules, "village").go_in("bakehouse").stand(36.5, -1, floor=4)
    lowered = stage.watch(content.clips).wait(0.2).picture()
    raised = stage.wait(0.3, held=TORCH).picture()
    assert warm(stage.pixel(raised, 34.0, -11.0))
    for x in (33.5, 35.0, 36.3):
        assert stage.pixel(raised, x, -13.0) == approx(stage.pixel(lowered, x, -13.0), abs=2)
        assert not warm(stage.pixel(lowered, x, -13.0))


def test_a_glance_shows_the_landing_and_the_alcove_and_the_dark_takes_them_back(content, rules):
    stage = in_the_undercroft(content, rules, 31.3, -1.6).tick()

    def brightest():
        picture = stage.picture()
        return [
            stage.pixel(picture, *at).max() for at in ((32.9, -1.2), (34.1, -1.0), (35.1, -0.2))
        ]

    assert max(brightest()) < NEAR_BLACK
    assert not any(name.startswith("drained_") for name in stage.drawn())
    stage.wait(0.3, held=TORCH)
    lit = brightest()
    assert min(lit) > 2 * NEAR_BLACK
    assert stage.shown("drained_")
    stage.wait(0.25)
    assert NEAR_BLACK < max(brightest()) < 0.6 * max(lit)
    stage.wait(1)
    assert max(brightest()) < NEAR_BLACK


def test_in_the_dark_a_hunter_is_only_an_eye(content):
    stage = Watched(slot(6), dark=True).put(DrainedState.RUSH).watch(content.clips).wait(0.4)
    assert [name for name in stage.drawn() if name.startswith(("drained_", "eye"))] == ["eye"]


@pytest.mark.parametrize("held", [0, TORCH])
def test_in_the_dark_no_light_passes_a_wall_or_a_floor(content, held):
    loft = Floor("loft", (-5.0, 5.0), (2.2, 2.2))
    stage = Watched(dark=True, floors=(ROAD, loft), walls=(Wall(0.3, 0, 0.3, 2.2),))
    picture = stage.watch(content.clips).wait(0.3, held=held).picture()
    assert stage.pixel(picture, -0.1, 2.0).max() > (NEAR_BLACK if held else 0)
    for beyond in ((1.1, 1.0), (1.2, 1.6), (-0.4, 2.3), (0.0, -0.4)):
        assert stage.pixel(picture, *beyond).max() < NEAR_BLACK


def test_the_camera_keeps_him_and_the_steps_ahead_in_the_frame(content, painted_rules):
    stage = shipped(painted_rules, "painted").stand_at(39.0, -9).watch(content.clips)
    for _ in range(12):
        assert 400 < feet_px(stage.wait(0.3, move=1))[1] < 850
        ahead = stage.prince.x + 4
        assert stage.scene.to_screen(ahead, stage.ctx.terrain.height(10, ahead))[1] < 1080


def test_a_fall_fades_out_and_cuts_to_the_door(content, rules):
    stage = in_the_undercroft(content, rules, 26.5, -1.6)
    stage.until(lambda: stage.told(Lost), move=1)
    assert stage.wait(0.7).picture().max() < NEAR_BLACK
    stage.until(lambda: stage.told(Returned))
    assert stage.picture().max() < NEAR_BLACK
    cut_to = feet_px(stage)
    assert stage.wait(0.5).picture().max() > 200
    assert feet_px(stage.wait(2)) == approx(cut_to, abs=60)


def test_one_level_fades_into_the_next(content, rules):
    stage = shipped(rules, "road", onward=True)
    way_out = stage.ctx.level.exit
    stage.stand(way_out.x - 0.55, floor=way_out.floor).watch(content.clips)
    assert stage.picture().max() < NEAR_BLACK
    stage.until(lambda: stage.told(LevelBegins), move=1)
    assert stage.picture().max() < NEAR_BLACK
    assert stage.wait(1.3).picture().mean() > 40


def test_a_new_level_lets_go_of_only_the_sheets_it_cannot_show(content):
    art = ClipLibrary(content.clips)
    house, prince = art.clip("house_home"), art.clip("prince_idle")
    before = art.sheets.load(house), art.sheets.load(prince)
    art.keep_only(content.levels["undercroft"], content.houses)
    assert art.sheets.load(house) is not before[0]
    assert art.sheets.load(prince) is before[1]


def test_his_hands_the_crank_and_the_gate_move_together_until_the_pawl_drops(content, rules):
    stage = in_the_undercroft(content, rules, 188.4, 2.9)
    crank = stage.world.windlass
    drawn, turned_deg = stage.wait(0.8, held=USE).drawn(), math.degrees(crank.angle)
    assert drawn["windlass_crank"].angle_deg == approx(-(turned_deg % 360), abs=1)
    assert drawn["prince_crank"].pose.step == round(turned_deg / 10) % 36
    assert drawn["last_gate"].y_m == approx(2.9 + 2.6 * turned_deg / 720, abs=0.01)
    assert drawn["windlass_pawl"].angle_deg < -15
    stage.until(lambda: crank.locked, held=USE)
    assert stage.wait(0.1).drawn()["windlass_pawl"].angle_deg == 0


def test_he_leans_into_the_gale_that_slows_him(content, rules):
    stage = shipped(rules, "road")
    lee = stage.ctx.level.shelters[1]
    stage.stand(lee.right - 0.2, floor=stage.floor("heath")).wait(4.9)
    stage.watch(content.clips).wait(0.5, move=1)
    stage.until(lambda: 1 < stage.prince.vx < 2.2, move=1)
    assert "prince_lean_walk" in stage.tick(move=1).drawn()


def test_a_level_gait_treads_the_steps_and_the_flame_keeps_to_the_cone(content, rules):
    stage = in_the_undercroft(content, rules, 4.4, -0.3)
    stage.watch({name: clip for name, clip in content.clips.items() if name != "prince_walk_down"})
    stage.wait(0.4, move=1, held=TORCH)
    treads = []
    for _ in range(6):
        drawn = stage.tick(5, move=1, held=TORCH).drawn()
        treads.append(drawn["prince_walk"].y_m - stage.prince.y)
        assert drawn["flame"].y_m == approx(stage.prince.y + 1.7, abs=0.02)
    assert min(treads) < -0.05 < 0 < max(treads)


def test_a_writer_at_home_stands_back_in_the_doorway_and_clear_of_him(content):
    stage = Watched(slot(0.1)).put(DrainedState.HOME).watch(content.clips).wait(1)
    writer = stage.drawn()[stage.shown("drained_")]
    assert (writer.scale, writer.y_m, writer.x_m) == approx((0.82, 0.22, 0.42), abs=0.01)


def test_a_blow_is_drawn_with_the_blade_already_down(content):
    stage = Watched(slot(1.6)).put(DrainedState.RUSH).watch(content.clips).tick(pressed=SWORD)
    stage.until(lambda: stage.prince.swing.struck)
    pose = stage.drawn()["prince_swing"].pose
    assert sum(frame.duration_ms for frame in pose.clip.frames[: pose.step + 1]) > 180


def test_a_hunter_stands_clear_of_the_prince_it_has_killed(content):
    stage = Watched(slot(1.5)).put(DrainedState.RUSH).watch(content.clips)
    stage.until(lambda: stage.prince.act is PrinceState.DEAD)
    assert stage.wait(0.5).drawn()[stage.shown("drained_")].x_m > 0.75


@pytest.mark.parametrize("level", ["road", "village", "undercroft"])
def test_the_shipped_art_has_all_that_the_night_needs(content, level):
    assert set(needed_clips(content.levels[level], content.houses)) <= set(content.clips)


@pytest.mark.soak
@pytest.mark.parametrize("art", ["shipped", "none"])
def test_the_night_draws_only_what_each_level_declares(content, rules, art):
    stage = shipped(rules, "road", onward=True).watch(content.clips if art == "shipped" else {})
    for events in stage.driver.play(BOTS["reader"](0), 60 * 900):
        stage.scene.observe(stage.run, rules, events)
        if stage.run.tick % 90 == 0:
            level = stage.ctx.level
            plain = {name for name in stage.drawn(0.5) if not name.endswith(BUILD_SUFFIXES[1:])}
            needed = needed_clips(level, content.houses, rules.kinds)
            assert plain <= {*needed, *optional_clips(level, rules.kinds)}
    assert stage.run.outcome == "finished"


def test_the_moon_shows_him_the_head_of_the_shaft_and_no_further(content, rules):
    stage = in_the_undercroft(content, rules, 1.5, 0).tick()
    picture = stage.picture()
    red, _, blue = stage.pixel(picture, 3.7, 1.6)[:3]
    assert blue > max(2 * NEAR_BLACK, red)
    assert stage.pixel(picture, 2.0, -0.8).max() < NEAR_BLACK


def test_in_the_dark_the_camera_does_not_stare_into_a_wall(content, painted_rules):
    stage = shipped(painted_rules, "painted").watch(content.clips).wait(7, move=1)
    assert feet_px(stage)[0] > 1300


def test_the_torch_turns_no_cold_stone_green(content, painted_rules):
    stage = shipped(painted_rules, "painted").wait(2.1, move=1).wait(2.9, move=-1).wait(3.3, move=1)
    picture = stage.watch(content.clips).wait(1, held=TORCH, aim=aim_steps(-40)).picture()
    ledge = picture[:, int(feet_px(stage)[1] / SHRINK) :]
    bright = ledge[ledge.max(axis=2) > 100]
    assert len(bright) > 50
    assert (bright[:, 1] > bright[:, 0]).mean() < 0.04
