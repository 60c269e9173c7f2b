"""``prince info``: what a save or a replay holds, as one JSON object."""

import argparse
import json
from pathlib import Path
from typing import Any

from prince.cli import options
from prince.cli.summary import summary
from prince.sim.replay.playback import Playback
from prince.store.binary_file import heading_of
from prince.store.replays import read_replay
from prince.store.saves import read_save
from prince.tuning import Tuning, differences


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument("file", type=options.user_path, metavar="FILE", help="a save or a replay")
    options.add_content_options(parser)


def run(args: argparse.Namespace) -> int:
    """Print the summary. It needs only the file, not the content that it was played with."""
    options.warn_of_idle_content_flags(args, "info reads only the file")
    sort, version = heading_of(args.file)
    about = _of_save(args.file) if sort == "save" else _of_replay(args.file)
    print(json.dumps({"kind": sort, "format": version} | about))
    return 0


def _of_save(path: Path) -> dict[str, Any]:
    save = read_save(path)
    run, setup = save.run, save.setup
    return {
        "level": save.level.name,
        "seed": run.seed,
        "tick": run.tick,
        "x": round(run.world.prince.x, 3),
        "pages_held": run.world.prince.pages,
        "pages_read": run.account.pages_read,
        "pages_dealt": run.world.texts,
        "fights": run.account.count("fight"),
        "keepsakes": len(run.world.keepsakes),
        "first_level": save.first_level,
        "levels_ahead": save.levels_ahead,
        "score_flags": save.score_flags,
        "tuning": setup and setup.tuning,
        "mod": setup and setup.mod and setup.mod.path,
    }


def _of_replay(path: Path) -> dict[str, Any]:
    recording = read_replay(path)
    playback = Playback(recording)
    level = playback.run.world.level
    playback.seek(recording.last_tick)
    return summary(level, playback.run) | {
        "first_tick": recording.first_tick,
        "levels": list(playback.rules.levels),
        "tuning": differences(Tuning(), recording.rules.tuning),
        "live_changes": len(recording.changes),
    }
