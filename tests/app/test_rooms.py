"""What the app does in a room: its title, restarts, hints, prompts, the book and the advice."""

import pytest
from msgspec import structs

from prince.app.hud import rooms
from prince.app.screens.curio import CurioScreen
from prince.app.screens.dawn.summary import NightSummary
from prince.sim.context import TickContext
from prince.sim.intent import RESTART
from prince.sim.states import kill
from prince.sim.world import DrainedState
from prince.store.scores import ASSISTED
from tests.app.keep import ANSWER, HALL, NUDGE, enter, keep
from tests.scenario import slot

pytestmark = pytest.mark.usefixtures("no_scenery")


def context(game):
    return TickContext(game.run, game.play.driver.rules)


def choices(game):
    return [choice.words for choice in game.top.choices]


def test_a_rooms_title_shows_briefly_and_the_tally_counts_its_people(game, night):
    enter(game, night)
    context(game).record("known", game.run.world.figure(0))
    game.wait(7)
    game.stand(0, HALL.x)
    game.wait(1.5)
    assert "The hall 1/3 1/2 here" in game.words()
    game.wait(rooms.TITLE_S)
    assert "The hall" not in game.words()


def test_pause_restarts_the_room_with_one_recorded_intent(game, night):
    enter(game, night, room="hall")
    game.stand(0, 15)
    game.tap("ESCAPE")
    game.pick("Restart the room")
    game.wait(0.2)
    recording = game.play.driver.recording
    sent = [recording.intent_at(tick).pressed for tick in range(recording.last_tick)]
    assert (game.playing, game.prince.x, [bits for bits in sent if bits]) == (True, 10, [RESTART])


def test_pause_offers_nothing_of_a_room_outside_one_and_no_hint_without_a_nudge(game, night):
    game.tap("ESCAPE")
    assert "Restart the room" not in choices(game)
    enter(game, night)
    game.tap("ESCAPE")
    assert choices(game)[1:3] == ["Restart the room", "Pages and people"]


def test_the_restart_button_works_only_while_he_is_stuck(game, night, monkeypatch):
    enter(game, night, room="hall")
    game.stand(0, 15)
    monkeypatch.setattr(rooms, "is_stuck", lambda world, _: world.prince.x > 16)
    game.wait(3)
    game.tap("R")
    assert (game.prince.x, "no way on" in game.words()) == (15, False)
    game.stand(0, 17)
    game.wait(3)
    assert "no way on from here. R Restart" in game.words()
    game.tap("R")
    game.wait(1)
    assert (game.prince.x, "no way on" in game.words()) == (10, False)


def test_a_hint_gives_the_answer_only_on_asking_again_and_that_marks_the_score(game, night):
    enter(game, night, room="hall")
    game.tap("ESCAPE")
    game.pick("A hint")
    game.wait(0.3)
    flags = game.play.playthrough.attempt.flags
    assert (NUDGE in game.words(), ANSWER in game.words(), flags) == (True, False, set())
    game.pick("Show the answer")
    assert (ANSWER in game.words(), flags) == (True, {ASSISTED})


@pytest.mark.parametrize(("lost", "awake"), [(False, "agnes"), (True, ""), (False, "stannard")])
def test_a_hint_says_when_the_gentle_way_takes_a_restart(game, night, lost, awake):
    enter(game, night, night.rules.levels["castle"], room="guardroom")
    for cart in game.run.world.carts:
        cart.lost = lost
    for figure in game.run.world.figures:
        if figure.person == awake:  # Agnes is in the next room
            figure.state = DrainedState.RUSH
    game.tap("ESCAPE")
    game.pick("A hint")
    game.wait(0.3)
    assert ("Restart the room to try it" in game.words()) == lost
    assert ("If those awake bar it, restart" in game.words()) == (awake == "stannard")


@pytest.mark.parametrize("offered", [False, True])
def test_the_setting_offers_the_nudge_once_after_a_long_stay(game, night, monkeypatch, offered):
    monkeypatch.setattr(rooms, "NUDGE_AFTER_S", 2)
    monkeypatch.setattr(rooms, "NUDGE_S", 2)
    game.choose(room_nudge=offered)
    enter(game, night, room="hall")
    seen = []
    for _ in range(4):
        game.wait(1.5)
        seen.append(NUDGE in game.words())
    assert seen == [False, offered, False, False]


def test_the_book_opens_at_this_rooms_people(game, night):
    enter(game, night, room="hall")
    for figure in game.run.world.figures[::2]:
        context(game).record("known", figure)
    game.tap("TAB")
    game.wait(0.3)
    words = game.words()
    assert "The keep  2/3 This room  1/2 HOB" in words
    assert ("JORY" in words, words.count("?")) == (False, 1)


def test_a_curio_is_read_on_a_card(game, night):
    enter(game, night)
    game.stand(0, 4)
    game.tap("E")
    game.wait(0.3)
    assert isinstance(game.top, CurioScreen)
    assert "The cradle A bolster." in game.words()
    game.tap("E")
    game.wait(0.3)
    assert game.playing


@pytest.mark.parametrize(("x", "words"), [(-5, "Push D Pull"), (-7, "Pull D Push")])
def test_while_hauling_the_prompt_says_which_way_pushes(game, night, x, words):
    enter(game, night)
    game.stand(0, x)
    game.key("E")
    game.wait(0.5)
    assert f"A {words}" in game.words()


@pytest.mark.parametrize("kind", ["guard", "mourner", "warden"])
def test_each_dangerous_kind_has_its_own_advice_after_a_death(game, night, kind):
    enter(game, night, keep(slots=(slot(20, kind),)))
    ctx = context(game)
    kill(ctx, game.run.world.figure(0))
    game.play.hud.observe(game.run, ctx.rules, ctx.events)
    game.wait(ctx.tuning.prince.death_s + 0.1)
    assert kind in game.play.hud.notice.words.lower()


def test_the_account_says_whom_he_woke_in_each_puzzle_room(game, night):
    enter(game, night)
    context(game).record("fight", game.run.world.figure(1))
    summary = NightSummary(game.run, game.play.driver.rules, "stage")
    assert summary.passages == [("The hall", "woke Maud", False), ("The top", "woke nobody", True)]
    from_the_top = NightSummary(game.run, game.play.driver.rules, game.run.world.level, "top")
    assert [passage.title for passage in from_the_top.passages] == ["The top"]
    assert summary.of_rooms == "He found the gentle way through 1 of the 2."
    assert "To get through, he woke Maud." in summary.words


def test_a_curios_text_keeps_its_paragraphs_and_no_other_breaks(game, night):
    curio = structs.replace(night.rules.levels["castle"].curios[0], text="One\nline.\n\nAnother.")
    game.app.stack.open(CurioScreen(game.app.stack, curio))
    game.wait(0.3)
    assert "One line.  Another." in game.words()


@pytest.mark.parametrize(("woken", "told"), [("brock", True), ("agnes", False)])
def test_a_hint_says_that_a_waking_in_the_room_still_counts(game, night, woken, told):
    enter(game, night, night.rules.levels["castle"], room="guardroom")
    (figure,) = [one for one in game.run.world.figures if one.person == woken]
    TickContext(game.run, game.play.driver.rules).record("fight", figure)
    game.tap("ESCAPE")
    game.pick("A hint")
    game.wait(0.3)
    assert ("still counts" in game.words()) is told
