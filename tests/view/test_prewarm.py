"""Big pictures are made ready before they are seen, so that no frame has to pay for one."""

import weakref

import pytest
from msgspec import structs

from prince.app.memory import collecting_by_the_frame
from prince.app.window import offscreen
from prince.cli.bench import scenes
from prince.cli.bench.frame_timer import FrameTimer
from prince.cli.bench.trial import Trial
from prince.content.load import load_content
from prince.render import shapes
from prince.render.cpu.sprite_cache import SpriteCache
from prince.render.cpu.stamps import Stamps
from prince.sim.driver import Driver
from prince.sim.intent import Intent
from prince.sim.rules import rules_of
from prince.sim.world import PageState
from prince.view import prewarm
from prince.view.clips import required
from prince.view.clips.library import ClipLibrary
from prince.view.prewarm import big_poses
from prince.view.scene import Scene

SIZE = (960, 540)
SETTLING = 150
HEAVY_PX = 900_000  # a house's front, inside or section


@pytest.fixture(scope="module")
def content():
    return load_content()


class Standing:
    def intent(self, run, rules):
        return Intent()


def made_in_a_hurry(trial, frames, monkeypatch, *, prewarms):
    """The sizes of the heavy pictures that a frame needed and did not have."""
    timer, hurried, of = trial.timer, [], SpriteCache.of
    timer._scene.prewarms = prewarms
    timer.canvas._spare_time = None  # or a busy machine would put work off

    def noted(copies, picture, shape):
        before = copies.made_px
        copy = of(copies, picture, shape)
        if copies.made_px - before > HEAVY_PX:
            hurried.append(picture.size)
        return copy

    for frame in range(frames):
        if frame == SETTLING:
            monkeypatch.setattr(SpriteCache, "of", noted)
        trial.skip(1)
        timer.draw_ms(timer.canvas)
    monkeypatch.setattr(SpriteCache, "of", of)
    return hurried


@pytest.mark.parametrize("prewarms", [True, False])
def test_a_room_is_ready_before_he_walks_in(content, monkeypatch, prewarms):
    monkeypatch.setattr(ClipLibrary, "preload", lambda *_: None)
    trial = scenes.house_tour(content)
    trial.timer = FrameTimer(content.clips, trial.driver, SIZE)
    hurried = made_in_a_hurry(trial, 260, monkeypatch, prewarms=prewarms)
    assert trial.driver.run.world.prince.inside
    assert bool(hurried) != prewarms


@pytest.mark.soak
@pytest.mark.parametrize("prewarms", [True, False])
def test_the_sky_is_ready_before_he_leaves_the_tower(content, monkeypatch, prewarms):
    trial = scenes.room_tour(content, "castle", "tower")
    trial.timer = FrameTimer(content.clips, trial.driver, scenes.FULL_HD)
    hurried = made_in_a_hurry(trial, 900, monkeypatch, prewarms=prewarms)
    assert trial.driver.run.world.room == "beacon"
    assert bool(hurried) != prewarms


@pytest.mark.parametrize("prewarms", [True, False])
def test_a_brazier_is_ready_before_he_lights_it(content, monkeypatch, prewarms):
    monkeypatch.setattr(ClipLibrary, "preload", lambda *_: None)
    driver = Driver(rules_of(content), "undercroft", 0, room="kiln")
    kiln = driver.rules.levels["undercroft"].braziers[2]
    driver.run.world.prince.x = kiln.x - 2
    trial = Trial(driver, Standing())
    trial.timer = FrameTimer(content.clips, driver, SIZE)
    made_in_a_hurry(trial, SETTLING, monkeypatch, prewarms=prewarms)
    driver.run.world.braziers[2].lit = True
    built, of = [], SpriteCache._build_job
    monkeypatch.setattr(SpriteCache, "_build_job", lambda *job: built.append(job[1]) or of(*job))
    trial.timer._scene.prewarms = False
    trial.skip(1)
    trial.timer.draw_ms(trial.timer.canvas)
    disc = content.clips["firelight_haze"].frames[0].box[2:]
    assert any(picture.size == disc for picture in built) != prewarms


