"""``prince check``: validate content files, and have bots cross their rooms.

Given files are checked as if they lay over the content in force, so a tuning file is held against
the levels and a level against the pages. What the game would only warn of fails here.
"""

import argparse
from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path

from msgspec import structs

from prince.audio.check import faults as sound_faults
from prince.audio.own_sounds import is_played
from prince.audio.samples import read_samples
from prince.bots import bot_of
from prince.bots.script import load_script
from prince.cli import deals, options, room_proofs
from prince.cli.check import texts
from prince.content.cross_checks import loose_ends
from prince.content.file_types import FileType, file_type_of
from prince.content.levels.figures_file import FIGURES_FILE, read_kinds
from prince.content.levels.kind import ORDINARY
from prince.content.levels.level import Level
from prince.content.levels.level_file import load_level
from prince.content.levels.map_lookup import MAPS, maps_in
from prince.content.levels.pages_file import PAGES_FILE, read_houses
from prince.content.levels.people_file import PEOPLE_FILE, read_people
from prince.content.levels.storms_file import STORMS_FILE, read_storms
from prince.content.levels.waves_file import WAVES_FILE, read_modes, read_relics
from prince.content.load import Content, read_content
from prince.content.mods.assets import asset_roots, find, shipped_root
from prince.content.mods.strays import strays
from prince.content.problems import Problem, Report, quoted, shown, suggestion
from prince.content.sounds import SOUNDS
from prince.content.sprites.formats.readers import check_export, check_image
from prince.content.sprites.importer import imported_clips
from prince.content.sprites.manifest import entries_in, read_manifest
from prince.content.sprites.pixel_limit import check_total_pixels
from prince.content.tuning_file import read_tuning
from prince.sim.physics.objects import DEBRIS
from prince.sim.rules import rules_of
from prince.sim.tuning_checks import conflicts
from prince.tuning import retuned
from prince.view.clips.airs import air_clip
from prince.view.clips.figure_tags import snake_case, split_clip
from prince.view.clips.required import BUILD_SUFFIXES, needed_clips, optional_clips


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    add = parser.add_argument
    add(
        "files",
        nargs="*",
        type=options.user_path,
        metavar="FILE",
        help="what to check; with none, everything in force",
    )
    add(
        "--deals",
        type=options.count,
        metavar="N",
        help="also have reader, or --bot, finish N seeds of each level, starting at --seed",
    )
    options.add_player_options(parser, scripts=False)
    options.add_content_options(parser)


def run(args: argparse.Namespace) -> int:
    """Check, and raise everything found as one error."""
    if args.deals is None and (args.bot or args.seed is not None):
        raise options.UsageError("--bot and --seed say how to play deals; add --deals N")
    if args.deals is None:
        options.warn_of_idle_flags(args, ("skill", "without"), "there are no --deals to play")
    content, levels, warned = checked(args)
    counts = {"level": len(levels), "house": len(content.houses), "clip": len(content.clips)}
    seen = {"file": len(args.files)} if args.files else counts
    things = (f"{count} {noun}{'s' * (count != 1)}" for noun, count in seen.items())
    besides = f", besides {warned} warning{'s' * (warned != 1)}" if warned else ""
    print(f"No problems in {', '.join(things)}{besides}.")
    return 0


def check_folder(assets: Path) -> Content:
    """What `prince check --assets` does, for other commands."""
    parser = argparse.ArgumentParser()
    add_arguments(parser)
    return checked(parser.parse_args([f"--assets={assets}"]))[0]


