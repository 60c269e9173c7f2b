"""The chain of blows, the last blow, and the lunge."""

import pytest

from prince.bots.handicaps import SKILLS
from prince.content.levels.level import Floor
from prince.sim import drained
from prince.sim.dice import Dice
from prince.sim.events import Hit
from prince.sim.intent import SWORD
from prince.sim.world import DrainedState, PrinceState
from prince.tuning import TICK_S, ticks
from tests.scenario import Scenario, slot
from tests.soaking import soaked

MIDDLING = SKILLS["middling"]
DUELS = 100


def duel(press_times_s, **parts):
    """Presses are timed from the moment at which a swing would first reach the hunter."""
    scenario = Scenario(slot(4), **parts).stare()
    early = scenario.until(lambda: scenario.figure.x < 1.4 + 2.6 * (0.12 + 0.5)) and ticks(0.5)
    presses = {early + round(time_s / TICK_S) for time_s in press_times_s}
    for tick in range(ticks(6)):
        if scenario.prince.act is PrinceState.DEAD or scenario.figure.felled:
            break
        scenario.tick(pressed=SWORD * (tick in presses))
    return scenario


def share_won(press_times):
    dice = Dice(1)
    return sum(duel(press_times(dice)).figure.felled for _ in range(DUELS)) / DUELS


def rhythm(beat_s):
    """A middling player reacts to the hunter, then keeps a beat, with an error at each press."""

    def press_times(dice):
        first_s = MIDDLING.reaction_s + MIDDLING.error(dice)
        return [first_s, *(first_s + beat * beat_s + MIDDLING.error(dice) for beat in range(1, 6))]

    return press_times


@pytest.mark.parametrize("beat_s", [0.5, 0.85, *soaked(0.55, 0.6, 0.7, 0.8)])
def test_a_steady_rhythm_wins_nine_duels_in_ten(beat_s):
    won = share_won(rhythm(beat_s))
    print(beat_s, won)
    assert won >= 0.9


@pytest.mark.parametrize("gap_s", [0.1, 0.3, *soaked(0.15, 0.2)])
def test_mashing_loses_most_duels(gap_s):
    def press_times(dice):
        first_s = -0.5 + dice.between(0, 0.8)
        return [first_s + press * gap_s + dice.between(0, gap_s / 3) for press in range(60)]

    won = share_won(press_times)
    print(gap_s, won)
    assert won < 0.5


def test_without_the_step_the_quickest_rhythm_loses():
    assert not duel([0, 0.5, 1, 1.5], tune={"sword.chain_m": 0}).figure.felled


def test_the_step_stops_short_of_the_hunter_and_the_third_blow_is_the_last():
    scenario = duel([0.05, 0.55])
    assert scenario.run.account.blows == 2
    scenario = duel([0.05, 0.55, 1.05])
    assert [hit.last for hit in scenario.told(Hit)] == [False, False, True]
    assert (scenario.prince.swing.link, scenario.prince.swing.final) == (2, True)
    assert 1.5 < scenario.prince.x <= 2 * 1.2
    assert scenario.figure.x - scenario.prince.x > 0.9 + 0.8


def test_a_wild_swing_does_not_step():
    scenario = duel([0.05, 0.2, 0.55])
    assert scenario.told(Hit) and scenario.prince.x == 0


def test_the_step_never_goes_over_an_edge():
    floors = Floor("near", (-9.0, 0.3), (0.0, 0.0)), Floor("far", (0.9, 9.0), (0.0, 0.0))
    scenario = Scenario(slot(4, floor=1), floors=floors).put(DrainedState.RUSH, x=1.3)
    scenario.swing().swing()
    assert (scenario.prince.x, scenario.prince.grounded) == (pytest.approx(0.25), True)


def test_a_hunter_lunges_for_the_last_half_second_at_its_usual_speed():
    scenario = Scenario(slot(4)).stare()
    tuning = scenario.ctx.tuning
    scenario.until(lambda: drained.lunge(scenario.figure, scenario.prince, tuning) > 0)
    from_x = scenario.figure.x
    lunge_s = scenario.until(lambda: scenario.prince.act is PrinceState.DEAD) * TICK_S
    assert lunge_s == pytest.approx(0.5, abs=2 * TICK_S)
    assert (from_x - scenario.figure.x) / lunge_s == pytest.approx(2.6)
