"""The player's choices that change the rules."""

from msgspec import structs

from prince.content.levels.level import Spot, Wall
from prince.sim.events import Death, Knockdown, Respawn
from prince.sim.intent import TORCH
from prince.sim.rules import Assists
from prince.sim.world import DrainedState, Role
from tests.scenario import Scenario, slot


def assisted(stage, **assists):
    stage.driver.rules = structs.replace(stage.driver.rules, assists=Assists(**assists))
    return stage


def test_the_longer_glance_doubles_the_safe_time():
    assert (
        assisted(Scenario(slot(3)), long_glance=True).until_state(
            DrainedState.STEP_DOWN, held=TORCH
        )
        == 83
    )


def test_with_no_death_a_touch_only_knocks_him_down_and_he_can_still_win():
    stage = assisted(Scenario(slot(3)), no_death=True).stare().wait(20)
    assert stage.told(Knockdown) and not stage.told(Death)
    while stage.figure.state is not DrainedState.DOWNED:
        stage.swing()
        assert stage.run.tick < 6000


def test_with_no_death_a_crowd_of_followers_cannot_pin_him_against_a_wall():
    stage = assisted(
        Scenario(*map(slot, (1, 2, 3, 4, 5, 6)), walls=(Wall(-1, 0, -1, 3),)), no_death=True
    )
    for figure in stage.world.figures:
        figure.role, figure.state, figure.lane = Role.FOLLOWER, DrainedState.RUSH, 0.0
    assert stage.wait(3).told(Knockdown)
    assert stage.wait(6, move=1).prince.x > 6


def test_with_no_death_the_arena_leaves_him_one_health():
    stage = assisted(Scenario.empty_arena(), no_death=True)
    stage.hunter(1)
    assert (stage.wait(20).prince.health, stage.run.outcome) == (1, None)


def test_hard_sends_him_back_past_every_checkpoint():
    stage = assisted(Scenario(slot(12), checkpoints=(Spot("mark", 0, 4.0),)), hard=True)
    stage.wait(2, move=1).put(DrainedState.RUSH).until(lambda: stage.told(Respawn))
    assert (stage.prince.x, stage.world.checkpoints_passed) == (0, [])