def checked(args: argparse.Namespace) -> tuple[Content, list[str], int]:
    """The content, the levels that were checked, and how many warnings were printed."""
    loading, report = Report(), Report()
    content = read_content(args.assets, args.tuning, options.settings_of(args), loading)
    report.errors += loading.errors
    roots = asset_roots(args.assets)
    declared = [entries_in(root, layer, Report()).keys() for layer, root in enumerate(roots)]
    levels, all_declared = list(content.levels), set().union(*declared)
    if args.files:
        content, levels = _lay_over(content, args, report)
    else:
        report.warnings += content.warnings
        if args.assets:
            report.warnings += _undrawn_clips(args.assets, content, declared[0])
            _check_own_files(roots[-1], content, report)
            report.warnings += strays(roots, is_played, partial(_loads_as, content, args.assets))
        _sort(report, sound_faults(content.sounds))
    _sort(report, [*conflicts(content.tuning), *texts.of_tables(content)])
    report.warnings += _odd_debris(content)
    for name in levels:
        path, level = content.level_files[name], content.levels[name]
        report.errors += options.broken_guarantees(path, level, content.tuning)
        loose = [*loose_ends(path, level, content), *_missing_ground(path, level)]
        _sort(report, [*loose, *texts.of_level(path, level), *_ignored_by_loader(path)])
        if folder := options.mod_around(path, args.assets):
            all_declared |= entries_in(folder, len(roots), Report()).keys()
        report.warnings += list(_missing_clips(path, level, content, report, all_declared))
    # Missing art cannot change a run, so it does not hold up the deals.
    if not report.errors:
        is_mod = args.assets and not args.files
        played = room_proofs.changed_from_shipped(content, levels) if is_mod else levels
        report.errors += room_proofs.failures(content, played, args)
        report.warnings += room_proofs.spoilt_by_tuning(content, played, args)
    if args.deals and not report.errors:
        for name in levels or content.levels:
            report.errors += _failed_deals(content, name, args)
    report.errors += [problem for problem in report.warnings if not problem.harmless]
    options.warn(harmless := [problem for problem in report.warnings if problem.harmless])
    report.raise_errors()
    return content, levels, len(harmless)


def _sort(report: Report, problems: Collection[Problem]) -> None:
    """The harmless ones are warnings, and the rest are errors."""
    report.errors += [problem for problem in problems if not problem.harmless]
    report.warnings += [problem for problem in problems if problem.harmless]


def _ignored_by_loader(path: Path) -> list[Problem]:
    """What Tiled shows of a map and the game does not. A cause that recurs is named once."""
    notes = Report()
    if not path.is_relative_to(shipped_root() / "levels"):
        load_level(path, report=notes)
    counts = Counter(note.cause for note in notes.warnings)
    firsts = {note.cause: note for note in reversed(notes.warnings)}
    return [
        structs.replace(firsts[cause], place=firsts[cause].place + f" and {n - 1} more" * (n > 1))
        for cause, n in counts.items()
    ]


def _odd_debris(content: Content) -> Iterator[Problem]:
    for name, storm in content.storms.items():
        for kind in sorted({event.kind for event in storm.debris} - {*DEBRIS, "box"}):
            cause = f"there is no debris {quoted(kind)}, so a plain box blows"
            fix = suggestion(kind, DEBRIS)
            yield Problem(f"levels/{STORMS_FILE}", f"[{name}]", cause, fix, harmless=True)


def _lay_over(
    content: Content, args: argparse.Namespace, report: Report
) -> tuple[Content, list[str]]:
    """The content with the given files applied, and the levels that they affect."""
    sorts: dict[Path, FileType] = {}
    for path in args.files:
        with report.catching():
            sorts[path] = file_type_of(path)
    levels: list[str] = []
    for path in sorted(sorts, key=sorts.__getitem__):
        with report.catching():
            content = _with_file(content, path, sorts[path], args.assets, report)
            levels += [name for name, file in content.level_files.items() if file is path]
        if rivals := {FileType.LEVEL: MAPS, FileType.SOUND: SOUNDS}.get(sorts[path]):
            lost = rivals.passed_over(path.parent, ".")
            report.warnings += [problem for problem in lost if problem.file == shown(path)]
    if not levels and FileType.TUNING in sorts.values():
        levels = list(content.levels)
    return content, levels


