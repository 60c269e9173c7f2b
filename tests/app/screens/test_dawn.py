"""What dawn makes of a night's deeds, and how it is read."""

from unittest.mock import Mock

import pytest

from prince.app.screens.dawn.screen import FOUND, NOT_FOUND, DawnScreen
from prince.app.screens.dawn.summary import NightSummary, weavers_page
from prince.render.text import Lettering
from prince.sim.context import TickContext
from prince.sim.step import new_run
from prince.sim.world import Deed
from tests.app.screens.nameless import with_a_nameless_court

FIGHT = ("glanced", "fight", "felled")


def story(level, figure, *whats, carries=None):
    return [(level, what, figure, carries) for what in whats]


def deeds_of(*stories):
    lines = [line for one in stories for line in one]
    return [Deed(tick, *line[:3], carries=line[3]) for tick, line in enumerate(lines)]


def reckon(night, *stories):
    run = new_run(night.rules, "undercroft", 1)
    run.account.deeds = deeds_of(*stories)
    return NightSummary(run, night.rules, "road")


def reach_dawn(game, night):
    game.begin(night, "undercroft")
    game.run.outcome = "finished"
    game.wait(1.5)
    assert isinstance(game.top, DawnScreen)


def test_its_words_stay_sharp_when_the_picture_is_coarse(game, night, monkeypatch):
    reach_dawn(game, night)
    game.wait(12)
    canvas, before = game.app.window.canvas, []
    monkeypatch.setattr(canvas, "begin_ui", lambda: before.append(written.call_count))
    monkeypatch.setattr(Lettering, "write", written := Mock())
    game.app.draw()
    assert before == [0] and written.called


@pytest.mark.parametrize(
    ("fates", "line"),
    [
        (("felled", "felled"), "To get through, he woke and felled two."),
        (("felled", "known"), "To get through, he woke two, and felled one."),
    ],
)
def test_those_whom_he_felled_in_the_rooms_are_told(night, fates, line):
    stories = [story("undercroft", at, "fight", fate) for at, fate in enumerate(fates)]
    assert line in reckon(night, *stories).words


def test_each_figure_stands_once_and_wrongs_and_deaths_stand_apart(night):
    writer = story(
        "village", 1, *FIGHT, "wronged", "felled", "wronged", "sent_home", carries="forge"
    )
    account = reckon(
        night, story("road", 1, "glanced"), writer, story("village", 2, "fight", "death")
    )
    shown = [mark.deed.what for mark in account.marks]
    assert shown == ["glanced", "wronged", "sent_home", "fight", "death"]
    assert account.totals == {
        "glanced": 1,
        "fight": 1,
        "wronged": 2,
        "sent_home": 1,
        "death": 1,
    }
    assert (
        account.headline == f"He knew none of the {account.everyone}, woke two, and struck no blow."
    )
    assert [line.split()[0] for line in account.words] == ["For", "He", "Twice"]
    assert account.words[-1].endswith("Once he fell, and got up, as they do.")


@pytest.mark.parametrize(
    ("levels", "needless", "words"),
    [
        ([], 0, "nobody without need"),
        (["village"], 1, "stared at one"),
        (["village"] * 2, 2, "woke two"),
        (["road", "village", "undercroft"], 3, "he woke and felled two"),
        (["village"] * 12, 12, "easier than looking"),
    ],
)
def test_each_needless_fight_is_counted(night, levels, needless, words):
    account = reckon(night, *(story(level, who, *FIGHT) for who, level in enumerate(levels)))
    assert account.needless == needless
    assert words in " ".join(account.words)


def test_the_account_unfolds_by_itself_and_then_waits(game, night):
    game.begin(night, "undercroft")
    whats = (*FIGHT, "wronged", "sent_home", "death")
    game.run.account.deeds = deeds_of(*(story("undercroft", n, w) for n, w in enumerate(whats)))
    game.run.outcome = "finished"
    game.tap("E", "E", "E")
    game.wait(2)
    assert "0 SENT HOME" in game.words()
    game.wait(30)
    everyone = len(game.run.world.figures)
    assert f"1 SENT HOME 1 HIS DEATHS He knew none of the {everyone}, woke one," in game.words()


@pytest.mark.parametrize("found", [True, False])
def test_the_weavers_page_is_this_nights_and_is_framed_by_whether_he_found_it(game, night, found):
    text = night.rules.houses["home"].page(game.run.world.texts["home"]).text
    game.run.account.notes = [weavers_page(game.run, night.rules, "village")] * found
    game.run.outcome = "finished"
    game.wait(1.5)
    game.tap("E", "E")
    game.wait(1)
    assert f"{' '.join(text.split())} {FOUND if found else NOT_FOUND}" in game.words()
    game.tap("ESCAPE")
    game.wait(1)
    assert "THE NIGHT TO BEAT" in game.words()


def test_the_mouse_alone_gets_through_dawn_and_quits(game, night):
    reach_dawn(game, night)
    for _ in range(5):
        game.click(20, 20)
        game.wait(1)
    game.click(*game.top.choices[1].box.center)
    assert game.top is None


def test_the_numbers_add_up_to_the_silhouettes(night):
    account = reckon(
        night,
        story("road", 1, "glanced"),
        story("road", 2, *FIGHT),
        story("village", 1, *FIGHT, "sent_home", carries="forge"),
        story("village", 2, "glanced", "fight"),
    )
    assert account.totals == {"glanced": 1, "felled": 1, "sent_home": 1, "fight": 1}
    assert len(account.marks) == 4
    assert "woke three" in account.headline


def night_of(night, stranger, writer, blows=0):
    """A village in which each stranger and each writer met with the same deeds."""
    run = new_run(night.rules, "village", 1)
    for figure in run.world.figures:
        for what in writer if figure.carries else stranger:
            TickContext(run, night.rules).record(what, figure)
    run.account.blows = blows
    return NightSummary(run, night.rules, "village")


def test_the_gentlest_night_meets_every_goal_and_names_the_robbed(night):
    account = night_of(night, ["glanced", "known"], ["known", "fight", "snatched", "sent_home"])
    assert account.headline == "He knew all 12, woke four, and struck no blow."
    assert account.totals == {"known": 8, "sent_home": 4}
    assert [goal.met for goal in account.goals] == [True] * 3
    assert sum(mark.robbed for mark in account.marks) == 4
    spared, used, *_ = account.words
    assert spared.endswith(" and six more, and let them be.")
    assert used.startswith("For their pages he robbed ")
    assert all(name in used for name in ("Brannoc", "Pell", "Wenna", "Garrod"))


def test_a_rough_night_meets_no_goal(night):
    account = night_of(night, ["fight"], ["known", "fight", "snatched", "felled"], blows=12)
    assert account.headline == "He knew 4 of the 12, woke 12, and struck 12 blows."
    assert [goal.met for goal in account.goals] == [False] * 3
    assert account.words[0].startswith("For their pages he cut down ")


def test_a_crowd_that_fared_alike_stands_once_and_is_counted_in_full(night):
    night = night._replace(rules=with_a_nameless_court(night.rules))
    run = new_run(night.rules, "castle", 1)
    for figure in run.world.figures:
        TickContext(run, night.rules).record("known", figure)
    account, count = NightSummary(run, night.rules, "castle"), len(run.world.figures)
    assert len(account.marks) == len({figure.person for figure in run.world.figures}) < count
    assert account.totals == {"known": count}
    assert account.words[0].endswith(f" and {count - 2} more, and let them be.")
