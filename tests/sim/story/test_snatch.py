"""Rolling through a carrier takes its page, and it follows until it is sent home."""

import pytest

from prince.content.levels.level import Spot
from prince.sim.events import Checkpoint, Drop, Snatch
from prince.sim.intent import ROLL
from prince.sim.world import AttackPhase, DrainedState, PageState, PrinceState
from tests.scenario import FORGE, HOME, Scenario, slot


def roll_through(scenario):
    scenario.until(lambda: abs(scenario.figure.x - scenario.prince.x) < 1.2)
    return scenario.tick(pressed=ROLL).wait(0.45)


@pytest.fixture
def robbed():
    return roll_through(Scenario.with_carrier(checkpoints=(Spot("mark", 0, 12.0),)).stare())


def test_it_takes_the_page_with_no_blow_and_no_checkpoint(robbed):
    assert (robbed.told(Snatch), robbed.prince.pages) == ([Snatch(0, "forge")], ["forge"])
    assert (robbed.told(Checkpoint), robbed.run.account.blows) == ([], 0)
    assert (robbed.prince.act, list(robbed.run.account.pages_read)) == (PrinceState.FREE, ["forge"])


def test_only_a_hunting_carrier_can_be_robbed():
    asleep = Scenario.with_carrier(1.0).tick(pressed=ROLL).wait(0.5)
    stranger = roll_through(Scenario(slot(3)).stare())
    assert asleep.told(Snatch) == stranger.told(Snatch) == []


def test_the_writer_follows_from_out_of_view_and_a_right_pin_turns_it_in_mid_run(robbed):
    assert robbed.figure.state is DrainedState.STAGGER
    robbed.until_state(DrainedState.RUSH)
    from_x = robbed.figure.x
    robbed.stand(FORGE.x).wait(1)
    assert robbed.figure.x == pytest.approx(from_x - 2.6, abs=0.1)
    assert robbed.tick(page=1).figure.state is DrainedState.HOMING


def test_a_wrong_pin_gives_the_page_back_to_be_snatched_again(robbed):
    robbed.stand(HOME.x).tick(page=1)
    assert (robbed.page.place, robbed.told(Drop)) == (PageState.CARRIED, [])
    assert len(roll_through(robbed).told(Snatch)) == 2


def test_once_felled_a_robbed_writer_drops_nothing_and_a_wrong_pin_wakes_it(robbed):
    robbed.stand(robbed.figure.x + 4, facing=-1).fell()
    assert robbed.told(Drop) == []
    robbed.stand(HOME.x).tick(page=1)
    assert (robbed.page.place, robbed.figure.state) == (PageState.FALLEN, DrainedState.RISING)


def test_a_death_undoes_a_snatch(robbed):
    robbed.until(lambda: robbed.figure.state is DrainedState.WANDER)
    assert (robbed.prince.pages, robbed.page.place) == ([], PageState.CARRIED)


def test_past_a_checkpoint_a_robbed_writer_starts_again_8_m_away(robbed):
    robbed.until(lambda: robbed.told(Checkpoint), move=1)
    robbed.until(lambda: robbed.prince.act is PrinceState.DEAD)
    robbed.until(lambda: robbed.prince.act is PrinceState.FREE)
    assert robbed.prince.x - robbed.figure.x == pytest.approx(8)
    assert (robbed.prince.pages, robbed.figure.state) == (["forge"], DrainedState.RUSH)


@pytest.mark.parametrize(
    ("phase", "pages"), [(AttackPhase.RECOVER, ["gatehouse"]), (AttackPhase.WINDUP, [])]
)
def test_the_gatekeeper_is_robbed_only_in_his_recovery_and_keeps_his_post(phase, pages):
    scenario = Scenario.with_keeper(5.0).stand(3.1).stare()
    scenario.until(lambda: scenario.figure.spear is phase)
    scenario.tick(pressed=ROLL).wait(0.45)
    assert scenario.prince.pages == pages
    assert scenario.wait(5, move=1).prince.x < scenario.figure.x == 5