def test_no_clip_is_prewarmed_in_a_tint_or_size_that_is_never_drawn(content):
    art = ClipLibrary(content.clips)
    names = {one.clip.name for level in content.levels.values() for one in big_poses(art, level)}
    assert names & {"house_forge", "ending_valley", "inside_forge"} == {"inside_forge"}


@pytest.mark.parametrize(("level", "room"), [("road", None), ("castle", "nursery")])
def test_a_jump_frees_the_old_view_with_no_garbage_collection(content, level, room):
    rules = rules_of(content)
    run = Driver(rules, level, 0, room=room).run
    scene, canvas = Scene(content.clips, run, rules, preload=False), offscreen((64, 36)).canvas
    with collecting_by_the_frame():
        for _ in range(13):
            scene.draw(canvas, run, rules, 1.0)
        old = weakref.ref(scene._prewarmer)
        scene.jump(run, rules)
        assert old() is None


def test_rehearsing_changes_nothing_in_the_picture(content, monkeypatch):
    monkeypatch.setattr(ClipLibrary, "preload", lambda *_: None)
    trial, frames = scenes.arena_tour(content), []
    for prewarms in (True, False):
        trial.timer._scene.prewarms, canvas = prewarms, offscreen((480, 270)).canvas
        for _ in range(80):
            trial.timer.draw_ms(canvas)
        frames.append(canvas.screenshot().get_buffer().raw)
    assert frames[0] == frames[1]


def test_a_new_big_clip_is_rehearsed_with_no_act_of_its_own(content, monkeypatch):
    like = {"statue": "gate_back", "pebble": "ember", "prince_giant": "gate_back"}
    new = {name: structs.replace(content.clips[old], name=name) for name, old in like.items()}
    for name in new:
        monkeypatch.setitem(required.STAND_INS, name, required.StandIn())
    poses = big_poses(ClipLibrary({**content.clips, **new}), content.levels["road"])
    assert {pose.clip.name for pose in poses} & set(new) == {"statue"}


def test_of_a_long_big_clip_the_first_frames_are_prewarmed(content):
    fireball = content.clips["fireball"]
    long = structs.replace(fireball, frames=fireball.frames * 10)
    poses = big_poses(ClipLibrary({**content.clips, "fireball": long}), content.levels["arena"])
    assert [pose.step for pose in poses if pose.clip is long] == list(range(18))
    assert [pose.step for pose in poses] == sorted(pose.step for pose in poses)


def test_the_aiming_ring_is_prewarmed_again_once_it_has_been_evicted(content, monkeypatch):
    monkeypatch.setattr(ClipLibrary, "preload", lambda *_: None)
    rules = rules_of(content)
    run, canvas = Driver(rules, "arena", 0).run, offscreen((480, 270)).canvas
    scene = Scene(content.clips, run, rules)
    for _ in range(2):
        canvas.sprites.close()
        canvas._stamps = Stamps()
        for _ in range(240):
            scene.draw(canvas, run, rules, 1.0)
            canvas.present()
        kept = canvas.sprites.caches[0]._kept
        assert len({shape.angle_deg for picture, shape in kept if picture() is shapes.THORN}) == 72


@pytest.mark.parametrize("place", PageState)
def test_a_houses_fire_is_prewarmed_once_its_page_has_left_its_writer(content, monkeypatch, place):
    rules, asked = rules_of(content), set()
    run = Driver(rules, "village", 0).run
    run.world.page("bakehouse").place = place
    run.world.prince.x = next(
        one.x for one in rules.levels["village"].doors if one.house == "bakehouse"
    )
    monkeypatch.setattr(prewarm, "_pose", lambda pose, *_: asked.add(pose.clip.name))
    scene, canvas = Scene(content.clips, run, rules, preload=False), offscreen((64, 36)).canvas
    for _ in range(120):
        scene.draw(canvas, run, rules, 1.0)
        canvas.present()
    assert "inside_bakehouse" in asked
    assert ("house_bakehouse_glow" in asked) == (place is not PageState.CARRIED)
