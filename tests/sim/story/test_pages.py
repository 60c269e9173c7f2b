"""Drops, taking, pins, and what a death takes back."""

import pytest
from pytest import approx

from prince.content.levels.level import Door, Floor, Post, Spot, Wall
from prince.sim.events import Checkpoint, Death, Drop, Pickup, Pin, Read, Respawn
from prince.sim.intent import JUMP, ROLL, TORCH, USE
from prince.sim.rules import KeptDrop
from prince.sim.story import pages
from prince.sim.things import use
from prince.sim.world import DrainedState, PageState, PrinceState
from tests.scenario import FORGE, HOME, ROAD, Scenario, slot

LOPSIDED = KeptDrop(drained=(-1.25, 0.5))


def holding_the_page(*others, **parts):
    stage = Scenario.with_carrier(3.0, *others, **parts).stare().fell()
    stage.until(lambda: stage.told(Pickup), move=1, pressed=USE)
    return stage.wait(0.3)


def die(stage):
    """Let the last figure catch him, and play on to the checkpoint."""
    hunter = stage.world.figures[-1]
    stage.events.clear()
    stage.put(DrainedState.RUSH, x=stage.prince.x + 1, figure=hunter)
    stage.until(lambda: stage.told(Death))
    return stage.until(lambda: stage.told(Respawn))


@pytest.mark.parametrize("side", [1, -1])
def test_the_page_falls_at_the_point_on_the_far_side_from_him(side):
    stage = Scenario.with_carrier(3.0 * side, kept_drop=LOPSIDED).stand(0, side).stare().fell()
    assert stage.page.x == approx(stage.figure.x + 1.25 * side)
    assert stage.told(Drop) == [Drop(0, "forge", stage.page.x)]


def test_the_points_are_mirrored_by_facing():
    stage = Scenario.with_carrier(1.0, kept_drop=LOPSIDED).put(DrainedState.RISING)
    stage.figure.facing = 1
    assert stage.swing().page.x == approx(1.5)


def test_the_side_is_settled_at_the_last_hit_not_when_it_lands():
    stage = (
        Scenario.with_carrier(1.0, tune={"drained.hits": 1}).put(DrainedState.RUSH).swing().stand(9)
    )
    stage.until_state(DrainedState.DOWNED)
    assert stage.page.x > stage.figure.x


@pytest.mark.parametrize(
    ("parts", "x"),
    [
        ({"walls": (Wall(1.5, 0, 1.5, 3),)}, 1.25),
        ({"gate": Spot("gate", 0, 1.5)}, 1.25),
        ({"floors": (Floor("ledge", (-60.0, 1.5), (0.0, 0.0)),)}, 1.5),
        ({"post": Post("post", 0, 2.5)}, 1.75),
    ],
)
def test_the_drop_is_clamped_to_ground_he_can_reach(parts, x):
    assert Scenario.with_carrier(1.0, **parts).put(DrainedState.RISING).swing().page.x == approx(x)


def test_it_falls_once_and_stays_whatever_the_body_does():
    stage = Scenario.with_carrier(felled_rise=True).stare().fell()
    x = stage.page.x
    stage.stand(-4).until_state(DrainedState.RUSH)
    assert (stage.fell().page.x, len(stage.told(Drop))) == (x, 1)


def test_a_fight_with_one_who_carries_nothing_drops_nothing():
    assert not Scenario(slot(3)).stare().fell().told(Drop)


@pytest.mark.parametrize(("gap_m", "taken"), [(0.59, True), (0.61, False)])
def test_he_takes_it_within_reach(gap_m, taken):
    stage = Scenario.with_carrier().stare().fell()
    stage.stand(stage.page.x - gap_m).tick().tick(pressed=USE)
    assert (stage.page.place is PageState.HELD, stage.prince.pages == ["forge"]) == (taken, taken)


@pytest.mark.parametrize(
    ("gap_m", "held", "seen"), [(1.49, 0, True), (1.51, 0, False), (3.5, TORCH, True)]
)
def test_the_glow_or_the_cone_finds_a_page(gap_m, held, seen):
    stage = Scenario.with_carrier().stare().fell()
    assert not stage.page.seen
    assert stage.stand(stage.page.x - gap_m).tick(held=held).page.seen is seen


def test_he_cannot_take_a_page_that_no_light_has_touched():
    stage = Scenario.with_carrier().stare().fell()
    assert not stage.stand(stage.page.x).tick(20, held=TORCH, pressed=USE).told(Pickup)


@pytest.mark.parametrize(("gap_m", "reads"), [(0.99, True), (1.01, False)])
def test_he_reads_and_pins_within_a_metre_of_a_door(gap_m, reads):
    stage = holding_the_page().stand(FORGE.x + gap_m).tick(pressed=USE).tick(page=1)
    assert (bool(stage.told(Read)), bool(stage.told(Pin))) == (reads, reads)
    assert stage.run.account.houses_read == (["forge"] if reads else [])


def test_a_page_chosen_at_the_very_edge_of_a_door_is_pinned():
    stage = holding_the_page().stand(FORGE.x - 3)
    stage.until(lambda: stage.prince.x > FORGE.x + 0.9, move=1)
    assert stage.tick(move=1, pressed=USE).told(Read)
    assert stage.tick(move=1, page=1).told(Pin)


@pytest.mark.parametrize("number", [-1, 2])
def test_choosing_a_page_he_does_not_hold_does_nothing(number):
    assert not holding_the_page().stand(FORGE.x).tick(page=number).told(Pin)


