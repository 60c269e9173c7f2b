"""Input scripts: text files with one line for each second at which the input changes.

The whole script is turned into intents when it is read. Playing is then a look-up by tick with no
state, so a run that is restored or rewound gets the same inputs again.
"""

from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

from prince.content.decode import read_text
from prince.content.problems import Problem, Report, quoted, shown, suggestion
from prince.content.table import BadValueError, as_number, as_whole
from prince.sim.intent import GRENADE, IDLE, JUMP, ROLL, SWORD, TORCH, USE, Intent, aim_steps
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import ticks

BUTTONS = {
    "torch": TORCH,
    "sword": SWORD,
    "jump": JUMP,
    "roll": ROLL,
    "use": USE,
    "grenade": GRENADE,
}
ACTIONS = ("left", "right", "up", "down", *BUTTONS)
LONGEST_S = 86_400
MOST_PAGES = 99


class ScriptWord(NamedTuple):
    """One word of a line. ``how`` is +, - or empty for a tap; ``aim`` and ``pin`` have a value."""

    action: str
    how: str = ""
    value: int | None = None


class Script:
    """Plays a list of changes, given by tick. Its clock starts at the run's ``first_tick``."""

    def __init__(self, changes: dict[int, list[ScriptWord]]) -> None:
        self.first_tick = 0
        intents = {0: IDLE}
        held: set[str] = set()
        aim = None
        for tick in sorted(changes):
            tapped: set[str] = set()
            pressed: set[str] = set()
            page = 0
            for action, how, value in changes[tick]:
                if action == "aim":
                    aim = value
                elif action == "pin":
                    page = value or 0
                elif how == "-":
                    held.discard(action)
                elif how == "" or action not in held:
                    pressed.add(action)
                    (held if how else tapped).add(action)
            intents[tick] = _intent(held | tapped, pressed, aim, page)
            intents[tick + 1] = _intent(held, set(), aim, 0)
        self._ticks = list(intents)
        self._intents = list(intents.values())

    def at(self, tick: int) -> Intent:
        """The intent for one tick, counting from 0."""
        return self._intents[bisect_right(self._ticks, tick) - 1]

    def intent(self, run: Run, rules: Rules) -> Intent:
        return self.at(run.tick - self.first_tick)


def load_script(path: Path) -> Script:
    """The script in a file."""
    return parse_script(read_text(path), shown(path))


def parse_script(text: str, name: str = "script") -> Script:
    """The script in a text, or a ``ContentError`` with every line that is wrong."""
    report = Report()
    changes: dict[int, list[ScriptWord]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        # Word processors turn a typed hyphen into a dash.
        words = line.partition("#")[0].lower().replace("−", "-").replace("–", "-").split()
        if not words:
            continue
        try:
            changes.setdefault(_tick(words[0]), []).extend(_changes(words[1:]))
        except BadValueError as bad:
            report.errors.append(Problem(name, f"line {number}", *bad.args))
    report.raise_errors()
    return Script(changes)


def _tick(word: str) -> int:
    if word.lstrip("+-") in (*ACTIONS, "aim", "pin"):
        raise BadValueError("the line has no time", "start it with the second, as in `2.5 +torch`")
    try:
        return ticks(as_number(word, 0, LONGEST_S))
    except BadValueError as bad:
        raise BadValueError(f"the second {bad.args[0]}", bad.args[1]) from None


def _changes(words: list[str]) -> list[ScriptWord]:
    if not words:
        raise BadValueError("nothing happens on this line", "add an action, as in `2.5 +torch`")
    changes = []
    rest = iter(words)
    for word in rest:
        how, action = (word[0], word[1:]) if word[0] in "+-" else ("", word)
        if word in ("aim", "pin"):
            changes.append(ScriptWord(word, value=_value(word, next(rest, None))))
        elif action in ACTIONS:
            changes.append(ScriptWord(action, how))
        elif action in ("aim", "pin"):
            raise BadValueError(f"`{action}` is not held or released", f"remove the {how}")
        elif not action:
            raise BadValueError(f"`{how}` stands alone", f"join it to an action, as in {how}torch")
        else:
            fix = suggestion(action, (*ACTIONS, "aim", "pin"))
            raise BadValueError(f"unknown action {quoted(word)}", fix)
    return changes


def _value(action: str, word: str | None) -> int | None:
    if word is None:
        example = "`aim 30` or `aim none`" if action == "aim" else "`pin 1`"
        raise BadValueError(f"`{action}` has no number", f"write it as in {example}")
    try:
        if action == "pin":
            return as_whole(word, 1, MOST_PAGES)
        return None if word == "none" else aim_steps(as_number(word, -360, 360))
    except BadValueError as bad:
        raise BadValueError(f"`{action}` {bad.args[0]}", bad.args[1]) from None


def _intent(held: set[str], pressed: set[str], aim: int | None, page: int) -> Intent:
    return Intent(
        move=("right" in held) - ("left" in held),
        climb=("up" in held) - ("down" in held),
        held=sum(BUTTONS.get(action, 0) for action in held),
        pressed=sum(BUTTONS.get(action, 0) for action in pressed),
        aim=aim,
        page=page,
    )
