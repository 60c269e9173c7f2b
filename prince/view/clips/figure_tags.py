"""Matches the tags of an artist's sheet to the clips of one figure.

A tag may be a clip's whole name, an act such as ``walk``, a usual word for one such as ``Idle``, or
any of those among other words, as in ``bunny_walk_right``.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Final, NamedTuple

from prince.content.levels.kind import ORDINARY
from prince.content.levels.level import LOOPS
from prince.content.table import normalized
from prince.view.clips.figure_clips import CHARGE_ACTS, SPEAR_ACTS, clip_name
from prince.view.clips.required import BUILD_SUFFIXES

PRINCE: Final = "prince"
# Best first, for taking a figure's height.
STANDING_ACTS: Final = (
    *("still", "still_1", "idle", "post", "still_2", "still_3", "still_4"),
    *("walk", "ready", "guard", "stir", "run", "rush"),
)
SLEEPING_ACTS: Final = (*STANDING_ACTS[:2], *STANDING_ACTS[3:7], *LOOPS, "bow", "knead")
SIDE_VIEWS: Final = ("side", "right")
STAIRS: Final = ("_up", "_down")
MOST_WORDS: Final = 8
_ING: Final = {"walking": "walk", "jumping": "jump", "falling": "fall", "rolling": "roll"}
_PRINCE_WORDS: Final = _ING | {
    **dict.fromkeys(("still", "stand", "standing"), "idle"),
    **dict.fromkeys(("attack", "slash"), "swing"),
    **dict.fromkeys(("die", "dying", "dead", "faint"), "death"),
    "running": "run",
    "hit": "hurt",
    "block": "guard",
}
_DRAINED_WORDS: Final = _ING | {
    **dict.fromkeys(("idle", "stand", "standing"), "still"),
    **dict.fromkeys(("run", "running", "chase"), "rush"),
    **dict.fromkeys(("hurt", "hit"), "stagger"),
    **dict.fromkeys(("die", "dying", "death"), "fall"),
    **dict.fromkeys(("rise", "getup", "get_up"), "rising"),
    **dict.fromkeys(("wake", "alert"), "stir"),
    "dead": "downed",
    "attack": "thrust",
}


class Character(NamedTuple):
    """A set of clips, and one of the villagers' builds or else ``""``."""

    clip_set: str
    build: str = ""

    def clip(self, act: str) -> str:
        """The name of its clip for an act."""
        return f"{self.clip_set}_{act}{self.build}"


def snake_case(name: str) -> str:
    """A tag or a figure's name, spelt as clips are."""
    return "_".join(re.findall(r"[^\W_]+", normalized(re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name))))


def figure_sets(shipped: Collection[str]) -> list[str]:
    """The shipped figures. Every one of them can fall."""
    halves = (name.partition("_") for name in shipped)
    return [clip_set for clip_set, _, act in halves if act == "fall"]


def split_clip(name: str) -> tuple[Character, str]:
    """Whose clip this would be, and for which act."""
    clip_set, _, act = name.partition("_")
    build = next((one for one in BUILD_SUFFIXES[1:] if act.endswith(one)), "")
    return Character(clip_set, build), act.removesuffix(build)


def named_character(tags: Iterable[str], shipped: Collection[str]) -> Character | None:
    """The shipped figure that most of these tags are clips of, if any is."""
    sets = figure_sets(shipped)
    owners = (split_clip(name)[0] for name in map(normalized, tags) if name in shipped)
    counts = Counter(owner for owner in owners if owner.clip_set in sets)
    return max(counts, key=counts.__getitem__, default=None)


def acts_of(character: Character, shipped: Collection[str]) -> list[str]:
    """The acts that the game has for a figure. A new one may have a villager's, and a weapon's."""
    own = character.clip_set in figure_sets(shipped)
    model = Character(character.clip_set if own else ORDINARY.clips)
    acts = [act for owner, act in map(split_clip, shipped) if owner == model]
    return acts if own else ["still", *acts, *SPEAR_ACTS, *CHARGE_ACTS]


def act_in(character: Character, clip: str) -> str:
    """The act that one of a figure's clips shows."""
    return split_clip("_" + clip.removeprefix(f"{character.clip_set}_"))[1]


def model_for(character: Character, clip: str, shipped: Collection[str]) -> str | None:
    """The shipped clip that a figure's clip is fitted to, or None for an act of its own."""
    act = act_in(character, clip)
    if clip in shipped or act not in acts_of(character, shipped):
        return clip if clip in shipped else None
    return clip_name(shipped.__contains__, ORDINARY.clips, act)


def matched(character: Character, tags: Iterable[str], shipped: Collection[str]) -> dict[str, str]:
    """The tag for each clip. A tag that is no act of the game's gets a clip of its own name.

    The prince has no use for such a clip. His stair clips must be named in full, since ``run-up``
    is as a rule a view from above.
    """
    acts, sets = set(acts_of(character, shipped)), figure_sets(shipped)
    usual = _PRINCE_WORDS if character.clip_set == PRINCE else _DRAINED_WORDS
    ranked = []
    for tag in tags:
        owner, act = split_clip(name := snake_case(tag))
        if owner.clip_set not in sets or not act:
            act = name.removeprefix(f"{character.clip_set}_")
        # A tag that names one build keeps it, unless the command names another.
        keeps_build = owner.clip_set == character.clip_set and not character.build
        guessed = character.clip_set == PRINCE != owner.clip_set
        among = {one for one in acts if not (guessed and one.endswith(STAIRS))}
        rank, known = _nearest_act(act, among, usual)
        figure = owner if keeps_build else character
        ranked.append((rank, not act.endswith(SIDE_VIEWS), figure, known, act, tag, guessed))
    clips: dict[str, str] = {}
    for _, _, figure, known, own, tag, guessed in sorted(ranked, key=lambda row: row[:2]):
        name = figure.clip(known or own)
        if guessed and (name in clips or not known):
            continue
        if name in clips and own not in acts:
            name = figure.clip(own)
        if own:
            clips.setdefault(name, tag)
    return clips


def standing_clip(character: Character, clips: Collection[str]) -> str | None:
    """The one of these that shows a figure's height best."""
    by_act = {act_in(character, clip): clip for clip in reversed(list(clips))}
    return next((by_act[act] for act in STANDING_ACTS if act in by_act), None)


def _nearest_act(name: str, acts: Collection[str], usual: dict[str, str]) -> tuple[int, str | None]:
    """The act in the longest run of a name's words, and how many words that leaves out."""
    words = re.sub(r"(?<=[^\W\d_])(?=\d)", "_", name).split("_")[-MOST_WORDS:]
    for length in range(len(words), 0, -1):
        for start in range(len(words) - length, -1, -1):
            run = words[start : start + length]
            act = "_".join(run)
            translated = usual.get(act) or "_".join(usual.get(word, word) for word in run)
            for rank, one in enumerate((act, translated, f"{translated}_1")):
                if one in acts:
                    return 2 * (len(words) - length) + bool(rank), one
    return 2 * MOST_WORDS, None
