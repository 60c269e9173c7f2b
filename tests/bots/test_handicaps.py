"""`gentle`, and what --skill and --without do to a bot."""

from statistics import mean, stdev

import pytest

from prince.bots import bot_of
from prince.bots.handicaps import SKILLS, Slowed
from prince.sim.driver import Driver
from prince.sim.events import Known, StateChange
from prince.sim.intent import IDLE, TORCH, Intent
from prince.sim.world import DrainedState
from prince.tuning import TICK_S, ticks
from tests.bots.test_story_bots import SEEDS
from tests.cli.command import prince
from tests.scenario import Scenario, slot


def played(rules, level, bot, seed, skill=None):
    driver = Driver(rules, level, seed)
    events = [e for tick in driver.play(bot_of(bot, seed, skill), ticks(1500)) for e in tick]
    return driver.run, events


@pytest.mark.parametrize("seed", SEEDS)
def test_gentle_finishes_the_village_knowing_all_twelve_with_no_blow_or_death(rules, seed):
    run, _ = played(rules, "village", "gentle", seed)
    account = run.account
    assert (run.outcome, account.blows, account.deaths) == ("finished", 0, 0)
    assert [account.count(what) for what in ("known", "fight", "snatched")] == [12, 4, 4]


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 50), marks=pytest.mark.soak)])
def test_a_middling_player_seldom_wakes_anyone_by_accident(rules, seeds):
    glances = accidents = 0
    for seed in seeds:
        run, events = played(rules, "village", "gentle", seed, "middling")
        assert run.outcome == "finished"
        strangers = {figure.id for figure in run.world.figures if not figure.carries}
        glances += len({event.id for event in events if isinstance(event, Known)} & strangers)
        accidents += sum(
            isinstance(event, StateChange)
            and event.before is DrainedState.WANDER
            and event.id in strangers
            for event in events
        )
    print(accidents, "of", glances)
    assert accidents < glances / 10 + 2 / len(seeds)


class Blinker:
    def intent(self, run, rules):
        return Intent(held=TORCH) if run.tick % 100 == 0 else IDLE


@pytest.mark.parametrize(
    ("skill", "mean_s", "spread_s"),
    [("novice", 0.33, 0.09), ("middling", 0.25, 0.06), ("expert", 0.19, 0.03)],
)
def test_each_skill_has_its_reaction_time(skill, mean_s, spread_s):
    scenario, bot, held_s = Scenario(slot(50)), Slowed(Blinker(), SKILLS[skill], 1), []
    for _ in range(300):
        held = 0
        for _ in range(100):
            held += bot.intent(scenario.run, None).held
            scenario.run.tick += 1
        held_s.append((held - 1) * TICK_S)
    assert (mean(held_s), stdev(held_s)) == pytest.approx((mean_s, spread_s), abs=0.015)


@pytest.mark.parametrize(
    ("bot", "button", "figure"),
    [("reader", "sword", "blows"), ("gentle", "torch", "known"), ("gentle", "use", "outcome")],
)
def test_without_takes_a_button_away(bot, button, figure):
    flags = "--bot", bot, "--without", button.upper(), "--seconds", 60
    assert prince("sim", "village", *flags).json[figure] in (0, "timeout")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--bot", "reader", "--without", "jmup"], "did you mean `jump`"),
        (["--skill", "novice"], "add --bot"),
        (["--without", "jump"], "a bot or a script"),
    ],
)
def test_a_handicap_that_cannot_act_is_refused(flags, words):
    ran = prince("sim", "village", *flags)
    assert (ran.status, words in ran.err) == (2, True)
