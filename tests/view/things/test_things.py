"""What each thing shows of its state."""

import math
from collections import Counter
from itertools import product

import pytest

from prince.content.levels.level import (
    Barrier,
    Curio,
    Floor,
    HungWeight,
    Knot,
    NamedSpot,
    PlateSpot,
    Span,
    Spot,
)
from prince.sim.events import ThingChange
from prince.sim.ground.switches import PASSABLE_SHARE
from prince.sim.intent import TORCH, USE
from prince.view.actors.wall_clearance import OPEN, room_of
from prince.view.clips.required import needed_clips
from prince.view.things.barriers import opening_m, risen_m
from prince.view.things.impacts import blows_of
from prince.view.things.rope import WHIP_S, whipped
from tests.scenario import ROAD, slot
from tests.view.watched import SHRINK, Watched

CART = {"carts": (NamedSpot("cart", 0, 1.2),)}
GATED = {
    "plates": (PlateSpot("plate", 0, -2.5, opens="bars", needs=2),),
    "portcullises": (Barrier("bars", 0, 4.0, "bars"),),
}
BRIDGED = {
    "floors": (Floor("road", (-9.0, 3.0), (0.0, 0.0)), Floor("deck", (3.0, 5.5), (0.0, 0.0))),
    "bridges": (Span("bridge", 1, 5.5, "bridge"),),
    "ropes": (Knot("rope", 2.5, 1.3, lets_fall="bridge", path=((2.5, 1.3), (2.5, 4), (5.5, 3))),),
}


def all_of(stage, name):
    return [placed for placed in stage.everything_drawn() if placed.pose.clip.name == name]


def counts(stage):
    return Counter(placed.pose.clip.name for placed in stage.everything_drawn())


def test_a_level_preloads_every_clip_that_its_things_draw(content):
    stage = Watched(
        **CART,
        **GATED,
        floors=(ROAD, Floor("planks", (1.0, 3.0), (3.0, 3.0))),
        planks=(Span("planks", 1, 1.0),),
        braziers=(NamedSpot("brazier", 0, 0.1),),
        ropes=(Knot("rope", 5.0, 1.0, lets_fall="bell"),),
        weights=(HungWeight("bell", 5.0, 3.0, "bell", clip="bell"),),
        trough=Spot("trough", 0, -4.0),
    )
    drawn = counts(stage.watch(content.clips).tick(pressed=USE).tick(20))
    assert {"blaze", "bell", "planks", "chain", "cask_cart", "trough", "knot"} <= drawn.keys()
    ours = {name for name in drawn if content.clips[name].image.parent.name == "things"}
    assert ours <= set(needed_clips(stage.ctx.level))


def test_a_plate_and_its_portcullis_count_the_load(content):
    stage = Watched(**GATED).watch(content.clips).tick()
    assert (counts(stage)["pip"], counts(stage)["pip_empty"]) == (0, 4)
    drawn = counts(stage.stand(-2.5).tick(2))
    assert (drawn["pip"], drawn["pip_empty"]) == (2, 2)


@pytest.mark.parametrize("height_m", [2.0, 3.0, 7.0])
def test_passable_bars_clear_a_head_and_raised_ones_stay_under_the_lintel(height_m):
    bars = Barrier("bars", 0, 0.0, height_m=height_m)
    assert risen_m(bars, 0) == 0
    assert 1.8 < risen_m(bars, PASSABLE_SHARE) < risen_m(bars, 1) < opening_m(bars)


def test_a_knot_glows_and_parts_and_its_bridge_falls_across_the_gap(content):
    stage = Watched(**BRIDGED).watch(content.clips).tick()
    assert {round(tile.x_m, 3) for tile in all_of(stage, "bridge")} == {5.5}
    assert "knot_embers" not in counts(stage)
    assert "knot_embers" in counts(stage.wait(0.5, held=TORCH))
    stage.wait(0.6, held=TORCH).wait(1.0)
    assert not {"knot", "rope"} & counts(stage).keys()
    deck = all_of(stage, "bridge")
    assert [(tile.x_m, tile.y_m) for tile in deck] == [
        pytest.approx((5.5 - n / 2, 0)) for n in range(5)
    ]
    assert {(tile.facing, tile.angle_deg) for tile in deck} == {(-1, 0)}


