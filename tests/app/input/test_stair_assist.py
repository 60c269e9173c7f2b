"""Up or down with a direction takes a flight whichever way it runs."""

import pytest

from prince.app.input.stair_assist import StairAssist
from prince.sim.driver import Driver
from prince.sim.intent import TORCH, USE, Intent
from tests.scenario import Scenario


def hold(stage, seconds, **held):
    hands = StairAssist()
    for _ in range(seconds * 60):
        stage.driver.advance(hands.steer(Intent(**held), stage.world, stage.driver.rules))
    return stage.prince


@pytest.mark.parametrize(
    ("house", "move", "climb"),
    [
        ("forge", 1, 1),
        ("bakehouse", -1, 1),
        ("bakehouse", 1, -1),
        ("well_house", 1, -1),
        ("home", -1, 1),
        ("gatehouse", 1, 1),
    ],
)
def test_from_each_door_he_takes_the_stairs_and_rests_on_the_next_floor(rules, house, move, climb):
    stage = Scenario.shipped(rules, "village").go_in(house)
    from_m = stage.prince.y
    prince = hold(stage, 5, move=move, climb=climb)
    assert (prince.y - from_m, prince.vx) == (pytest.approx(2.4 * climb), 0)


def test_up_pressed_just_past_the_foot_goes_back_for_it_and_runs_on_above(rules):
    stage = Scenario.shipped(rules, "village").go_in("home")
    prince = hold(stage.stand(73.2, floor=stage.prince.floor), 4, move=1, climb=1)
    assert (prince.y, round(prince.x, 1)) == (pytest.approx(-9.6), 77.5)


@pytest.mark.parametrize("move", [0, 1])
def test_up_climbs_the_whole_zigzag_of_the_tower(rules, move):
    stage = Scenario.shipped(rules, "castle")
    stage.driver = Driver(rules, "castle", 0, room="tower")
    hold(stage, 2, move=1)
    assert hold(stage, 12, move=move, climb=1).y >= 10.6 - 3 * move


def test_up_only_aims_with_the_torch_raised_or_in_the_arena(rules):
    forge = Scenario.shipped(rules, "village").go_in("forge")
    assert hold(forge, 5, move=1, climb=1, held=TORCH).y == pytest.approx(-12)
    yard = Scenario.shipped(rules, "arena").stand(13)
    assert hold(yard, 1, move=1, climb=1).y == 0


def test_the_keys_climb_to_the_forges_loft_and_the_steered_intent_is_recorded(game):
    game.stand_at("forge")
    game.play.playthrough.advance(Intent(climb=1, pressed=USE))
    game.key("D")
    game.key("W")
    game.wait(4)
    assert game.prince.y == pytest.approx(-9.6)
    assert (game.intent.move, game.intent.climb) == (0, 1)
