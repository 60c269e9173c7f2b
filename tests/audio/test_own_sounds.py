"""The sounds that a kind's prefix and a clip's cues name."""

from prince.audio.catalogue import Shot
from prince.audio.check import faults
from prince.audio.footsteps import Feet
from prince.audio.mixer import Mixer, SoundShape
from prince.audio.player import Sound
from prince.content.levels.kind import Kind
from prince.sim.intent import TORCH
from tests.audio.test_director import Listening
from tests.audio.test_sound import write_wav
from tests.scenario import level_of, slot
from tests.view.actors.test_kinds import BRAZIER, staged


def listening(content, stage):
    game = Listening(stage)
    game.director.feet = Feet(content.clips)
    return game


def test_a_guard_wakes_walks_and_thrusts_in_his_own_sounds(content, rules):
    game = (
        listening(content, staged(rules, slot(4, "guard")))
        .wait(0.1)
        .wait(1.2, held=TORCH)
        .wait(2.6)
    )
    own = [shot.own.removeprefix("guard_") for shot in game.shots if shot.own]
    assert list(dict.fromkeys(own)) == [
        "colour",
        "step_down",
        "shuffle",
        "spear_windup",
        "spear_thrust",
    ]


def test_a_kinds_sound_plays_if_there_is_one_and_else_the_ordinary_one():
    shapes = dict.fromkeys(("lunge_1", "ghost_lunge_7", "ghost_lunge_far"), SoundShape(1, [0.1]))
    for own, files in (("ghost_lunge", ["ghost_lunge_7"]), ("imp_lunge", ["lunge_1"])):
        mixer = Mixer(shapes)
        mixer.mix(0, [Shot("lunge", own=own), Shot("cue", own="cue_dust")], {}, paused=False)
        assert [voice.file for voice in mixer.voices.values()] == files


def test_a_loops_cue_sounds_once_a_round(content, rules):
    game = listening(content, staged(rules, slot(5, "worker", loop="knead"))).wait(3.5)
    assert [shot.own for shot in game.named("cue")] == ["cue_knead"] * 3


def test_a_mods_own_sound_passes_the_check_and_loads_only_with_its_kind(content, tmp_path):
    path = write_wav(tmp_path / "sounds/ghost_step_down.wav", 0.1)
    assert faults(content.sounds | {path.stem: path}) == []
    sound, kinds = Sound([tmp_path]), {"ghost": Kind(sounds="ghost")}
    sound.expect(level_of(), kinds)
    assert path.stem not in sound.bank.wanted
    sound.expect(level_of(slots=(slot(3, "ghost"),)), kinds)
    sound.reload()
    assert path.stem in sound.bank.files
    sound.close()


def test_a_fire_across_the_room_starts_no_heartbeat(rules):
    stage = staged(rules, slot(6), braziers=(BRAZIER,))
    stage.world.braziers[0].lit = True
    game = Listening(stage).wait(1.2)
    assert game.named("step_down") and not game.named("heartbeat")