def _with_file(
    content: Content, path: Path, sort: FileType, assets: Path | None, report: Report
) -> Content:
    match sort:
        case FileType.TUNING:
            tuning = retuned(content.tuning, read_tuning(path, report))
            return structs.replace(content, tuning=tuning)
        case FileType.PAGES:
            return structs.replace(content, houses=content.houses | read_houses(path, report))
        case FileType.PEOPLE:
            beside = maps_in(path.parent, ".")
            people = read_people(path, report, [*content.level_files, *beside], content.houses)
            return structs.replace(content, people=content.people | people)
        case FileType.FIGURES:
            kinds = content.kinds | read_kinds(path, report, content.kinds)
            return structs.replace(content, kinds=kinds)
        case FileType.STORMS:
            return structs.replace(content, storms=content.storms | read_storms(path, report))
        case FileType.WAVES:
            modes = content.modes | read_modes(path, report, content.kinds)
            return structs.replace(content, modes=modes)
        case FileType.RELICS:
            return structs.replace(content, relics=content.relics | read_relics(path, report))
        case FileType.MANIFEST:
            clips = content.clips | read_manifest(path, asset_roots(assets), report)
            check_total_pixels(path, clips.values())
            return structs.replace(content, clips=clips)
        case FileType.LEVEL:
            if pages := find(path.parent, PAGES_FILE):
                content = _with_file(content, pages, FileType.PAGES, assets, report)
            if cast := find(path.parent, PEOPLE_FILE):
                content = _with_file(content, cast, FileType.PEOPLE, assets, report)
            if figures := find(path.parent, FIGURES_FILE):
                content = _with_file(content, figures, FileType.FIGURES, assets, report)
            if storms := find(path.parent, STORMS_FILE):
                content = _with_file(content, storms, FileType.STORMS, assets, report)
            if waves := find(path.parent, WAVES_FILE):
                content = _with_file(content, waves, FileType.WAVES, assets, report)
            level = load_level(path, content.houses, content.kinds)
            return structs.replace(
                content,
                levels=content.levels | {level.name: level},
                level_files=content.level_files | {level.name: path},
            )
        case FileType.EXPORT:
            options.warn(check_export(path).notes)
        case FileType.PICTURE:
            check_image(path)
        case FileType.SCRIPT:
            load_script(path)
        case FileType.SOUND:
            read_samples(path)
    return content


def _loads_as(content: Content, assets: Path, path: Path, sort: FileType) -> bool:
    """Whether a stray file would load if it were moved, alone, to where its sort is read."""
    report, roots = Report(), asset_roots(assets)
    with report.catching():
        if sort is FileType.MANIFEST:
            for name, clip in read_manifest(path, roots, report).items():
                in_reach = any(clip.image.is_relative_to(root / "sprites") for root in roots)
                if not in_reach or (name in content.clips and content.clips[name].layer):
                    return False
        else:
            _with_file(content, path, sort, assets, report)
    return not report.errors and all(problem.harmless for problem in report.warnings)


def _check_own_files(root: Path, content: Content, report: Report) -> None:
    """Check each of the mod's sheets in full, which loading does not."""
    for image in dict.fromkeys(clip.image for clip in content.clips.values()):
        if image.is_relative_to(root):
            with report.catching():
                check_image(image)


def _missing_ground(path: Path, level: Level) -> Iterator[Problem]:
    """Floors are not drawn by themselves. Such a map plays, so this fails no check."""
    scenery = (prop for layer in (*level.behind, *level.in_front) for prop in layer.props)
    if not level.masonry and all(prop.kind == "sky" for prop in scenery):
        cause = "it has no strips or props, so no ground is drawn"
        fix = (
            "on a new object layer below `play`, put a `strip` point at y = 1000 "
            "with `clip` = `road` and `follows_floor` = true"
        )
        yield Problem(shown(path), "", cause, fix, harmless=True)


