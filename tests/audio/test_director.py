"""What is chosen to be heard, with no device."""

import pytest

from prince.audio.catalogue import SCORE
from prince.audio.director import CAPTION_S, Director
from prince.audio.event_sounds import shots_of
from prince.audio.footsteps import Feet
from prince.audio.listener import air_of, footstep_of, heard
from prince.sim import events
from prince.sim.intent import TORCH, Intent
from prince.sim.world import Attack, AttackPhase, Deed, DrainedState, Role
from prince.tuning import ticks
from tests.scenario import Scenario, slot


class Listening:
    def __init__(self, stage):
        self.stage, self.director, self.shots = stage, Director(), []

    def wait(self, seconds, **intent):
        for _ in range(ticks(seconds)):
            told = self.stage.driver.advance(Intent(**intent))
            self.shots += self.director.observe(self.stage.ctx, told)
        return self

    def named(self, name):
        return [shot for shot in self.shots if shot.name == name]

    def gain(self, name):
        bed = self.director.beds(paused=False).get(name)
        return bed.gain if bed else 0


def test_a_stare_trades_the_night_for_a_heartbeat():
    game = Listening(Scenario(slot(3))).wait(0.2)
    night, flame = game.gain("air_forest"), game.gain("flame")
    game.wait(0.65, held=TORCH)
    assert game.gain("air_forest") < night / 3
    assert game.gain("flame") > 2 * flame
    assert game.gain("stir") > 0.5
    assert "stir" not in game.director.beds(paused=True)
    assert game.named("heartbeat") and len(game.named("torch_up")) == 1
    assert game.director.captions[-1][:2] == ("Something stirs", 1)
    assert game.wait(0.2, held=TORCH).named("step_down")[0].pan > 0


def test_each_part_of_the_stare_can_be_tuned_away():
    off = {"stare.hush": 0, "stare.heartbeat": 0, "stare.whine": 0}
    game = Listening(Scenario(slot(3), tune=off)).wait(0.65, held=TORCH)
    assert game.gain("air_forest") > 0.7
    assert game.gain("stir") == 0
    assert {shot.gain for shot in game.named("heartbeat")} == {0}


def test_a_glance_is_forgotten():
    game = Listening(Scenario(slot(3))).wait(0.5, held=TORCH).wait(CAPTION_S + 0.1)
    assert game.director.captions == []
    assert game.gain("air_forest") > 0.65
    game.shots.clear()
    assert not game.wait(1).named("heartbeat")


def test_steps_fall_on_the_cues_of_the_clips(content):
    game = Listening(Scenario(slot(-6), tune={"prince.sprint_mps": 0}).put(DrainedState.RUSH))
    game.director.feet = Feet(content.clips)
    game.wait(3, move=1)
    run = content.clips["prince_run"]
    strides = game.stage.prince.walked_m / (run.ground_speed_mps * run.total_ms / 1000)
    assert len(game.named("step_road")) == pytest.approx(2 * strides, abs=1.1)
    assert game.named("shuffle") and all(shot.pan < 0 for shot in game.named("shuffle"))


def test_each_place_has_its_air_and_its_floor(rules):
    stages = [Scenario.shipped(rules, name) for name in ("road", "village", "undercroft", "arena")]
    stages.append(Scenario.shipped(rules, "village").go_in("forge"))
    assert [(air_of(stage.ctx), footstep_of(stage.ctx)) for stage in stages] == [
        ("air_forest", "step_road"),
        ("air_village", "step_road"),
        ("air_undercroft", "step_stone"),
        ("air_yard", "step_road"),
        ("air_indoors", "step_wood"),
    ]


def test_indoors_he_hears_the_street_from_the_door(rules):
    stage = Scenario.shipped(rules, "village").go_in("forge")
    shot = heard(stage.ctx, "shuffle", stage.ctx.level.door("forge").x - 2)
    assert shot.pan < 0
    assert 0.3 < shot.gain < 0.5


@pytest.mark.parametrize("side", [-1, 1])
def test_the_woken_one_is_heard_from_its_side_however_far(side):
    stage = Scenario.with_carrier(50 * side)
    stage.figure.woken = True
    _, cry = shots_of(events.Pin(stage.figure.id, "forge", "home", False), stage.ctx)
    assert cry.name == "woken" and cry.pan * side > 0.7 and cry.gain > 0.5
    assert heard(stage.ctx, "shuffle", 50 * side).gain < 0.05


@pytest.mark.parametrize("attack", Attack)
def test_each_of_the_wardens_attacks_has_its_tell(attack):
    stage = Scenario.empty_arena()
    boss = stage.hunter(3)
    boss.role, boss.attack = Role.BOSS, attack
    (tell,) = shots_of(events.SpearMove(boss.id, AttackPhase.WINDUP), stage.ctx)
    assert tell.name == f"tell_{attack}"


def test_the_gale_blows_with_the_storm_and_its_gusts_are_captioned(rules):
    game = Listening(Scenario.shipped(rules, "road")).wait(0.1)
    assert game.gain("wind") == 0
    marker = game.stage.ctx.level.marker
    game.stage.world.figures.clear()
    said, gains = set(), []
    for _ in range(16):
        game.stage.stand(marker.x + 11, floor=marker.floor)  # or a gust drives him into shelter
        said |= {caption.text for caption in game.wait(1).director.captions}
        gains.append(game.gain("gale"))
    assert max(gains) > 0.3
    assert game.named("debris")
    assert "A gust roars" in said


def test_the_score_gains_a_voice_for_each_writer_and_resolves_at_dawn():
    game = Listening(Scenario())
    for writers in range(5):
        game.wait(0.1)
        assert [name for name in SCORE if game.gain(name)] == list(SCORE[: writers + 1])
        game.stage.run.account.deeds.append(Deed(0, "stage", "sent_home", writers))
    game.director.mood = "dawn"
    assert list(game.director.beds(paused=True)) == ["score_dawn"]


def test_the_windlass_clicks_as_it_turns(rules):
    game = Listening(Scenario.shipped(rules, "undercroft"))
    spot = game.stage.ctx.level.windlass
    game.stage.stand(spot.x, floor=spot.floor).world.windlass.angle = 6
    game.wait(0.5)
    assert game.gain("rope") > 0.3
    assert len(game.named("ratchet")) > 1
