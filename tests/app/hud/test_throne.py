"""The throne room's gentle way leaves room for a person's timing, and says when it is spoilt."""

import pytest

from prince.app.screens.play import hud_for
from prince.sim.driver import Driver
from prince.sim.intent import JUMP, USE, Intent
from prince.tuning import ticks
from prince.view.clips.library import ClipLibrary

BRINK_X_M = 283.6
HINGE_X_M = 285.7


def behind_the_cart(rules, cart_x_m):
    driver = Driver(rules, "castle", 0, room="throne")
    world = driver.run.world
    cart = next(cart for cart in world.carts if 270 < cart.x < 280)
    cart.x = cart_x_m
    world.prince.floor, world.prince.x, world.prince.y = cart.floor, cart_x_m - 1, cart.y
    return driver, cart


@pytest.mark.parametrize("short_m", [0.1, 0.9])
def test_he_clears_the_bridge_from_a_cart_that_stops_short_of_the_brink(rules, short_m):
    driver, cart = behind_the_cart(rules, BRINK_X_M - short_m)
    prince = driver.run.world.prince
    prince.x, prince.y, prince.grounded = cart.x - 0.5, cart.y + 2.0, False
    for _ in range(ticks(0.5)):
        driver.advance(Intent())
    while prince.x < cart.x + 0.55:
        driver.advance(Intent(move=1))
    for tick in range(ticks(1.3)):
        driver.advance(Intent(move=1, held=JUMP, pressed=JUMP * (tick == 0)))
    assert (prince.x > HINGE_X_M, prince.y) == (True, pytest.approx(cart.y))


def test_the_cart_drags_at_the_brink_and_its_fall_brings_advice(rules):
    driver, cart = behind_the_cart(rules, BRINK_X_M - 0.35)
    hud, said, pushed_ticks = hud_for(driver.run, rules, ClipLibrary({})), set(), 0
    for _ in range(ticks(4)):
        pushing = cart.y > 4 and not cart.falling
        pushed_ticks += pushing
        hud.observe(driver.run, rules, driver.advance(Intent(move=int(pushing), held=USE)))
        said.add(hud.notice.words)
    assert ticks(0.7) < pushed_ticks < ticks(1)
    assert "That cart was needed higher up. Pause can restart the room." in said
