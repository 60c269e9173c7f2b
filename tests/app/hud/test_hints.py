"""The hints of the story: what is said after a death or a shove, and what the footer teaches."""

from copy import copy
from itertools import groupby

import pytest

from prince.app.assists import LEARNING_PACES
from prince.app.hud import hint_scheduler
from prince.app.hud.hint_context import HintContext
from prince.app.hud.hint_kinds import LineHint, Scope
from prince.app.hud.hint_scheduler import HintScheduler
from prince.app.hud.hints import ROLLED_EARLY, SHOVED
from prince.app.hud.prompts import Prompts
from prince.app.hud.toast import Toast
from prince.app.input.bindings import Action
from prince.content.levels.level import Area, Floor, Lesson, Lip
from prince.content.levels.storm import Storm
from prince.sim import states
from prince.sim.events import Death, Known, Respawn, Shove
from prince.sim.intent import JUMP, ROLL, SWORD, Intent
from prince.sim.world import Deed, DrainedState, PageState, PrinceState
from prince.tuning import ticks
from tests.scenario import Scenario, slot
from tests.sim.things.test_tower import at_the_tower

TIMES_SAID = 3
MISSED = "Wait for it, and strike as it reaches him. A miss leaves the prince open."
LATE = "A little sooner: the blade takes a moment to fall."
CAUGHT = "Once a blow lands, keep an even beat until it falls."
NEVER_SWUNG = "A stare wakes them, and one touch kills. Meet it with the sword."


def scheduler(scope=Scope.STORY | Scope.PLAYED_STORY):
    hints = HintScheduler(Toast())
    hints.enter(scope)
    return hints


def said_by(kind, stage, hints, swings=lambda stage: False, move=0):
    """Play up to the next event of a kind, and return what is said at it. Nothing comes sooner."""
    notice = hints.notice
    notice.say("")
    for _ in range(ticks(20)):
        assert not notice.words
        events = stage.driver.advance(Intent(move=move, pressed=SWORD * swings(stage)))
        hints.observe(stage.run, stage.driver.rules, events)
        if any(isinstance(event, kind) for event in events):
            return notice.words
    raise AssertionError(f"no {kind.__name__}")


def too_early(stage):
    return stage.prince.act is PrinceState.FREE and 2.4 < stage.figure.x - stage.prince.x < 2.8


def too_late(stage):
    return stage.prince.act is PrinceState.FREE and stage.figure.x - stage.prince.x < 0.5


def only_one_blow(stage):
    near = stage.figure.x - stage.prince.x < 1.5
    return near and stage.prince.act is PrinceState.FREE and not stage.prince.swing.struck


@pytest.mark.parametrize(
    ("swings", "line"),
    [
        (too_early, MISSED),
        (too_late, LATE),
        (only_one_blow, CAUGHT),
        (lambda stage: False, NEVER_SWUNG),
    ],
)
def test_a_death_is_explained_back_at_the_checkpoint_but_not_for_ever(swings, line):
    stage, hints, said = Scenario(slot(6)), scheduler(), []
    for _ in range(TIMES_SAID + 1):
        stage.put(DrainedState.RUSH)
        assert not said_by(Death, stage, hints, swings)
        said.append(said_by(Respawn, stage, hints))
    assert said == [line] * TIMES_SAID + [""]


def test_he_is_told_when_glances_stop_playing_slowly_but_not_again_on_continuing():
    stage, hints, told = Scenario(), scheduler(), []
    for known in range(1, 7):
        stage.run.account.deeds.append(Deed(0, stage.world.level, "known", known))
        continued = scheduler()
        hints.observe(stage.run, stage.driver.rules, [Known(known, "")])
        for sitting in (hints, continued):
            for _ in range(ticks(4)):
                sitting.observe(stage.run, stage.driver.rules, [])
            told += [known] * bool(sitting.sign and "were slowed" in sitting.sign.text)
    assert told == [len(LEARNING_PACES)]


