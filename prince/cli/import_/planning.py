"""Decides which clips ``prince import`` makes of a sheet, and what each is fitted to."""

from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from prince.cli import UsageError
from prince.content.levels.figures_file import FIGURES_FILE, RESERVED, read_kinds
from prince.content.levels.kind import ORDINARY, Kind
from prince.content.mods.assets import find, shipped_root
from prince.content.problems import Report, content_error, quoted, suggestion
from prince.content.sprites.hand_edits import Keys
from prince.content.sprites.sheet import WHOLE_SHEET, Export
from prince.content.table import normalized
from prince.view.clips.figure_tags import (
    SLEEPING_ACTS,
    Character,
    act_in,
    acts_of,
    figure_sets,
    matched,
    model_for,
    snake_case,
    split_clip,
    standing_clip,
)
from prince.view.clips.required import BUILD_SUFFIXES
from prince.view.clips.unplayed import is_optional

MOST_TAGS_LISTED = 20
SLIP_LIKENESS = 0.75


class PlannedClip(NamedTuple):
    """Where a clip's frames are, and the shipped clip that it is fitted to.

    A ``borrowed`` model shows another act, so it gives no pace. A ``templated`` cut is fitted.
    """

    cut: Keys
    model: str | None = None
    borrowed: bool = False
    templated: bool = False


class ImportPlan(NamedTuple):
    """The clips to write. ``standing`` is the pose that gives a figure its scale and footing.

    The ``filled`` clips show another's frames, and ``loops`` are no act of the game's.
    """

    clips: dict[str, PlannedClip]
    character: Character | None = None
    standing: PlannedClip | None = None
    filled: tuple[str, ...] = ()
    loops: tuple[str, ...] = ()
    unused_tags: tuple[str, ...] = ()


def own_clips(sheet: Path, tags: list[str], shipped: list[str]) -> ImportPlan:
    """A clip for each tag, named so that it replaces nothing."""
    clips = {}
    for tag in tags:
        stem = sheet.name if sheet.is_dir() else sheet.stem
        name = normalized(stem if tag in ("", WHOLE_SHEET, stem) else f"{stem}_{tag}")
        name = name.replace(" ", "_")
        clips[f"my_{name}" if name in shipped else name] = PlannedClip(_cut(tag))
    return ImportPlan(clips)


def one_clip(
    sheet: Path, export: Export | None, clip: str, tag: str | None, shipped: list[str]
) -> ImportPlan:
    """One shipped clip's replacement. A figure's is measured by the sheet's standing pose."""
    if clip not in shipped:
        raise UsageError(f"--as: there is no clip {quoted(clip)}; {suggestion(clip, shipped)}")
    takes = export.tags if export else {}
    character: Character | None = split_clip(clip)[0]
    if character and (character.clip_set not in figure_sets(shipped) or "_arm_" in clip):
        character = None
    found = matched(character, takes, shipped) if character else {}
    if not tag and len(takes) > 1:
        alike = [one for one in takes if f"_{clip}".endswith(f"_{normalized(one)}")]
        tag = max(alike, key=len, default=found.get(clip))
        if tag is None:
            listed = ", ".join(list(takes)[:MOST_TAGS_LISTED])
            raise content_error(sheet, f"it has several tags ({listed})", "choose one with --tag")
    tag = tag or next(iter(takes), WHOLE_SHEET)
    # An atlas may hold several figures. Those of another size of canvas are not this one.
    size = next(
        (takes[one].frames[0].size for one in takes if normalized(one) == normalized(tag)), None
    )
    found = {name: one for name, one in found.items() if takes[one].frames[0].size == size}
    standing = standing_clip(character, found) if character and len(takes) > 1 else None
    pose = (
        PlannedClip(_cut(found[standing]), standing) if standing and standing in shipped else None
    )
    return ImportPlan({clip: PlannedClip(_cut(tag), clip)}, character, pose)


