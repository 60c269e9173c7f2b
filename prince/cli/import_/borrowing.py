"""Makes a figure whole: each act that it lacks borrows the nearest of the artist's own."""

from collections.abc import Collection, Mapping

from prince.cli.import_.planning import ImportPlan, PlannedClip, needed_acts
from prince.content.sprites.manifest import BORROWED
from prince.content.sprites.sheet import Take
from prince.view.clips.figure_clips import LOW_ACTS, NEAREST
from prince.view.clips.figure_tags import (
    PRINCE,
    Character,
    act_in,
    figure_sets,
    model_for,
    split_clip,
    standing_clip,
)

GAITS = ("walk", "run", "rush", "lean_walk", "charge")
PRINCE_LENDERS: Mapping[str, tuple[str, ...]] = {
    "walk": ("run",),
    "run": ("walk",),
    "lean_walk": ("walk", "run"),
    "jump": ("fall",),
    "fall": ("jump",),
    "roll": ("run", "walk"),
    "swing": ("miss", "throw"),
    "miss": ("swing",),
    "throw": ("swing",),
    "take": ("pin",),
    "pin": ("take",),
    "hurt": ("shoved", "knocked"),
    "shoved": ("hurt", "knocked"),
    "knocked": ("shoved", "hurt"),
    "death": ("knocked", "hurt"),
}
DRAINED_LENDERS: Mapping[str, tuple[str, ...]] = {
    **NEAREST,
    "stir": ("step", "ready"),
    "fall": ("downed", "stagger"),
    "downed": ("fall", "stagger"),
    "rising": ("fall", "stagger"),
    "blown": ("fall", "stagger", "downed"),
}


def made_whole(
    plan: ImportPlan,
    takes: Mapping[str, Take],
    shipped: list[str],
    own: Collection[str],
    borrowed: Collection[str],
) -> ImportPlan:
    """The plan with a borrowed clip for every act that neither it nor the folder has.

    The folder has the clips ``own``, of which some are ``borrowed`` already. A sheet that only adds
    acts to a figure leaves those, unless it has something nearer to lend than a standing pose.
    """
    assert plan.character and plan.standing
    clip_set, lent = plan.character.clip_set, dict[str, PlannedClip]()
    acts = {name: one for name, one in plan.clips.items() if not one.borrowed}
    drawn = {name for name in own if name not in borrowed} | plan.clips.keys()
    replaces = clip_set in figure_sets(shipped)
    owners = dict.fromkeys(split_clip(name)[0] for name in acts) if replaces else [plan.character]
    lenders = PRINCE_LENDERS if clip_set == PRINCE else DRAINED_LENDERS
    for owner in owners:
        theirs = [name for name in drawn if name == owner.clip(act_in(owner, name))]
        stands_here = standing_clip(owner, theirs) in (None, *acts)
        # The game itself finds the nearest for a new figure, once that can stand and fall.
        for act in needed_acts(owner, shipped) if replaces else ("still", "fall"):
            name = owner.clip(act)
            near = (acts[one] for one in map(owner.clip, lenders.get(act, ())) if one in acts)
            lender = next(near, plan.standing if stands_here or name not in own else None)
            if lender and name not in drawn and Character(clip_set).clip(act) not in acts:
                lent[name] = _borrowed(act, model_for(owner, name, shipped), lender, takes)
    return plan._replace(clips=plan.clips | lent, filled=tuple(lent))


def _borrowed(
    act: str, model: str | None, lender: PlannedClip, takes: Mapping[str, Take]
) -> PlannedClip:
    shows = split_clip(lender.model or "")[1]
    cut, last = lender.cut | {BORROWED: True}, len(takes[lender.cut["tag"]].frames) - 1
    if shows in GAITS and act in GAITS:
        return PlannedClip(cut, lender.model)
    if shows in GAITS and act != "roll":
        cut["frames"] = [0]
    elif shows == "fall" and act in LOW_ACTS:
        picks = {"downed": [last], "blown": [last // 2]}
        cut["frames"] = picks.get(act, list(range(last, -1, -1)))
        return PlannedClip(cut, model, borrowed=True)
    return PlannedClip(cut, model if act == "blown" else lender.model, borrowed=True)