def test_a_death_between_two_hunters_is_not_blamed_on_the_beat():
    stage, hints = Scenario(slot(6), slot(7)), scheduler()
    for figure in stage.world.figures:
        figure.state, figure.lane = DrainedState.RUSH, 0.0
    said_by(Death, stage, hints, only_one_blow)
    assert said_by(Respawn, stage, hints).endswith("Wake one at a time.")


def test_a_fall_is_not_blamed_on_the_sword():
    stage, hints = Scenario(), scheduler()
    states.die(stage.ctx)
    hints.observe(stage.run, stage.driver.rules, [Death()])
    assert not said_by(Respawn, stage, hints)


def test_the_gatekeeper_is_explained_from_his_second_shove():
    stage, hints = Scenario.with_keeper().put(DrainedState.RUSH), scheduler()
    said = [said_by(Shove, stage, hints, move=1) for _ in range(TIMES_SAID + 2)]
    assert said == ["", *[SHOVED] * TIMES_SAID, ""]


def test_one_who_is_shoved_after_rolling_is_told_when_to_roll():
    stage, hints = Scenario.with_keeper().put(DrainedState.RUSH), scheduler()
    said_by(Shove, stage, hints, move=1)
    stage.wait(1).tick(pressed=ROLL, move=-1)
    hints.observe(stage.run, stage.driver.rules, [])
    assert said_by(Shove, stage, hints, move=1) == ROLLED_EARLY


@pytest.mark.parametrize("robbed", [False, True])
def test_advice_on_the_duel_goes_once_his_page_is_taken(robbed):
    stage, hints = Scenario.with_keeper().put(DrainedState.RUSH), scheduler()
    said_by(Shove, stage, hints, move=1)
    said_by(Shove, stage, hints, move=1)
    stage.figure.robbed = robbed
    for _ in range(ticks(0.5)):
        hints.observe(stage.run, stage.driver.rules, [])
        hints.notice.tick()
    assert hints.notice.words == ("" if robbed else SHOVED)


@pytest.mark.parametrize("woken", [False, True])
def test_he_is_warned_at_the_muster_before_anybody_comes_out_of_it(rules, woken):
    stage, hints = at_the_tower(rules, *[("fight", 1, "")] * woken), scheduler()
    for _ in range(ticks(1)):
        hints.observe(stage.run, stage.driver.rules, stage.driver.advance(Intent(move=1)))
    assert ("Steps below" in hints.notice.words, stage.world.figures) == (woken, [])


def test_one_who_never_swung_is_shown_the_swords_key(game, no_scenery):
    figure = min(game.run.world.figures, key=lambda figure: figure.x)
    game.prince.x = figure.x - 2.5
    game.key("K")
    game.wait(2.0)  # a first glance is in slow motion
    game.key("K", down=False)
    for _ in range(20):
        game.wait(0.5)
        if game.play.hud.notice.words == NEVER_SWUNG:
            break
    game.wait(0.5)
    assert f"{NEVER_SWUNG} J" in game.words()


@pytest.mark.parametrize(("has_fought", "shown"), [(False, ["Sword"]), (True, [])])
def test_the_sword_is_taught_at_his_first_fight_if_he_walked_past_the_roads(has_fought, shown):
    stage, hints = Scenario(slot(4)), scheduler(Scope.LATER_LEVEL)
    if has_fought:
        stage.put(DrainedState.DOWNED)
    hints.observe(stage.put(DrainedState.RUSH).run, stage.driver.rules, [])
    assert [control.words for control, alpha in hints.alphas.items() if alpha] == shown