def _missing_clips(
    path: Path, level: Level, content: Content, report: Report, declared: Collection[str]
) -> Iterator[Problem]:
    askers = dict(_askers(level, content))
    for clip in needed_clips(level, content.houses, content.kinds):
        # A clip whose sheet or tag is missing or faulty has been named already.
        named = any(problem.place.endswith(f"[{clip}]") for problem in report.warnings)
        if clip not in content.clips and clip not in declared and not named:
            fix = suggestion(clip, content.clips)
            add = "give it in a manifest under clips/"
            place, asker = askers.get(clip, ("", "it"))
            cause = f"{asker} draws the clip {quoted(clip)}, which is missing"
            fix = f"{add}, or {fix}" if fix.endswith("?") else add
            yield Problem(shown(path), place, cause, fix)


def _askers(level: Level, content: Content) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each clip whose name is made from a property, with the object and the property."""
    for room in level.rooms:
        yield air_clip(room), (room.label, "its `air`")
    for hung in level.weights:
        yield hung.clip, (hung.label, "its `clip`")
    for slot in level.slots:
        clips = content.kinds.get(slot.kind or "", ORDINARY).clips
        yield f"{clips}_still", (slot.label, f"its kind's `clips` in {FIGURES_FILE}")
        yield f"{clips}_{slot.loop}", (slot.label, "its `loop`")


def _undrawn_clips(assets: Path, content: Content, shipped: Collection[str]) -> Iterator[Problem]:
    """Clips written by hand that replace nothing and that no level draws: misspelt, as a rule."""
    levels = content.levels.values()
    drawn = (clip for level in levels for clip in needed_clips(level, content.houses))
    known = {*shipped, *drawn}.union(*(optional_clips(level, content.kinds) for level in levels))
    known.update(f"relic_{relic}" for relic in content.relics)
    builds = {clip + suffix for clip in known for suffix in BUILD_SUFFIXES}
    for clip in sorted(content.clips.keys() - builds - _imported(assets)):
        fix = suggestion(clip, sorted(known))
        fix = fix if fix.endswith("?") else "name it as in `prince clips`, or place it in a level"
        cause = f"nothing draws the clip {quoted(clip)}"
        yield Problem(shown(assets / "clips"), "", cause, fix, harmless=True)


def _imported(assets: Path) -> set[str]:
    """The clips that `import` wrote. A pack has no record, so there it is those named for a tag."""
    root = asset_roots(assets)[-1]
    entries = entries_in(root, 1, Report()) if root != assets else {}
    tags = {
        name: split_clip(f"_{snake_case(one.table.text('tag'))}")[1]
        for name, one in entries.items()
    }
    named = {name for name, tag in tags.items() if tag and tag in name}
    return imported_clips(root) | named


def _failed_deals(content: Content, level: str, args: argparse.Namespace) -> Iterator[Problem]:
    bot, first = args.bot or deals.READER, args.seed or 0
    if not deals.suits(bot, content.levels[level]):
        print(f"{level}: skipped, since {bot} does not play this kind of level")
        return
    if not (content.levels[level].way_out or content.levels[level].waves):
        print(f"{level}: skipped, since it has no exit to finish at")
        return
    seeds = range(first, first + args.deals)
    make_bot = partial(bot_of, bot, skill=args.skill, without=args.without)
    played = deals.play_deals(rules_of(content), level, make_bot, seeds)
    print(deals.summary(level, bot, played), flush=True)
    handicaps = ["--skill", args.skill] * bool(args.skill)
    handicaps += ["--without", ",".join(args.without)] * bool(args.without)
    for deal in played:
        if fault := deal.fault(bot):
            flags = "--bot", bot, "--seed", str(deal.seed), *handicaps
            fix = (
                f"watch it with `{options.play_command(content.level_files[level], args, *flags)}`"
            )
            yield Problem(shown(content.level_files[level]), f"seed {deal.seed}", fault, fix)
