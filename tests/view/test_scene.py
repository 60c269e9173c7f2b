from itertools import pairwise

import pytest

from prince.bots import BOTS
from prince.content.levels.level import Floor, Spot
from prince.sim.driver import Driver
from prince.sim.events import Respawn
from prince.sim.intent import JUMP, ROLL, SWORD, TORCH, USE
from prince.sim.world import PageState, PrinceState
from prince.view.clips.required import BUILD_SUFFIXES, needed_clips, optional_clips
from tests.scenario import slot
from tests.view.watched import Watched


@pytest.fixture(scope="module")
def clips(content):
    """The shipped clips in their plain build, so that a test knows their names."""
    return {n: clip for n, clip in content.clips.items() if not n.endswith(BUILD_SUFFIXES[1:])}


def camera_m(stage):
    return stage.scene.to_world(960, 880)


def test_the_camera_leads_the_torch_and_turns_without_a_jump(clips):
    stage = Watched().watch(clips).wait(3, held=TORCH)
    assert camera_m(stage)[0] == pytest.approx(2.0, abs=0.01)
    path = [camera_m(stage.tick(held=TORCH, aim=512))[0] for _ in range(180)]
    assert path[-1] == pytest.approx(-2.0, abs=0.01)
    assert max(abs(b - a) for a, b in pairwise([2.0, *path])) < 0.12


def test_the_camera_stops_at_the_end_of_the_road_and_keeps_to_its_height(clips):
    stage = Watched(floors=(Floor("hill", (-10.0, 10.0), (0.0, 2.0)),)).watch(clips).wait(5, move=1)
    assert camera_m(stage) == pytest.approx((10 - 6.4, 1.36), abs=0.01)
    assert stage.scene.to_screen(*stage.scene.to_world(300, 200)) == pytest.approx((300, 200))


def test_a_frame_between_two_ticks_shows_him_between_them(clips):
    stage = Watched().watch(clips).wait(0.5, move=1)
    before = stage.prince.x
    stage.tick(move=1)
    assert stage.drawn(0.5)["prince_run"].x_m == pytest.approx((before + stage.prince.x) / 2)


@pytest.mark.parametrize(
    ("intent", "clip"),
    [
        ({}, "prince_idle"),
        ({"move": 1}, "prince_run"),
        ({"move": 1, "held": TORCH}, "prince_walk"),
        ({"pressed": JUMP, "held": JUMP}, "prince_jump"),
        ({"pressed": ROLL}, "prince_roll"),
        ({"pressed": SWORD}, "prince_miss"),
    ],
)
def test_he_is_drawn_doing_what_he_does(clips, intent, clip):
    assert Watched().watch(clips).tick(15, **intent).shown("prince_") == clip


def test_the_drawn_cut_waits_for_a_slower_wind_up(clips):
    quick = Watched().watch(clips).tick(pressed=SWORD).wait(0.12)
    slow = Watched(tune={"sword.windup_s": 0.5}).watch(clips).tick(pressed=SWORD).wait(0.5)
    steps = [stage.drawn()["prince_miss"].pose.step for stage in (quick, slow)]
    assert steps[1] == pytest.approx(steps[0], abs=1)


def test_a_glance_freezes_a_worker_and_a_stare_shows_its_paper_and_its_eye(clips):
    stage = Watched.with_carrier().watch(clips).wait(0.5)
    in_the_dark = stage.shown("drained_")
    glance = stage.wait(0.3, held=TORCH).drawn()
    assert {in_the_dark, "page_corner"} <= set(glance)
    assert not {"page_lit", "rag", "drained_stir"} & set(glance)
    assert {"drained_stir", "page_lit", "eye"} <= set(stage.wait(0.35, held=TORCH).drawn())
    assert not {"drained_stir", "page_lit", "eye"} & set(stage.wait(1).drawn())


def test_one_who_carries_nothing_has_only_a_rag(clips):
    drawn = Watched(slot(3)).watch(clips).wait(0.6, held=TORCH).drawn()
    assert "rag" in drawn and not {"page_corner", "page_lit"} & set(drawn)


def test_a_figure_is_drawn_where_its_lane_says(clips):
    stage = Watched(slot(3)).watch(clips).tick()
    back = stage.drawn()[stage.shown("drained_")]
    assert (back.x_m, back.y_m, back.scale) == pytest.approx((3, 0.22, 0.82))


def test_without_a_step_clip_it_steps_down_in_half_a_walk_cycle(clips):
    stage = Watched(slot(3)).watch({n: c for n, c in clips.items() if n != "drained_step"})
    pose = stage.stare().wait(0.65).drawn()["drained_walk"].pose
    assert pose.step / len(pose.clip.frames) == pytest.approx(0.46, abs=0.04)