@pytest.mark.parametrize("end", [(-5.2, 2.0), (5.2, 2.0)])
def test_a_long_rope_looks_the_same_in_fewer_sprites(content, monkeypatch, end):
    def drawn():
        knot = Knot("rope", -end[0], 2.0, lets_fall="nothing", path=((-end[0], 2.0), end))
        stage = Watched(ropes=(knot,)).watch(content.clips).tick()
        return stage.picture(), counts(stage)["rope"]

    joined, singles = drawn()
    monkeypatch.setattr("prince.view.things.sketch.JOINED", 1000)
    apart, tiles = drawn()
    monkeypatch.setattr("prince.view.things.rope._draw_rope", lambda *_: None)
    bare, _ = drawn()
    assert singles < tiles / 4
    assert abs(joined - apart).sum() < abs(bare - apart).sum() / 2


def test_a_cart_crops_him_only_where_it_is_as_high_as_his_cloak():
    stage = Watched(**CART).stand(0.0)
    assert room_of(stage.run.world, stage.driver.rules).right_m < 1.2
    stage.run.world.prince.y = 0.7
    assert room_of(stage.run.world, stage.driver.rules) == OPEN


def test_a_parted_rope_runs_out_toward_its_load():
    path = [(0.0, 0.0), (0.0, 4.0), (8.0, 4.0)]
    early, late = whipped(path, WHIP_S * 0.2), whipped(path, WHIP_S * 0.8)
    assert early[-1] == late[-1] == path[-1]
    assert math.dist(late[0], path[-1]) < 4 < math.dist(early[0], path[-1])


def test_the_prince_pushes_and_pulls_a_cart_by_its_ring(content):
    stage = Watched(**CART).watch(content.clips).tick(pressed=USE, held=USE)
    assert stage.wait(0.5, held=USE).shown("prince_") == "prince_haul"
    assert stage.wait(0.3, held=USE, move=1).shown("prince_") == "prince_push"
    assert stage.wait(0.3, held=USE, move=-1).shown("prince_") == "prince_pull"
    ring_m = min(handle.x_m for handle in all_of(stage, "handle"))
    assert ring_m - stage.drawn()["prince_pull"].x_m == pytest.approx(0.72, abs=0.03)
    before, midway, after = (stage.drawn(between)["cask_cart"].x_m for between in (0, 0.5, 1))
    assert before > midway > after == stage.world.carts[0].x


def test_the_prince_lowers_the_flame_to_the_water_and_lifts_it_to_the_pyre(content):
    def offered_m(**place):
        stage = Watched(**place).watch(content.clips).tick(pressed=USE, held=USE)
        return stage.wait(1.9, held=USE).drawn()["flame"].y_m

    assert offered_m(trough=Spot("trough", 0, 1.0)) < 0.75
    assert offered_m(beacon=Spot("beacon", 0, 1.0)) > 1.9


def test_only_a_near_and_heavy_change_jolts():
    landed = ThingChange("weight", 0, "landed", 0.0, 0.0)
    assert blows_of(landed, 2, 0) > blows_of(landed, 12, 0) > blows_of(landed, 30, 0) == 0
    assert not blows_of(ThingChange("plate", 0, "down", 0.0, 0.0), 0, 0)


def test_a_sleeper_shows_through_the_cart_that_hides_it(content):
    carts = (NamedSpot("cart", 0, 3.0),)
    empty, hiding = (Watched(slot(x), carts=carts).watch(content.clips).tick(2) for x in (30, 3))
    (left, top), (right, low) = (
        (int(px / SHRINK) for px in empty.scene.to_screen(*at)) for at in ((2.4, 1.7), (3.6, 0.6))
    )
    paler = (hiding.picture() - empty.picture())[left:right, top:low].min(axis=2) > 40
    assert 0.1 < paler.mean() < 0.6


def test_every_shipped_weight_could_hang_by_any_one_of_its_ropes(rules):
    for level in rules.levels.values():
        for knot, hung in product(level.ropes, level.weights):
            if knot.lets_fall == hung.name:
                assert knot.path[-2][0] == pytest.approx(hung.x), knot.label


def test_a_cradle_stays_open_once_he_has_looked_into_it(content):
    stage = Watched(curios=(Curio("cradle", 0, 0.3, title="A cradle", text="Empty."),))
    assert stage.watch(content.clips).tick().shown("cradle") == "cradle"
    assert stage.tick(pressed=USE).wait(0.6, move=-1).shown("cradle") == "cradle_open"


def test_only_the_person_whom_a_clip_is_named_for_wears_it(content):
    stage = Watched(slot(2), slot(4))
    stage.world.figures[0].person = "king"
    worn = [
        one
        for one in stage.watch(content.clips).tick().everything_drawn()
        if "worn" in one.pose.clip.name
    ]
    assert [(round(one.x_m), one.y_m > 1) for one in worn] == [(2, True)]
