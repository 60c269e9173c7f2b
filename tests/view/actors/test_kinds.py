"""A figure is drawn from its kind's clips, in any light, and falls back where they are missing."""

from types import SimpleNamespace

import pytest
from msgspec import structs

from prince.content.levels.kind import Kind
from prince.content.levels.level import Floor, NamedSpot, Spot
from prince.sim.driver import Driver
from prince.sim.intent import TORCH
from prince.sim.world import AttackPhase, DrainedState, Role
from prince.view.actors.drained import FigureView
from prince.view.clips.figure_clips import clip_name
from prince.view.clips.library import ClipLibrary
from prince.view.clips.required import needed_clips
from prince.view.display_options import AS_DESIGNED
from prince.view.effects.stare import Stare
from tests.scenario import level_of, slot
from tests.view.watched import Watched

BRAZIER = NamedSpot("brazier", 0, 8.0)


def staged(rules, *slots, kinds=None, **parts):
    level, stage = level_of(slots=slots, **parts), Watched()
    rules = structs.replace(rules, levels={"stage": level}, kinds=rules.kinds | (kinds or {}))
    stage.driver = Driver(rules, "stage", 0)
    return stage


class Followed:
    """The first figure's look after each tick, with nothing drawn."""

    def __init__(self, stage, clips):
        self.stage, self.art = stage, ClipLibrary(clips)
        self.view, self.looks = FigureView(self.art, stage.figure), []

    def wait(self, seconds, **intent):
        stage, brush = self.stage, SimpleNamespace(between=1.0, display_options=AS_DESIGNED)
        for _ in range(round(60 * seconds)):
            self.view.observe(stage.tick(**intent).figure, stage.ctx)
            self.looks.append(self.view.look(stage.figure, stage.ctx, brush))
        return self.looks[-1]

    @property
    def clips(self):
        return list(dict.fromkeys(look.body.pose.clip.name for look in self.looks))


@pytest.mark.parametrize(
    ("clip_set", "act", "name"),
    [
        ("ghost", "walk", "ghost_rush"),
        ("ghost", "still_3", "ghost_still"),
        ("ghost", "thrust", "ghost_still"),
        ("ghost", "downed", "drained_downed"),
        ("nobody", "rush", "drained_rush"),
        ("drained", "thrust", "gatekeeper_thrust"),
        ("drained", "listen", "warden_listen"),
        ("mourner", "rising", "mourner_fall"),
    ],
)
def test_a_missing_act_falls_back(content, clip_set, act, name):
    there = {*content.clips, "ghost_still", "ghost_rush"}
    assert clip_name(there.__contains__, clip_set, act) == name


def test_a_level_needs_and_loads_only_its_own_kinds_and_loops(content):
    kinds, art = content.kinds | {"ghost": Kind(clips="ghost")}, ClipLibrary(content.clips)
    haunted = level_of(slots=(slot(3, "ghost", loop="wail"), slot(5, "worker", loop="jig")))
    lacking = set(needed_clips(haunted, None, kinds)) - content.clips.keys()
    assert lacking == {"ghost_still", "ghost_wail", "drained_jig"}

    def sheets(level):
        return {clip.image.stem for clip in art.one_per_sheet(level, None, content.kinds)}

    plain = sheets(level_of())
    guarded = level_of(slots=(slot(3, "guard"), slot(5, "worker", loop="bow")))
    assert sheets(guarded) - plain == {"guard", "dyes_guard", "drained_bow", "dyes_drained_bow"}
    mustered = sheets(level_of(muster=Spot("door", 0, 1.0)))
    assert {"heavy", "mourner"} <= mustered and "blind_warden" not in mustered


@pytest.mark.parametrize(
    ("kind", "acts"),
    [
        ("guard", "still stir ready rush windup thrust recover"),
        ("warden", "still stir listen charge_windup charge charge_recover"),
        ("lamplighter", "still stir step rush"),
    ],
)
def test_a_kind_under_any_name_wakes_through_its_own_clips(content, rules, kind, acts):
    stage = staged(rules, slot(4, "other"), kinds={"other": rules.kinds[kind]})
    figure = Followed(stage, content.clips)
    figure.wait(1.2, held=TORCH)
    figure.wait(2.6)
    assert figure.clips == [f"{kind}_{act}" for act in acts.split()]