def test_a_right_pin_stays_on_the_wall_and_sends_its_writer_home():
    stage = holding_the_page().stand(FORGE.x).tick(page=1)
    assert stage.told(Pin) == [Pin(0, "forge", "forge", True)]
    assert (stage.page.place, stage.prince.pages) == (PageState.PINNED, [])
    stage.until_state(DrainedState.HOME)
    assert stage.states()[-3:] == [DrainedState.RISING, DrainedState.HOMING, DrainedState.HOME]


def test_a_wrong_pin_wakes_the_writer_and_falls_at_his_feet_where_it_comes_before_the_door():
    stage = holding_the_page().stand(HOME.x + 0.5).tick(page=1)
    assert stage.told(Pin) == [Pin(0, "forge", "home", False)]
    assert (stage.figure.state, stage.figure.woken) == (DrainedState.RISING, True)
    assert (stage.page.x, stage.prince.pages) == (HOME.x + 0.5, [])
    assert use.in_reach(stage.world, stage.driver.rules) is stage.page
    assert stage.tick(pressed=USE).prince.pages == ["forge"]
    assert isinstance(use.in_reach(stage.world, stage.driver.rules), Door)


def test_within_two_seconds_of_a_death_he_is_back_at_the_start():
    stage = Scenario(slot(30)).wait(2, move=1)
    assert die(stage) <= 120
    assert (stage.prince.x, stage.prince.act) == (0, PrinceState.FREE)
    assert (stage.figure.state, stage.figure.x, stage.figure.lane) == (DrainedState.WANDER, 30, 1)
    assert stage.run.tick > 120 > stage.world.ticks


def test_the_dead_do_nothing():
    stage = Scenario(slot(1)).put(DrainedState.RUSH)
    stage.until(lambda: stage.told(Death))
    prince = stage.wait(1, move=-1, held=TORCH, pressed=63).prince
    assert (prince.x, prince.y, prince.torch_up, len(stage.told(Death))) == (0, 0, False, 1)


def test_a_marked_spot_is_a_checkpoint_once():
    stage = Scenario(slot(30), checkpoints=(Spot("mark", 0, 4.0),)).wait(3, move=1).wait(4, move=-1)
    assert len(stage.told(Checkpoint)) == 1
    die(stage)
    assert stage.prince.x == approx(4, abs=0.5)


def test_a_page_taken_and_a_right_pin_are_checkpoints_and_a_wrong_pin_is_not():
    stage = holding_the_page(slot(40))
    (taken,) = stage.told(Checkpoint)
    die(stage.stand(HOME.x).tick(page=1))
    assert (stage.prince.x, stage.prince.pages) == (taken.x, ["forge"])
    assert stage.figure.state is DrainedState.DOWNED
    die(stage.stand(FORGE.x).tick(page=1))
    assert (stage.prince.x, stage.page.place) == (FORGE.x, PageState.PINNED)
    stage.until_state(DrainedState.HOME)


def test_whoever_hunted_him_at_the_checkpoint_is_back_in_its_slot_or_lying_down():
    stage = Scenario.with_carrier(3.0, slot(20), slot(30), slot(40)).stare().fell()
    _, fresh, felled, _ = stage.world.figures
    stage.put(DrainedState.RUSH, x=15, figure=fresh)
    stage.put(DrainedState.DOWNED, figure=felled).put(DrainedState.RUSH, x=25, figure=felled)
    fresh.hits = 2
    stage.until(lambda: stage.told(Pickup), move=1, pressed=USE)
    die(stage)
    _, fresh, felled, _ = stage.world.figures
    assert (fresh.state, fresh.x, fresh.lane, fresh.hits) == (DrainedState.WANDER, 20, 1, 0)
    assert fresh.revealed
    assert (felled.state, felled.x) == (DrainedState.DOWNED, 25)


def test_what_he_has_read_and_done_survives_a_death():
    stage = holding_the_page(slot(40)).stand(HOME.x).tick(pressed=USE).tick(page=1)
    die(stage)
    account = stage.run.account
    assert account.pages_read == {"forge": stage.world.texts["forge"]}
    assert account.houses_read == ["home"]
    deeds = [deed.what for deed in account.deeds]
    assert deeds == ["glanced", "fight", "felled", "wronged", "fight", "death"]


def test_a_page_is_dropped_only_by_its_writer():
    stage = Scenario.with_carrier(3.0, slot(9))
    pages.drop(stage.ctx, stage.world.figures[1])
    assert stage.page.place is PageState.CARRIED


def test_a_page_once_seen_stays_seen():
    stage = Scenario.with_carrier().stare().fell()
    stage.stand(stage.page.x).tick().stand(-9).tick()
    assert stage.page.seen


@pytest.mark.parametrize("busy", [JUMP, ROLL])
def test_he_takes_nothing_in_the_air_or_in_a_roll(busy):
    stage = Scenario.with_carrier().stare().fell()
    assert not stage.stand(stage.page.x).tick().tick(pressed=busy | USE).tick(3).told(Pickup)


def test_pages_doors_marks_and_exits_belong_to_their_own_floor():
    loft = Floor("loft", (-40.0, 40.0), (2.5, 2.5))
    marks = {"checkpoints": (Spot("mark", 0, 20.0),), "exit": Spot("exit", 0, 25.0)}
    stage = Scenario.with_carrier(floors=(ROAD, loft), **marks).stare().fell()
    stage.stand(stage.page.x).tick().events.clear()
    for x in (stage.page.x, FORGE.x, 20, 25):
        stage.stand(x, floor=1).tick(pressed=USE)
    assert stage.events == []


def test_he_returns_to_a_checkpoint_at_rest_with_the_torch_lowered():
    stage = Scenario(slot(30), checkpoints=(Spot("mark", 0, 2.0),)).wait(2, move=1, held=TORCH)
    die(stage)
    assert (stage.prince.vx, stage.prince.torch_up) == (0, False)