def test_a_replacement_in_colour_has_its_own_colours_in_the_light(clips):
    red = {name: clips["prince_idle"] for name in clips if name.startswith("drained_still")}
    stage, reds = Watched(slot(3.5)).watch(clips | red), []
    for held in (0, TORCH):
        x_px = int(stage.wait(0.3, held=held).scene.to_screen(3.5, 0)[0] / 4)
        near = stage.picture()[x_px - 20 : x_px + 20]
        reds.append((near[..., 0] - near[..., 1]).max())
    assert reds[0] < 100 < reds[1]


@pytest.mark.parametrize("dial", ["tremor_m", "eye", "vignette", "push"])
def test_each_part_of_a_stare_has_its_own_dial(clips, dial):
    calm = {f"stare.{name}": 0 for name in ("tremor_m", "eye", "vignette", "push")}
    pictures = [
        Watched(slot(3), tune=tune).watch(clips).wait(0.65, held=TORCH).picture()
        for tune in (calm, calm | {f"stare.{dial}": 0.2 if dial == "tremor_m" else 1})
    ]
    assert abs(pictures[0] - pictures[1]).max() > 30


def test_a_duel_ends_with_a_body_and_a_page(clips):
    stage = Watched.with_carrier().watch(clips).stare().fell()
    drawn = stage.wait(2).drawn()
    assert "drained_downed" in drawn and not {"eye", "page_lit", "rag"} & set(drawn)
    page = drawn["page_fallen"]
    assert page.x_m == stage.page.x
    assert stage.page.y - 0.3 < page.y_m < stage.page.y - 0.1  # in front of the body


def test_a_death_fades_out_and_the_checkpoint_fades_in_with_no_smear(clips):
    stage = Watched(slot(12)).watch(clips).stand(9).stare()
    stage.until(lambda: stage.prince.act is PrinceState.DEAD)
    assert stage.picture().mean() > 60
    stage.until(lambda: stage.told(Respawn))
    assert stage.picture(0.5).max() < 10
    assert stage.drawn(0.5)["prince_idle"].x_m == 0
    assert camera_m(stage)[0] == pytest.approx(1.1)
    assert stage.wait(0.6).picture().mean() > 60


def pinning_at(x_m, clips, **parts):
    """He has felled the forge's writer, who lies at about x = 2, and pins its page here."""
    stage = Watched.with_carrier(**parts).stare().fell()
    stage.stand(stage.page.x).wait(0.1).tick(pressed=USE)
    assert stage.page.place is PageState.HELD
    return stage.stand(x_m).watch(clips).wait(0.5).tick(pressed=USE, page=1)


def test_a_far_writer_that_rises_is_marked_by_a_warm_glow_on_its_side(clips):
    stage = pinning_at(-20, clips).wait(1)
    assert "drained_rising" not in stage.drawn()
    glowing = stage.picture()[-20:, 165:185].mean(axis=(0, 1))
    later = stage.wait(4).picture()[-20:, 165:185].mean(axis=(0, 1))
    assert glowing[0] > later[0] + 30


def test_a_woken_figure_is_marked_on_its_own_side(clips):
    stage = pinning_at(-30, clips).wait(0.6)
    picture = stage.picture()
    assert "drained_rising" not in stage.drawn()
    assert picture[-35:, 125:150].mean() < 0.7 * picture[:35, 125:150].mean()


def test_the_bars_rise_once_the_last_page_is_pinned(clips):
    stage = pinning_at(-20, clips, gate=Spot("gate", 0, 30.0))
    stage.stand(28).watch(clips)
    assert stage.wait(0.05).drawn()["gate_bars"].y_m < 0.02
    assert stage.wait(2.6).drawn()["gate_bars"].y_m == pytest.approx(2.6)


@pytest.mark.parametrize("art", ["shipped", "none"])
def test_a_whole_night_draws_only_declared_clips_and_changes_nothing(content, rules, art, caplog):
    village = content.levels["village"]
    stage, unwatched = Watched(), Watched()
    stage.driver, unwatched.driver = Driver(rules, "village", 0), Driver(rules, "village", 0)
    stage.watch(content.clips if art == "shipped" else {})
    bot, used = BOTS["reader"](0), set()
    for events in stage.driver.play(bot, 60 * 600):
        stage.scene.observe(stage.run, stage.driver.rules, events)
        if stage.run.tick % 90 == 0:
            used |= set(stage.drawn(0.5))
    assert stage.run.outcome == "finished"
    assert stage.run == unwatched.play(BOTS["reader"](0), 600).run
    plain = {name for name in used if not name.endswith(BUILD_SUFFIXES[1:])}
    assert plain - set(optional_clips(village)) <= set(needed_clips(village))
    assert len(set(caplog.messages)) == len(caplog.messages)
    assert bool(caplog.messages) == (art == "none")
