"""The vigil's bots, and its balance. The soak tests check the tables in docs/arena.md."""

from statistics import median

import pytest

from prince.bots import bot_of
from prince.sim.events import OilChange, RelicTaken, Throw
from prince.sim.replay.playback import Playback
from prince.store.replays import read_replay, write_replay
from tests.cloister import Cloister
from tests.stored import verifies
from tools import vigil_balance as balance

SEEDS = 20


def test_fighter_clears_two_waves_with_brazier_and_pot_takes_a_relic_and_replays(rules, tmp_path):
    stage = Cloister.shipped(rules, "vigil").play(bot_of("fighter", 0, "middling"), 50)
    assert stage.arena.wave == 3
    assert stage.told(Throw) and stage.told(RelicTaken)
    assert "brazier" in [one.why for one in stage.told(OilChange)]
    write_replay(path := tmp_path / "vigil.replay", stage.driver.sealed())
    assert verifies(Playback(read_replay(path)))


def test_the_three_differ_in_how_many_they_wake(rules):
    def most_awake(name):
        stage, bot, most = Cloister.dealt(rules, 7), bot_of(name, 0, "middling"), 0
        for _ in range(30):
            figures = stage.play(bot, 0.5).world.figures
            most = max(most, sum(one.state != "wander" and one.health > 0 for one in figures))
        return most

    assert most_awake("timid") < most_awake("fighter") < most_awake("reckless")


def test_it_is_not_stuck_between_a_guarded_group_and_a_gallerys_end(rules):
    stage = Cloister.bare(rules)
    gallery = stage.floor("east gallery")
    for x, kind in ((34.0, "porter"), (35.1, "guard"), (35.9, "")):
        stage.add(x, kind=kind, floor=gallery)
    stage.stand(37.11, -1, gallery).play(bot_of("fighter", 7, "middling"), 33)
    assert stage.arena.burning


@pytest.mark.parametrize("button", ["use", "grenade"])
def test_it_finds_out_that_a_button_is_gone_and_plays_on(rules, button):
    stage = Cloister.shipped(rules, "vigil").play(bot_of("fighter", 0, "middling", [button]), 30)
    assert stage.arena.wave == 2


@pytest.mark.parametrize("level", ["vigil", "arena"])
@pytest.mark.parametrize("seeds", [2, pytest.param(SEEDS, marks=pytest.mark.soak)])
def test_a_novice_clears_the_first_wave_nine_times_in_ten(level, seeds):
    assert balance.first_waves_cleared(level, seeds) >= 0.9 * seeds


def test_a_pick_is_best_when_it_beats_the_other_two():
    played = {name: [balance.Result(score, 1, 0, False, {})] for score, name in enumerate("abcd")}
    assert balance.best_pick_shares(played) == {"a": 0, "b": 0, "c": 1 / 3, "d": 1}


@pytest.mark.soak
def test_waking_some_beats_one_or_all_every_verb_counts_and_a_run_takes_five_to_ten_minutes():
    played = balance.play_seeds(balance.PLAYERS, SEEDS)
    best = played.pop("`fighter`")
    assert 300 <= median(result.seconds for result in best) <= 600
    for name, results in played.items():
        most = 0.9 if "without" in name else 0.7
        assert balance.median_score(results) <= most * balance.median_score(best), name


@pytest.mark.soak
def test_each_relic_changes_its_figure_and_none_is_the_best_pick_of_most_offers():
    played = balance.play_seeds(balance.relic_trials(), SEEDS)
    for name, share in balance.best_pick_shares(played).items():
        bare, held = (balance.mean_figure(played[key], balance.FIGURES[name]) for key in ("", name))
        assert abs(held - bare) > 0.1 * bare, name
        assert share <= 0.5, name