def test_new_rows_are_said_in_turn_and_one_cut_off_by_a_banner_is_said_again(monkeypatch):
    rows = [LineHint(Scope.STORY, words, lambda ctx: True) for words in ("First", "Second")]
    monkeypatch.setattr(hint_scheduler, "HINTS", rows)
    stage, hints, said = Scenario(), scheduler(), []
    for tick in range(ticks(20)):
        hints.notice.tick()
        hints.observe(stage.run, stage.driver.rules, [], banner_up=ticks(1) <= tick < ticks(3))
        said.append(hints.notice.words)
    assert [words for words, _ in groupby(said)] == ["First", "", "First", "Second", ""]


def cues(stage, hints, seconds, **intent):
    """The signs that show meanwhile, run together."""
    shown = []
    for _ in range(ticks(seconds)):
        hints.notice.tick()
        hints.observe(stage.run, stage.driver.rules, stage.driver.advance(Intent(**intent)))
        shown.append(hints.sign.text if hints.sign else "")
    return " ".join(text for text, _ in groupby(shown) if text)


def test_the_snatch_is_cued_for_a_carrier_only_and_the_run_after_the_notice():
    assert not cues(Scenario(slot(5)).put(DrainedState.RUSH), scheduler(), 0.5)
    stage, hints = Scenario.with_carrier(5).put(DrainedState.RUSH), scheduler()
    assert "roll through and take its page" in cues(stage, hints, 0.5)
    stage.until(lambda: stage.figure.x - stage.prince.x < 1.2)
    cues(stage.tick(pressed=ROLL), hints, 0.5)
    hints.notice.say("The gate is open. Walk.")
    cues(stage, hints, 0.5, move=1)
    assert not cues(stage, hints, 2, move=1)
    assert cues(stage, hints, 1.5, move=1).startswith("Its writer follows.")
    assert not hints.notice.words


def test_the_chain_is_cued_by_a_blow_and_the_gatekeeper_by_his_waking():
    stage = Scenario(slot(1.5)).put(DrainedState.RUSH).swing()
    assert "even beat" in cues(stage, scheduler(), 0.3)
    assert "Step near" in cues(Scenario.with_keeper().put(DrainedState.RUSH), scheduler(), 1)


@pytest.mark.parametrize("taught", [False, True])
def test_a_lip_and_a_gust_are_cued_unless_the_map_teaches_them(taught):
    lessons = (Lesson("lesson", 0, 6.5, "Its own.", 0.5),) * taught
    floors = Floor("low", (-20.0, 4.0), (0.0, 0.0)), Floor("top", (4.0, 20.0), (2.8, 2.8))
    cliff = Scenario(floors=floors, lips=(Lip("lip", 1, 4.0, 1),), lessons=lessons).stand(3.6)
    hints = scheduler()
    assert ("catch the ledge" in cues(cliff, hints, 0.5)) != taught
    assert "Pull up" in cues(cliff.tick(pressed=JUMP), hints, 1.5)
    storms, lee = {"gale": Storm(((0.0, 30.0),))}, Area("lee", -6.0, 0.0, -4.0, 2.0)
    gale = Scenario(storm="gale", storms=storms, shelters=(lee,), lessons=lessons)
    assert ("in shelter" in cues(gale, scheduler(), 1)) != taught


def test_a_death_just_after_a_roll_is_not_blamed_on_the_sword():
    stage, hints = Scenario(slot(3.6)).put(DrainedState.RUSH), scheduler()
    cues(stage.tick(pressed=ROLL), hints, 0.2)
    assert not said_by(Death, stage, hints)
    assert said_by(Respawn, stage, hints) == "Wait for its lunge, and then roll toward it."


def test_a_sleeping_carrier_is_explained_once_known_and_the_gatekeeper_on_sight():
    stage, hints = Scenario.with_carrier(4), scheduler()
    assert not cues(stage, hints, 0.5)
    stage.ctx.record("known", stage.figure)
    assert "stare until it wakes. It is best lit alone." in cues(stage, hints, 0.5)
    stage = Scenario.with_keeper(4)
    assert "stare until he wakes" in cues(stage, scheduler(), 0.5)


