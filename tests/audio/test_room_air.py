"""Each room of a built level has its own ambience and footsteps."""

from prince.audio.catalogue import LOOPS, SHOTS
from prince.audio.footsteps import Feet
from prince.content.sprites.air import AMBIENCES, ODD_SOUNDS
from tests.audio.test_director import Listening
from tests.built import DOORWAY_M, built_level
from tests.scenario import Scenario


def listening(content, *airs):
    game = Listening(Scenario(level=built_level(*airs)).stand(DOORWAY_M - 4, floor=1))
    game.director.feet, game.director.room_air.clips = Feet(content.clips), content.clips
    return game


def test_an_air_can_name_only_sounds_that_exist():
    assert set(AMBIENCES) <= LOOPS.keys()
    assert set(ODD_SOUNDS) <= SHOTS.keys()


def test_ambience_cross_fades_at_a_doorway_and_footsteps_change(content):
    game = listening(content, "cistern", "weighhouse").wait(0.8, move=1)
    assert game.gain("air_water") > 0.6
    assert game.named("step_stone")
    assert not game.named("step_wood")
    game.wait(1.2, move=1)
    assert 0 < game.gain("air_water") < 0.6
    assert game.gain("air_indoors") > 0
    assert game.wait(2, move=1).gain("air_water") == 0
    assert game.named("step_wood")


def test_with_nobody_following_the_tower_has_only_the_flame(content):
    game = listening(content, "tower").wait(0.1)
    assert [name for name, bed in game.director.beds(False).items() if bed.gain] == ["flame"]
