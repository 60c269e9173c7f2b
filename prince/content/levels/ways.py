"""A room's ways: the short lists of goals that prove it, as a map's properties write them.

Goals are parted by semicolons or line breaks, as in ``light stove; wait gate``. Bots follow them.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import Final, NamedTuple

from prince.content.levels.level import PLACES, Goal, Level
from prince.content.problems import quoted, suggestion
from prince.content.table import BadValueError, as_number, as_text, normalized

MOST_GOALS: Final = 200
LONGEST_WAIT_S: Final = 60
CALM: Final = "calm"
GUST: Final = "gust"
AWAITED: Final = (
    *("portcullises", "bridges", "planks", "barred_doors"),
    *("weights", "plates", "braziers", "slots"),
)


class Word(NamedTuple):
    """What may follow a verb: the name of an object in some ``fields`` of a level, or a word."""

    noun: str
    fields: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    optional: bool = False


PLACE: Final = Word("PLACE", PLACES)
HOPPING: Final = "hopping"
AIM: Final = Word("up|down|hopping", words=("up", "down", HOPPING), optional=True)
VERBS: Final[Mapping[str, tuple[Word, ...]]] = {
    "go": (PLACE,),
    "visit": (PLACE,),
    "drop": (PLACE,),
    "leap": (PLACE,),
    "back": (PLACE,),
    "light": (Word("BRAZIER", ("braziers",)),),
    "snuff": (Word("BRAZIER", ("braziers",)),),
    "wake": (Word("SLOT", ("slots",)), AIM),
    "fell": (Word("SLOT", ("slots",)),),
    "burn": (Word("ROPE", ("ropes",)), AIM),
    "push": (Word("CART", ("carts",)), PLACE),
    "climb": (Word("CART", ("carts",)),),
    "wait": (Word("THING", AWAITED, (CALM, GUST)),),
    "use": (Word("windlass|beacon|trough", words=("windlass", "beacon", "trough")),),
}


def as_way(value: object) -> tuple[Goal, ...]:
    """The goals of a property. ``way_faults`` checks their names once the map is read."""
    lines = [normalized(line).split() for line in re.split(r"[;\r\n]", as_text(value))]
    goals = tuple(Goal(words[0], tuple(words[1:])) for words in lines if words)
    if len(goals) > MOST_GOALS:
        raise BadValueError(f"has {len(goals)} goals", f"keep within {MOST_GOALS}")
    for goal in goals:
        if (wanted := VERBS.get(goal.verb)) is None:
            cause = f"has the unknown goal {quoted(goal.verb)}"
            raise BadValueError(cause, suggestion(goal.verb, VERBS))
        if not is_well_formed(goal):
            form = " ".join(f"[{one.noun}]" if one.optional else one.noun for one in wanted)
            fix = f"write `{goal.verb} {form}`, with no spaces in a name, and `;` between goals"
            raise BadValueError(f"has the goal {quoted(written(goal))}", fix)
    return goals


def is_well_formed(goal: Goal) -> bool:
    """Whether a goal has a known verb, and as many words as that takes."""
    wanted = VERBS.get(goal.verb, ())
    return 0 < sum(not word.optional for word in wanted) <= len(goal.words) <= len(wanted)


def names_for(level: Level) -> dict[Word, Counter[str]]:
    """What each word of a goal may be in a level, and how many objects have each name."""
    names = {}
    for verb, word in ((verb, word) for verb, words in VERBS.items() for word in words):
        named = (one.name for field in word.fields for one in getattr(level, field) if one.name)
        fixed = (one for one in word.words if verb != "use" or getattr(level, one))
        names[word] = Counter((*named, *fixed))
    return names


def way_faults(
    goals: tuple[Goal, ...], names: Mapping[Word, Counter[str]]
) -> Iterator[tuple[str, str]]:
    """The cause and the fix for each name in a way that is not that of exactly one object."""
    for goal in goals:
        if goal.verb == "wait" and seconds_of(goal) is not None:
            continue
        for name, word in zip(goal.words, VERBS[goal.verb], strict=False):
            count, within = names[word][name], f"in {quoted(written(goal))}, {quoted(name)}"
            if not count:
                yield f"{within} is no {word.noun} here", _fix(name, word, names[word])
            elif count > 1:
                yield f"{within} is the name of {count} objects", "rename all but one"


def _fix(name: str, word: Word, known: Collection[str]) -> str:
    if CALM in word.words and name[0].isdigit():
        return f"give a time as a bare number of seconds, up to {LONGEST_WAIT_S}"
    fix = suggestion(name, known) if known else "add one to the map, and name it"
    return fix if word is not PLACE or fix.endswith("?") else f"name a `mark` so, or {fix}"


def seconds_of(goal: Goal) -> float | None:
    """How long a ``wait`` is, if it gives a time."""
    try:
        return as_number(goal.words[0], 0, LONGEST_WAIT_S)
    except BadValueError:
        return None


def written(goal: Goal) -> str:
    """A goal as a map has it."""
    return " ".join((goal.verb, *goal.words))