def whole_figure(
    sheet: Path, character: Character, tags: list[str], shipped: list[str]
) -> ImportPlan:
    """The clips of a figure that a sheet has tags for."""
    found = matched(character, [tag for tag in tags if tag != WHOLE_SHEET], shipped)
    models = {name: model_for(character, name, shipped) for name in found}
    known = [name for name in found if models[name]]
    if not known:
        acts = ", ".join(needed_acts(character, shipped)[:MOST_TAGS_LISTED])
        cause = f"none of its tags is an act of {quoted(character.clip_set)}"
        raise content_error(sheet, cause, f"tag its frames as {acts}; or import one clip with --as")
    standing = standing_clip(character, known)
    pose = PlannedClip(_cut(found[standing or known[0]]), models[standing or known[0]])
    clips = {
        name: PlannedClip(_cut(tag), models[name] or pose.model, not models[name])
        for name, tag in found.items()
    }
    for name in found.keys() - known:  # a build's own loop plays only if there is a plain one
        clips.setdefault(Character(character.clip_set).clip(act_in(character, name)), clips[name])
    own = character.clip_set in figure_sets(shipped)
    owner = split_clip(known[0])[0] if own else character
    loops = tuple(name for name in found if name not in known)
    unused = tuple(tag for tag in tags if tag not in found.values())
    return ImportPlan(clips, owner, pose, (), loops, unused)


def missing_acts(character: Character, have: set[str], shipped: list[str]) -> list[str]:
    """The acts that a figure needs, and has no clip of its own for."""
    plain = Character(character.clip_set)
    acts = needed_acts(character, shipped)
    return [act for act in acts if have.isdisjoint((character.clip(act), plain.clip(act)))]


def character_called(
    name: str, folder: Path, shipped: list[str], *, force: bool
) -> tuple[Character, bool]:
    """The figure that ``--character`` means, and whether it needs a kind to be placed by."""
    name = snake_case(name)
    name = {"villager": ORDINARY.clips}.get(name, name)
    for build in BUILD_SUFFIXES[1:]:
        if name in (build[1:], ORDINARY.clips + build, f"villager{build}"):
            return Character(ORDINARY.clips, build), False
    kinds: dict[str, Kind] = {}
    report = Report()
    for path in filter(
        None, (find(root, f"levels/{FIGURES_FILE}") for root in (shipped_root(), folder))
    ):
        kinds |= read_kinds(path, report, kinds)
    report.raise_errors()
    if name in kinds or name in figure_sets(shipped):
        return Character(kinds[name].clips if name in kinds else name), False
    if not name or name in RESERVED:
        fix = f"name one of {', '.join(figure_sets(shipped))}, or a new figure"
        raise UsageError(f"--character: a figure cannot be called {quoted(name)}; {fix}")
    is_new = all(kind.clips != name for kind in kinds.values())
    known = [
        "villager",
        *(build[1:] for build in BUILD_SUFFIXES[1:]),
        *figure_sets(shipped),
        *kinds,
    ]
    if is_new and not force and (meant := _misspelt(name, known)):
        fix = f"did you mean {quoted(meant)}? To make a new figure, add --force"
        raise UsageError(f"--character: there is no figure {quoted(name)}; {fix}")
    return Character(name), is_new


def _misspelt(name: str, known: list[str]) -> str | None:
    """The name that this is a slip for. `hta` is one for `hat`, but `cat` and `ghost2` are not."""
    swapped = (one for one in known if sorted(one) == sorted(name))
    others = [one for one in known if not name.startswith(one) or name == one + one[-1]]
    return next(iter([*swapped, *get_close_matches(name, others, 1, SLIP_LIKENESS)]), None)


def needed_acts(character: Character, shipped: list[str]) -> list[str]:
    """The acts that a figure is seen in, less those that the game can do without."""
    own = character.clip_set in figure_sets(shipped)
    model = Character(character.clip_set if own else ORDINARY.clips)
    acts = [act for act in acts_of(model, shipped) if not is_optional(model.clip(act))]
    acts = [act for act in acts if not act.startswith("arm_")]
    return acts if own else ["still", *(act for act in acts if act not in SLEEPING_ACTS)]


def _cut(tag: str) -> Keys:
    return {} if tag in ("", WHOLE_SHEET) else {"tag": tag}
