"""The camera shows what the prince has set going, but never pans under a raised torch."""

import pytest
from msgspec import structs

from prince.content.levels.level import HungWeight
from prince.view.camera import Camera
from prince.view.things.loads import weighs_things
from tests.built import built_level
from tests.scenario import Scenario


@pytest.mark.parametrize("torch_up", [False, True])
def test_the_camera_turns_to_a_falling_weight_and_keeps_the_prince(torch_up):
    level = built_level()
    room = structs.replace(level.rooms[0], left=-40.0, right=40.0, view_width_m=16.0)
    level = structs.replace(level, rooms=(room,), weights=(HungWeight("bell", -9.0, 3.0),))
    stage = Scenario(level=level).stand(2)
    stage.world.room, stage.prince.torch_up = room.name, torch_up
    stage.world.weights[0].falling = True
    camera = Camera(stage.world, stage.driver.rules)
    assert not camera.viewport().sees(-9, 0)
    for _ in range(90):
        camera.follow(stage.world, stage.driver.rules, 0.0)
    assert (camera.viewport().sees(-9, 0), camera.viewport().sees(2, 0)) == (not torch_up, True)


def test_a_cart_shows_its_weight_only_in_a_room_that_weighs_it(rules):
    level = next(level for level in rules.levels.values() if level.plates and level.rooms)
    plate = level.plates[0]
    level = structs.replace(level, plates=(plate,), planks=())
    weighed = [room for room in level.rooms if weighs_things(level, (room.left + room.right) / 2)]
    assert [room.left <= plate.x < room.right for room in weighed] == [True]
