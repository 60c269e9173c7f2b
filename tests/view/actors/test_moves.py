"""The prince's ledge moves, sprint, chain, snatch and brace, as they are drawn."""

from itertools import groupby, pairwise
from pathlib import Path

import pytest
from msgspec import structs

from prince.content.levels.level import Floor, Lip, Wall
from prince.sim.events import Snatch
from prince.sim.intent import JUMP, ROLL, Intent
from prince.sim.world import ON_A_LIP, DrainedState, PrinceState
from prince.view.actors.ledge_poses import REACH_TICKS
from prince.view.actors.move_clips import NEAREST
from prince.view.actors.prince import PrinceView
from prince.view.camera import Camera
from prince.view.clips.library import ClipLibrary
from tests.scenario import Scenario, slot
from tests.view.watched import Watched


class Followed(Scenario):
    """Keeps the prince's stance, his cues and the camera's place after every tick."""

    drift_mps = 0.0

    def follow(self, clips):
        self.view = PrinceView(ClipLibrary(clips), self.prince)
        self.camera = Camera(self.world, self.driver.rules)
        self.stances, self.cues, self.views = [], [], []
        return self

    def tick(self, count=1, **intent):
        rules = self.driver.rules
        for _ in range(count):
            events = self.driver.advance(Intent(**intent))
            self.cues += self.view.observe(self.world, rules, events, 0.0, self.drift_mps)
            self.stances.append(self.view.stance(self.world, rules, 1.0))
            self.camera.follow(self.world, rules, 0.0)
            self.views.append(self.camera.viewport())
        return self

    @property
    def clips(self):
        names = (stance.body.pose.clip.name.removeprefix("prince_") for stance in self.stances)
        return [name for name, _ in groupby(names)]


def cliff(clips, height_m, way=1):
    """He stands 0.8 m from a wall at x = 0."""
    low, top = (tuple(sorted((0.0, side * way * 20.0))) for side in (-1, 1))
    floors = Floor("low", low, (0.0, 0.0)), Floor("top", top, (height_m,) * 2)
    walls, lips = (Wall(0.0, 0.0, 0.0, height_m),), (Lip("lip", 1, 0.0, way),)
    return Followed(floors=floors, walls=walls, lips=lips).stand(-0.8 * way, way).follow(clips)


def duel(clips):
    stage = Followed(slot(1.7)).put(DrainedState.RUSH).follow(clips)
    return stage.swing()


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize(("height_m", "opening"), [(2.8, ["catch"]), (1.6, [])])
def test_a_climb_keeps_to_the_corner_and_flows_into_the_run(content, height_m, opening, way):
    stage = cliff(content.clips, height_m, way).tick(pressed=JUMP, move=way).tick(85, move=way)
    assert stage.clips[-3 - len(opening) :] == [*opening, "climb", "roll_into_run", "run"]
    held = [stance for stance in stage.stances if stance.body.pose.point("lip")]
    for body, *_ in held if opening else held[REACH_TICKS - 1 :]:
        assert body.point("lip", (0, 0)) == pytest.approx((0, height_m))
    for body, arm, *_ in held:
        for joint in arm:
            assert body.x_m * way + joint.real <= 0 or body.y_m + joint.imag >= height_m
    first = next(each.body.pose for each in held if each.body.pose.clip.name == "prince_climb")
    assert (first.step > 3) == (not opening)
    necks = [complex(*stance.body.point("shoulder", (0, 0))) for stance in stage.stances]
    assert max(abs(after - before) for before, after in pairwise(necks)) < 0.36
    assert max(abs(after.y_m - before.y_m) for before, after in pairwise(stage.views)) < 0.08


def test_he_hangs_until_he_drops(content):
    stage = cliff(content.clips, 2.8).stand(-0.4).tick(pressed=JUMP).wait(1.2)
    assert stage.tick(climb=-1).wait(0.8).clips == ["jump", "catch", "hang", "drop", "land", "idle"]


