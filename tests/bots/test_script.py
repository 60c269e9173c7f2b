import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prince.bots.script import ACTIONS, load_script, parse_script
from prince.content.problems import ContentError
from prince.sim.driver import Driver
from prince.sim.intent import AIM_STEPS, IDLE, SWORD, TORCH, Intent
from tests.content.files import complaint, complaints, write


def test_a_hold_lasts_until_its_release_and_a_tap_for_one_tick():
    script = parse_script("0    +right\n2.5  -right +torch  # look\n\n4    sword\n")
    assert script.at(0) == script.at(149) == Intent(move=1)
    assert script.at(150) == Intent(held=TORCH, pressed=TORCH)
    assert script.at(151) == script.at(241) == script.at(10**6) == Intent(held=TORCH)
    assert script.at(240) == Intent(held=TORCH | SWORD, pressed=SWORD)


def test_aim_is_held_until_none_and_a_pin_is_sent_once():
    script = parse_script("1 aim -90 pin 2\n2 aim none")
    assert script.at(59) == script.at(120) == IDLE
    assert script.at(60) == Intent(aim=AIM_STEPS * 3 // 4, page=2)
    assert script.at(61) == Intent(aim=AIM_STEPS * 3 // 4)


def test_opposite_ways_cancel_and_holding_twice_presses_once():
    script = parse_script("0 +left +torch +up\n1 +right +torch")
    assert script.at(60) == Intent(climb=1, held=TORCH)


def test_lines_act_by_their_time_and_not_their_order():
    script = parse_script("1 -left\n0.0167 sword\n0 +left\n0 sword")
    assert [script.at(tick).pressed for tick in range(3)] == [SWORD, SWORD, 0]
    assert (script.at(59).move, script.at(60).move) == (-1, 0)


def test_a_script_from_notepad_walks_the_prince(tmp_path, rules):
    script = load_script(write(tmp_path / "walk.txt", "0\t+RIGHT\r\n1 –Right\r\n".encode("utf-16")))
    driver = Driver(rules, "village", 0)
    list(driver.play(script, 120))
    walked_m = driver.run.world.prince.x - rules.levels["village"].start.x
    assert walked_m == pytest.approx(rules.tuning.prince.run_mps, abs=0.1)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("1 +trch", "did you mean `torch`?"),
        ("+right", "has no time"),
        ("2,5 jump", "with a point"),
        ("-1 jump", "out of range"),
        ("nan jump", "not a number"),
        ("3", "nothing happens"),
        ("1 + right", "stands alone"),
        ("1 aim", "has no number"),
        ("1 +aim 3", "remove the +"),
        ("1 pin 0", "out of range"),
    ],
)
def test_a_bad_line_is_named_with_its_fix(line, said):
    message = complaint(parse_script, f"# start\n{line}", "walk.txt")
    assert message.startswith("walk.txt, line 2")
    assert said in message


def test_all_the_bad_lines_come_at_once():
    assert len(complaints(parse_script, "x\n1 jump\n2 y")) == 2


words = st.sampled_from([*ACTIONS, "+left", "-left", "aim", "pin", "none", "1", "-", "1e999", "#"])
lines = st.tuples(st.sampled_from(["0", "0.02", "x"]), st.lists(words | st.text(), max_size=3))


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(lines, max_size=3))
def test_any_script_gives_a_clear_error_or_valid_intents(lines):
    try:
        script = parse_script("\n".join(" ".join([at, *rest]) for at, rest in lines))
    except ContentError as error:
        assert all(problem.place.startswith("line ") for problem in error.problems)
    else:
        for intent in map(script.at, range(3)):
            assert intent.move in (-1, 0, 1)
            assert 0 <= (intent.aim or 0) < AIM_STEPS