def test_the_shut_gate_counts_the_pages_still_out_from_where_its_keeper_stops_him(rules):
    stage, prompts, said = Scenario.shipped(rules, "village"), Prompts(), []
    keeper = stage.world.figures[-1]
    stage.prince.floor, stage.prince.y = keeper.floor, keeper.y
    stage.prince.x = keeper.x - rules.tuning.gatekeeper.stop_m - 0.5
    for page in stage.world.pages:
        prompts.observe(stage.run, rules, [])
        said.append(prompts.words.removeprefix("The gate is shut. ").removesuffix(" still out"))
        page.place = PageState.PINNED
    assert said == ["4 pages are", "3 pages are", "2 pages are", "1 page is"]
    stage.world.pages[0].place, stage.prince.torch_up = PageState.CARRIED, True
    for _ in range(ticks(0.5)):
        prompts.observe(stage.run, rules, [])
    assert not prompts.words  # a glance's ring is there


def test_a_roll_that_took_the_page_is_not_blamed_for_a_second_hunter():
    stage, hints = Scenario.with_carrier(5).put(DrainedState.RUSH), scheduler()
    stage.until(lambda: stage.figure.x - stage.prince.x < 1.2)
    second = copy(stage.figure)
    second.id, second.carries, second.x = len(stage.world.figures), None, second.x + 2.5
    stage.world.figures.append(second)
    hints.observe(stage.run, stage.driver.rules, stage.driver.advance(Intent(pressed=ROLL)))
    assert "another caught him" in said_by(Respawn, stage, hints)


def test_no_other_sword_hint_shows_beside_the_one_that_explains_a_death(rules):
    stage, hints = (
        Scenario.shipped(rules, "road"),
        scheduler(Scope.PLAYED_STORY | Scope.FIRST_LEVEL),
    )
    hunter = stage.stand(32, floor=2).world.figures[0]
    hunter.state, hunter.floor, hunter.x, hunter.y = DrainedState.RUSH, 2, 35, stage.prince.y
    hints.notice.say(NEVER_SWUNG, Action.SWORD)
    for _ in range(ticks(0.5)):
        hints.observe(stage.run, rules, [])
    assert not (hints.sign and "{sword}" in hints.sign.text)
    assert not any(alpha for row, alpha in hints.alphas.items() if row.words == "Sword")


def test_a_fights_lesson_ends_on_a_ledge_though_the_hunter_still_moves_below(rules):
    stage, now = Scenario.shipped(rules, "road").stand(32, floor=2), HintContext()
    hunter = stage.world.figures[0]
    hunter.state, hunter.floor, hunter.x, hunter.y = DrainedState.RUSH, 2, 35, stage.prince.y
    now.observe(stage.run, rules, [], "")
    assert now.map_lesson().when == "hunted"
    hunter.floor, hunter.x, hunter.y = 1, 22, 1.5
    assert now.map_lesson().when == "near"


def test_the_chime_ends_the_lesson_about_it(rules):
    stage, hints = Scenario.shipped(rules, "road"), scheduler()
    (lesson,) = (one for one in rules.levels["road"].lessons if "chime" in one.text)
    stage.prince.x, stage.prince.floor = lesson.x, lesson.floor
    stage.prince.y = rules.levels["road"].floors[lesson.floor].height(lesson.x)
    assert "chime" in cues(stage, hints, 0.5)
    hints.observe(stage.run, rules, [Known(0, "Somebody")])
    cues(stage, hints, 0.4)
    assert "chime" not in cues(stage, hints, 1)


def test_a_fights_cue_does_not_follow_him_indoors():
    stage, hints = Scenario.with_carrier(5).put(DrainedState.RUSH), scheduler()
    assert cues(stage, hints, 0.3)
    stage.prince.inside = "forge"
    for _ in range(ticks(0.5)):
        hints.observe(stage.run, stage.driver.rules, [])
    assert not hints.sign
