"""A room's restart, and when it is offered."""

import pytest
from msgspec import structs

from prince.content.levels.level import Area, Room, Spot
from prince.content.levels.ways import as_way
from prince.sim.events import Checkpoint, Death, Respawn, RoomEntered
from prince.sim.intent import RESTART, USE
from prince.sim.snapshot import copy_of
from prince.sim.story.ways import is_stuck
from prince.sim.world import DrainedState
from tests.sim.things.stage import brazier, cart, figure, flat, gated, staged

START, DOOR = Spot("start", 0, 0.0), Spot("door", 0, 5.0)
PORCH = Room("porch", -5, -9, 4, 5, label="", entrance=START)
HALL = Room("hall", 4, -9, 30, 5, label="", entrance=DOOR)


def in_the_hall(rules, quick="wake hob", gentle="push barrow plate", **parts):
    """A pit on the left of the porch, and in the hall a fire, a cart, Hob and a plate."""
    hall = structs.replace(HALL, quick=as_way(quick), gentle=as_way(gentle))
    usual = {
        "floors": (flat(-3, 30),),
        "pits": (Area("pit", -9, -9, -3, -1),),
        "rooms": (PORCH, hall),
        "checkpoints": (DOOR,),
        "braziers": (brazier(14),),
        "carts": (cart(8),),
        "exit": Spot("exit", 0, 28.0),
    }
    stage = staged(rules, figure(16, name="hob"), **usual | gated(20, 25) | parts)
    stage.until(lambda: stage.told(RoomEntered), move=1)
    return stage


def meddled(stage):
    return stage.stand(7).wait(1, held=USE, move=1).tick().light().wait(3)


def restart(stage):
    stage.tick(pressed=RESTART)


def die(stage):
    stage.stand(stage.figure.x).until(lambda: stage.told(Respawn))


def fall(stage):
    stage.stand(-2).until(lambda: stage.told(Respawn), move=-1)


@pytest.mark.parametrize("end", [restart, die, fall])
def test_a_restart_a_death_or_a_fall_gives_the_room_as_he_first_found_it(rules, end):
    stage = in_the_hall(rules)
    found = copy_of(stage.world)
    assert meddled(stage).world.carts != found.carts
    end(stage)
    assert structs.replace(stage.world, prince=found.prince) == found
    assert (stage.prince.x, stage.run.account.deaths) == (found.prince.x, int(end is die))


def test_the_account_remembers_whom_he_woke_before_a_restart(rules):
    assert meddled(in_the_hall(rules)).tick(pressed=RESTART).run.account.count("fight") == 1


def test_going_out_and_in_again_does_not_keep_his_meddling(rules):
    stage = meddled(in_the_hall(rules)).stand(2).wait(1.2, move=1).tick(pressed=RESTART)
    assert (len(stage.told(Checkpoint)), stage.world.carts[0].x) == (1, 8)


def test_a_restart_does_not_cut_a_death_short(rules):
    stage = meddled(in_the_hall(rules))
    stage.stand(stage.figure.x).until(lambda: stage.told(Death))
    assert stage.tick(pressed=RESTART).told(Respawn) == []


def test_outside_any_room_a_restart_does_nothing(rules):
    assert staged(rules).wait(1, move=1).tick(pressed=RESTART).told(Respawn) == []


def stuck(stage):
    return is_stuck(stage.world, stage.driver.rules)


@pytest.mark.parametrize("lost", [False, True])
@pytest.mark.parametrize("felled", [False, True])
def test_he_is_stuck_only_when_both_ways_are_spoilt(rules, lost, felled):
    stage = in_the_hall(rules)
    stage.world.carts[0].lost = lost
    stage.put(DrainedState.DOWNED if felled else DrainedState.WANDER)
    assert stuck(stage) is (lost and felled)


def test_he_is_not_stuck_if_the_way_on_is_open_all_the_same(rules):
    stage = in_the_hall(rules).put(DrainedState.DOWNED, x=20).wait(1)
    stage.world.carts[0].lost = True
    assert not stuck(stage)


def test_a_smashed_brazier_spoils_a_way_that_lights_it(rules):
    stage = in_the_hall(rules, quick="light fire")
    stage.world.carts[0].lost = stage.world.braziers[0].smashed = True
    assert stuck(stage)


@pytest.mark.parametrize("cart_floor", [0, 1])
def test_down_a_hole_he_is_stuck_unless_a_cart_is_there_too(rules, cart_floor):
    floors = flat(-3, 30), flat(6, 12, -5)
    stage = in_the_hall(rules, floors=floors, carts=(cart(8, cart_floor),)).stand(10, floor=1)
    assert stuck(stage) is (cart_floor == 0)
