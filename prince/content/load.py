"""Loads all the content (tuning, levels, pages, storms, clips and sounds) in one call.

An assets folder overrides the shipped one clip by clip, level by level and house by house. Tuning
is changed in turn by each folder's tuning.toml, by the tuning file, and by single settings.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from prince.content.decode import read_json
from prince.content.levels.figures_file import FIGURES_FILE, read_kinds
from prince.content.levels.houses import House
from prince.content.levels.kind import Kind
from prince.content.levels.level import Level
from prince.content.levels.level_file import load_level
from prince.content.levels.map_lookup import MAPS, maps_in
from prince.content.levels.mode import Mode, Relic
from prince.content.levels.pages_file import PAGES_FILE, read_houses
from prince.content.levels.people_file import PEOPLE_FILE, read_people
from prince.content.levels.person import Person
from prince.content.levels.storm import Storm
from prince.content.levels.storms_file import STORMS_FILE, read_storms
from prince.content.levels.waves_file import RELICS_FILE, WAVES_FILE, read_modes, read_relics
from prince.content.mods.assets import TUNING_FILE, asset_roots, files_in, find
from prince.content.mods.leftovers import clear_leftovers
from prince.content.problems import ContentError, Problem, Report, content_error
from prince.content.sounds import SOUNDS, sound_files
from prince.content.sprites.clip import Clip
from prince.content.sprites.manifest import read_clips
from prince.content.sprites.pixel_limit import check_total_pixels
from prince.content.table import normalized
from prince.content.tuning_file import read_settings, read_tuning
from prince.tuning import Tuning, retuned


class Content(Struct, frozen=True):
    """The checked files. ``level_files`` says which map each level came from.

    ``sounds`` are the sound files in force, by their names without the ending.
    """

    tuning: Tuning
    levels: dict[str, Level]
    houses: dict[str, House]
    clips: dict[str, Clip]
    warnings: tuple[Problem, ...] = ()
    level_files: dict[str, Path] = {}
    storms: dict[str, Storm] = {}
    sounds: dict[str, Path] = {}
    people: dict[str, Person] = {}
    kinds: dict[str, Kind] = {}
    modes: dict[str, Mode] = {}
    relics: dict[str, Relic] = {}


def load_content(
    assets: Path | None = None,
    tuning_file: Path | None = None,
    settings: Sequence[str] = (),
    *,
    only_clips: Collection[str] | None = None,
) -> Content:
    """Load all the content, or raise a ``ContentError`` that lists every problem.

    Sheets are most of the work, so a caller that draws nothing names the few clips it needs.
    """
    report = Report()
    content = read_content(assets, tuning_file, settings, report, only_clips)
    report.raise_errors()
    return content


def read_content(
    assets: Path | None,
    tuning_file: Path | None,
    settings: Sequence[str],
    report: Report,
    only_clips: Collection[str] | None = None,
) -> Content:
    """Whatever can be loaded. The rest is left out, and its faults are in the report."""
    roots = asset_roots(assets)
    clear_leftovers(roots, tuning_file)
    tuning = _tuning(roots, tuning_file, settings, report)
    houses = _houses(roots, report)
    kinds: dict[str, Kind] = {}
    errors = len(report.errors)
    for path in filter(None, (find(root, f"levels/{FIGURES_FILE}") for root in roots)):
        with report.catching():
            kinds |= read_kinds(path, report, kinds)
    kinds_are_sound = len(report.errors) == errors  # or slots would only repeat the fault
    level_files = _level_files(roots, report)
    levels = {}
    for name, path in level_files.items():
        with report.catching():
            levels[name] = load_level(path, houses, kinds if kinds_are_sound else None)
    storms: dict[str, Storm] = {}
    for path in filter(None, (find(root, f"levels/{STORMS_FILE}") for root in roots)):
        with report.catching():
            storms |= read_storms(path, report)
    people: dict[str, Person] = {}
    for path in filter(None, (find(root, f"levels/{PEOPLE_FILE}") for root in roots)):
        with report.catching():
            people |= read_people(path, report, level_files, houses or ())
    modes: dict[str, Mode] = {}
    for path in filter(None, (find(root, f"levels/{WAVES_FILE}") for root in roots)):
        with report.catching():
            modes |= read_modes(path, report, kinds) if kinds_are_sound else {}
    relics: dict[str, Relic] = {}
    for path in filter(None, (find(root, f"levels/{RELICS_FILE}") for root in roots)):
        with report.catching():
            relics |= read_relics(path, report)
    clips = read_clips(roots, report, only_clips)
    if assets:
        with report.catching():
            check_total_pixels(assets, clips.values())
    sounds = sound_files(roots)
    report.warnings += unread_rivals(roots)
    warnings = tuple(report.warnings)
    tables = storms, sounds, people, kinds, modes, relics
    return Content(tuning, levels, houses or {}, clips, warnings, level_files, *tables)


def unread_rivals(roots: Sequence[Path]) -> list[Problem]:
    """The maps and sounds of a mod that lose to another of its own with the same name."""
    return [one for root in roots[1:] for sort in (MAPS, SOUNDS) for one in sort.passed_over(root)]


def _tuning(
    roots: Sequence[Path], tuning_file: Path | None, settings: Sequence[str], report: Report
) -> Tuning:
    changes: dict[str, float] = {}
    for path in filter(None, [*(find(root, TUNING_FILE) for root in roots), tuning_file]):
        with report.catching():
            changes |= read_tuning(path, report)
    return retuned(Tuning(), changes | read_settings(settings, report))


def _houses(roots: Sequence[Path], report: Report) -> dict[str, House] | None:
    """None if a pages file is faulty, since its doors would only repeat the fault."""
    errors = len(report.errors)
    houses: dict[str, House] = {}
    for path in filter(None, (find(root, f"levels/{PAGES_FILE}") for root in roots)):
        with report.catching():
            houses |= read_houses(path, report)
    return houses if len(report.errors) == errors else None


def _level_files(roots: Sequence[Path], report: Report) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for root in roots:
        files |= (own := maps_in(root))
        for path in files_in(root, "levels", ".json"):  # which may as well be a template
            with suppress(ContentError):
                if normalized(path.stem) not in own and "layers" in read_json(path):
                    cause, fix = "is not read as a level", "change its ending to .tmj"
                    report.warnings += content_error(path, cause, fix).problems
    return files
