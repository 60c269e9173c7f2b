"""What the story says after a death, or a shove from the gatekeeper."""

import pytest

from prince.app.counsel import CAUGHT, MISSED, NEVER_SWUNG, SHOVED, TIMES_SAID, Counsel
from prince.app.notice import Notice
from prince.sim import states
from prince.sim.events import Death, Respawn, Shove
from prince.sim.intent import SWORD, Intent
from prince.sim.world import Act, State
from prince.tuning import ticks
from tests.stage import Stage, slot


def said_by(kind, stage, counsel, swings=lambda stage: False, move=0):
    """Play up to the next event of a kind, and return what is said at it. Nothing comes sooner."""
    notice = Notice()
    for _ in range(ticks(20)):
        assert not notice.words
        events = stage.driver.advance(Intent(move=move, pressed=SWORD * swings(stage)))
        counsel.observe(stage.run, stage.driver.rules, events, notice)
        if any(isinstance(event, kind) for event in events):
            return notice.words
    raise AssertionError(f"no {kind.__name__}")


def too_early(stage):
    return stage.prince.act is Act.FREE and 2.4 < stage.figure.x - stage.prince.x < 2.8


def only_one_blow(stage):
    near = stage.figure.x - stage.prince.x < 1.5
    return near and stage.prince.act is Act.FREE and not stage.prince.swing.struck


@pytest.mark.parametrize(
    ("swings", "line"),
    [(too_early, MISSED), (only_one_blow, CAUGHT), (lambda stage: False, NEVER_SWUNG)],
)
def test_a_death_is_explained_back_at_the_checkpoint_but_not_for_ever(swings, line):
    stage, counsel, said = Stage(slot(6)), Counsel(), []
    for _ in range(TIMES_SAID + 1):
        stage.put(State.RUSH)
        assert not said_by(Death, stage, counsel, swings)
        said.append(said_by(Respawn, stage, counsel))
    assert said == [line.words] * TIMES_SAID + [""]


def test_a_fall_is_not_blamed_on_the_sword():
    stage, counsel = Stage(), Counsel()
    states.die(stage.now)
    counsel.observe(stage.run, stage.driver.rules, [Death()], Notice())
    assert not said_by(Respawn, stage, counsel)


def test_the_gatekeeper_is_explained_from_his_second_shove():
    stage, counsel = Stage.with_keeper().put(State.RUSH), Counsel()
    said = [said_by(Shove, stage, counsel, move=1) for _ in range(TIMES_SAID + 2)]
    assert said == ["", *[SHOVED.words] * TIMES_SAID, ""]


def test_one_who_never_swung_is_shown_the_swords_key(game, no_scenery):
    figure = min(game.run.world.figures, key=lambda figure: figure.x)
    game.prince.x = figure.x - 2.5
    game.key("K")
    game.wait(1.2)
    game.key("K", down=False)
    for _ in range(20):
        game.wait(0.5)
        if game.play.hud.notice.words == NEVER_SWUNG.words:
            break
    game.wait(0.5)
    assert f"{NEVER_SWUNG.words} J" in game.words()
