"""The book of people in the reader, and torn and snatched pages on the reading screens."""

import pygame
import pytest

from prince.app.screens.book import spreads
from prince.app.screens.reader import ReaderScreen
from prince.app.screens.reading import FOLLOWED, TORN, TORN_IN_A_CHASE, PageScreen
from prince.app.screens.replay.reading_cards import ReadingCards
from prince.app.ui import paper
from prince.sim.context import TickContext
from prince.sim.events import Snatch
from prince.sim.story import pages
from prince.sim.world import DrainedState, PageState, PrinceState
from tests.app.menu_hands import push, show
from tests.app.screens.nameless import with_a_nameless_court

pytestmark = pytest.mark.usefixtures("no_scenery")


def record(run, rules, figures, *whats):
    for figure in figures:
        for what in whats:
            TickContext(run, rules).record(what, figure)


def torn_houses(game, night):
    texts = game.run.world.texts.items()
    return [house for house, text in texts if night.rules.houses[house].page(text).torn]


def test_the_book_has_a_line_for_each_known_and_a_blank_for_each_of_the_rest(game, night):
    spared, woken, *_ = (one for one in game.run.world.figures if not one.carries)
    writer = game.run.world.figures[-1]
    record(game.run, night.rules, [spared], "known")
    record(game.run, night.rules, [woken, writer], "known", "fight")
    game.wait(7)
    assert "3/12" in game.words()
    game.tap("TAB")
    game.wait(0.3)
    words, first, second = game.words(), *(night.rules.people[f.person] for f in (spared, woken))
    assert f"{first.name.upper()}  {first.line} {second.name.upper()} WOKEN" in words
    assert f"{night.rules.people[writer.person].name.upper()} A WRITER" in words
    assert words.split().count("?") == 9


def test_a_crowd_has_one_entry_and_a_full_level_runs_on_to_another_spread(game, night):
    night = night._replace(rules=with_a_nameless_court(night.rules))
    game.begin(night, "castle")
    run = game.run
    people = len({figure.person for figure in run.world.figures})

    def entries():
        castle = [one.entries for one in spreads(run, night.rules) if one.level == "castle"]
        return [entry for spread in castle for entry in spread]

    assert entries() == [None] * people
    record(run, night.rules, run.world.figures, "known")
    assert len(entries()) == people < len(run.world.figures)
    assert sum(entry.figures for entry in entries()) == len(run.world.figures)
    game.tap("TAB")
    game.wait(0.3)
    game.click(*game.top.tabs[1].center)
    game.tap("D")
    assert (game.top.tab, "2 OF " in game.words()) == (1, True)


def test_keys_pad_and_mouse_each_turn_to_the_book(game, pad):
    game.tap("TAB")
    game.wait(0.3)
    reader, tabs = game.top, []
    for turn in (
        lambda: game.tap("D"),
        lambda: push(game, pad, "LEFT"),
        lambda: game.click(*reader.tabs[1].center),
    ):
        turn()
        tabs.append(reader.tab)
    assert (tabs, game.top) == ([1, 0, 1], reader)


def test_a_torn_sheet_has_lost_paper_that_a_whole_one_has():
    def covered(**how):
        return pygame.mask.from_surface(paper.sheet((720, 640), 0, **how).pixels()).count()

    assert covered(torn=True) < 0.93 * covered()


def test_only_the_first_torn_page_comes_with_advice(game, night):
    first, second = torn_houses(game, night)
    game.stand_at("home", holding=["gatehouse", first, second])
    advised = []
    for house in ("gatehouse", first, second):
        show(game, lambda stack, house=house: PageScreen(stack, game.run, night.rules, house))
        advised.append(TORN in game.words())
    assert advised == [False, True, False]


def snatch(game, house):
    writer = game.run.world.figure(game.run.world.page(house).writer)
    game.stand(writer.floor, writer.x - 1)
    writer.state, writer.lane, writer.facing = DrainedState.RUSH, 0.0, -1
    game.tap("L")
    game.wait(0.4)
    return writer


def test_a_snatched_torn_page_is_read_with_its_advice_and_the_page_hint(game, night):
    house = torn_houses(game, night)[0]
    game.choose(page_hint="plain")
    snatch(game, house)
    game.wait(0.8)
    assert isinstance(game.top, PageScreen)
    assert game.prince.act is not PrinceState.ROLL
    assert f"{FOLLOWED} {TORN_IN_A_CHASE}" in game.words()
    game.tap("E")
    game.tap("TAB")
    game.wait(0.3)
    text = night.rules.houses[house].page(game.run.world.texts[house]).text
    note = f"FOR {night.rules.houses[house].title.upper()}"
    assert isinstance(game.top, ReaderScreen)
    assert f"{TORN} {note} {' '.join(text.split())}" in game.words()


def test_a_wrong_pin_says_that_a_snatched_page_goes_back(game):
    snatch(game, "forge")
    game.wait(0.8)
    game.tap("E")
    door = game.play.driver.rules.levels["village"].door("home")
    game.stand(door.floor, door.x)
    game.tap("E")
    game.wait(0.3)
    game.tap("E")
    assert game.play.hud.notice.words == "Not this door. The page goes back to its writer."


def test_a_replay_shows_a_snatched_page_once_the_chase_is_over(game, night):
    run, rules = game.run, night.rules
    cards = ReadingCards(game.app.stack, game.play.scene.art, run, "village")
    writer = run.world.figure(run.world.page("forge").writer)
    game.stand(writer.floor, writer.x)
    writer.state = DrainedState.RUSH
    pages.snatch(TickContext(run, rules))
    cards.observe(run, rules, [Snatch(writer.id, "forge")])
    assert not cards.reading
    writer.sent_home = True
    cards.observe(run, rules, [])
    assert cards.reading


def test_a_page_that_he_no_longer_holds_is_marked_as_back_with_its_writer(game):
    game.stand_at("forge", holding=["forge"])
    game.run.account.pages_read["forge"] = game.run.world.texts["forge"]
    game.tap("TAB")
    game.wait(0.3)
    assert "BACK WITH ITS WRITER" not in game.words()
    game.run.world.page("forge").place = PageState.CARRIED
    assert "BACK WITH ITS WRITER" in game.words()


def test_in_a_chase_two_presses_at_a_door_pin_the_page(game):
    game.stand_at("forge", holding=["forge"])
    writer = game.run.world.figure(game.run.world.page("forge").writer)
    writer.state, writer.woken, writer.robbed = DrainedState.RUSH, True, True
    game.tap("E")
    game.wait(0.3)
    game.tap("E")
    game.wait(0.1)
    assert game.run.world.page("forge").place is PageState.PINNED


@pytest.mark.parametrize("opened", [False, True])
def test_tab_is_not_offered_once_the_book_has_been_opened(game, opened):
    if opened:
        game.tap("TAB")
        game.wait(0.3)
        game.tap("TAB")
        game.wait(0.1)
    game.run.account.pages_read["forge"] = game.run.world.texts["forge"]
    game.wait(0.3)
    alphas = game.play.hud.hints.alphas
    assert any(alphas[row] for row in alphas if row.words == "Reread his pages") != opened


def test_he_runs_on_from_a_snatched_page_if_the_key_is_still_held(game):
    snatch(game, "forge")
    game.key("D")
    game.wait(0.8)
    assert isinstance(game.top, PageScreen)
    game.tap("E")
    game.wait(0.1)
    assert game.intent.move == 1