def test_light_freezes_a_mourner_mid_reach_and_in_colour(content, rules):
    stage = staged(rules, slot(7, "mourner")).put(DrainedState.RUSH)
    figure = Followed(stage, content.clips)
    assert figure.wait(0.5).coloured == 0
    caught, later = figure.wait(0.7, held=TORCH), figure.wait(0.3, held=TORCH)
    assert stage.figure.held and caught.body == later.body
    assert (later.body.pose.clip.name, later.coloured, later.eye) == ("mourner_rush", 1, 0)
    assert figure.wait(0.5).coloured == 0


def test_a_fire_colours_a_sleeper_from_its_side_and_is_no_stare(content, rules):
    stage, stare = staged(rules, slot(6), braziers=(BRAZIER,)), Stare()
    stage.world.braziers[0].lit = True
    figure = Followed(stage, content.clips)
    look = figure.wait(0.6)
    assert (look.coloured, look.colour.side, look.fire_x_m) == (1, 1, BRAZIER.x)
    for _ in range(60):
        figure.wait(1 / 60)
        stare.observe(stage.world, stage.ctx.tuning)
        assert stare.push_m(stage.ctx.tuning) == 0
    look = figure.wait(1.5)
    assert look.entranced and look.body.pose.clip.name.startswith("drained_gaze")


def test_one_who_falls_through_a_floor_topples_and_does_not_stand_up_to_land(content, rules):
    stage = staged(rules, slot(6, "porter")).put(DrainedState.DOWNED)
    stage.figure.y, stage.figure.fall_mps = 0.6, 0.0
    figure = Followed(stage, content.clips)
    figure.wait(1)
    assert figure.clips[0] == "heavy_blown" and figure.clips[-1] == "heavy_downed"
    assert max(abs(look.body.angle_deg) for look in figure.looks) >= 30
    falls = [look.body.pose for look in figure.looks if look.body.pose.clip.name == "heavy_fall"]
    assert all(pose.step > len(pose.clip.frames) / 2 for pose in falls)


def test_a_guard_who_follows_only_runs(content, rules):
    stage = staged(rules, slot(4, "guard")).put(DrainedState.RUSH)
    stage.figure.role, stage.figure.spear = Role.FOLLOWER, AttackPhase.WINDUP
    figure = Followed(stage, content.clips)
    figure.wait(0.5)
    assert figure.clips == ["guard_rush"]


def test_a_felled_lamplighters_lantern_burns_where_he_lies(content, rules):
    stage = staged(rules, slot(3, "lamplighter")).watch(content.clips).tick()
    assert stage.drawn()["lantern"].y_m > 1.8
    stage.put(DrainedState.DOWNED).figure.lantern = True
    lantern = stage.wait(0.7).drawn()["lantern_lit"]
    assert (lantern.x_m, lantern.y_m) == pytest.approx((stage.figure.x, 0.4), abs=0.05)


def test_a_guard_stands_back_for_a_cart_and_returns_once_it_and_the_prince_have_gone(
    content, rules
):
    stage = staged(rules, slot(6, "guard"), carts=(NamedSpot("cart", 0, 3.0),))
    figure, (cart,) = Followed(stage, content.clips), stage.world.carts
    lanes = []
    for cart.x, stage.prince.x in (3.0, 0.0), (5.5, 4.0), (9.0, 5.2), (9.0, 3.0):
        scale = figure.wait(0.5).body.scale
        lanes.append((figure.view.drawn_lane(stage.figure), scale < 1, stage.figure.lane))
    assert lanes == [(0, False, 0), (1, True, 0), (1, True, 0), (0, False, 0)]


@pytest.mark.parametrize(("end_x", "drawn_x"), [(6.1, 5.75), (9.0, 6.0)])
def test_a_guard_at_a_brink_is_drawn_with_both_feet_on_the_floor(content, rules, end_x, drawn_x):
    stage = staged(rules, slot(6, "guard"), floors=(Floor("ledge", (-5.0, end_x), (0.0, 0.0)),))
    stage.figure.facing = stage.figure.own_facing = -1
    assert Followed(stage, content.clips).wait(2).body.x_m == pytest.approx(drawn_x, abs=0.01)