def test_the_camera_follows_a_fall_from_a_ledge(content):
    stage = cliff(content.clips, 2.8).stand(0.5, -1, floor=1).follow(content.clips)
    stage.until(lambda: stage.prince.floor == 0, move=-1)
    assert stage.views[-1].y_m < 1.2


def test_a_sprint_joins_the_run_leads_the_camera_and_ends_in_a_skid(content):
    stage = Followed().follow(content.clips).wait(1.3, move=1)
    run_lead_m = stage.views[-1].x_m - stage.prince.x
    stage.wait(2, move=1).cues.clear()
    assert stage.views[-1].x_m - stage.prince.x > run_lead_m + 0.8
    assert stage.tick(68, move=1).cues == ["footstep"] * 4
    assert stage.wait(1).clips == ["run", "run_into_sprint", "sprint", "skid", "idle"]


def test_a_sprint_that_a_hunter_ends_joins_the_run_again(content):
    stage = Followed(slot(-50)).follow(content.clips).wait(3, move=1)
    stage.put(DrainedState.RUSH, stage.prince.x - 2).wait(1, move=1)
    assert stage.clips[-3:] == ["sprint", "sprint_into_run", "run"]


def test_three_blows_are_three_different_cuts(content):
    stage = duel(content.clips).swing().swing().wait(1)
    shown = [name for name in stage.clips if name != "guard"]
    assert shown[-5:] == ["swing", "backhand", "finish", "finish_rise", "idle"]


@pytest.mark.parametrize(
    ("blows", "shown"), [(1, ["backhand", "backhand_miss"]), (2, ["finish", "miss"])]
)
def test_a_chained_miss_looks_like_a_miss(content, blows, shown):
    stage = duel(content.clips)
    if blows == 2:
        stage.swing()
    stage.until(lambda: stage.prince.act is PrinceState.FREE)
    stage.figure.x = stage.prince.x + 4.8
    assert stage.swing().tick(10).clips[-2:] == shown


@pytest.mark.parametrize(("facing", "shown"), [(1, "lean"), (-1, "brace")])
def test_driven_by_a_gust_he_is_braced_and_takes_no_steps(content, monkeypatch, facing, shown):
    monkeypatch.setattr("prince.sim.storm.weather.drift_mps", lambda _: -2.0)
    stage = Followed().stand(0, facing).follow(content.clips)
    stage.drift_mps = -2.0
    assert stage.wait(1).prince.x < -1.5
    assert (stage.clips, set(stage.cues)) == ([shown], {"scuff"})


@pytest.mark.parametrize("change", [{"layer": 1}, {"image": Path("mod/sprites/prince.png")}])
def test_a_mods_prince_is_never_mixed_with_the_shipped_moves(content, change):
    optional = {*NEAREST, "prince_run_into_sprint", "prince_sprint_into_run"}
    clips = {
        name: clip if name in optional else structs.replace(clip, **change)
        for name, clip in content.clips.items()
    }
    climb = cliff(clips, 2.8).tick(pressed=JUMP, move=1)
    climb.until(lambda: climb.prince.act in ON_A_LIP, move=1)
    shown = [*climb.wait(4, move=1).wait(0.5).clips, *duel(clips).swing().swing().wait(1).clips]
    assert {"jump", "run", "swing"} <= set(shown)
    assert not optional & {f"prince_{name}" for name in shown}


def test_a_snatched_page_flies_from_the_writer_to_his_hand(content):
    stage = Watched.with_carrier(3.0).put(DrainedState.RUSH).watch(content.clips)
    stage.until(lambda: stage.figure.x < 1.3)
    stage.tick(pressed=ROLL, move=1).until(lambda: stage.told(Snatch), most_s=1)
    page = stage.drawn()["page_fallen"]
    assert abs(complex(page.x_m - stage.figure.x, page.y_m - 1)) < 0.4
    drawn = stage.wait(0.4, move=1).drawn()
    page, torch = drawn["page_fallen"], drawn["torch"]
    assert abs(complex(page.x_m - torch.x_m, page.y_m - torch.y_m)) < 0.1
    assert "page_fallen" not in stage.wait(0.4, move=1).drawn()
