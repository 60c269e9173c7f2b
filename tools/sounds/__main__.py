"""`python -m tools.sounds [NAME...] [--force] [--list]`: bakes the sounds that have changed."""

import argparse
import sys
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np
import soundfile

from tools.sounds import (
    airs,
    endings,
    feats,
    fighting,
    kinds,
    moving,
    people,
    places,
    score,
    things,
    vigil,
    works,
)
from tools.sounds.recipe import baked, loudness_db, stamp_of

FOLDER = Path(__file__).resolve().parents[2] / "sounds"
PARTS = (
    *(places, airs, moving, fighting, feats, things, works),
    *(people, kinds, vigil, score, endings),
)
RECIPES = [recipe for part in PARTS for recipe in part.RECIPES]


def levels(path: Path) -> str:
    """A file's length, peak and loudness, as one line."""
    samples, rate_hz = soundfile.read(path)
    return (
        f"{len(samples) / rate_hz:5.2f} s, peak {20 * np.log10(np.abs(samples).max()):5.1f} dB, "
        f"loudness {loudness_db(samples, rate_hz):5.1f} dB"
    )


def main(argv: Sequence[str] | None = None, folder: Path = FOLDER) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description="Bake sounds/.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a sound or a wildcard")
    parser.add_argument("--force", action="store_true", help="bake even what has not changed")
    parser.add_argument("--list", action="store_true", help="give each one's levels; bake none")
    options = parser.parse_args(argv)
    chosen = set()
    for name in options.names or ["*"]:
        found = {r for r in RECIPES if any(fnmatchcase(r.name, p) for p in (name, f"{name}_?"))}
        if not found:
            print(f"error: no sound is called {name!r}; --list shows them all", file=sys.stderr)
            return 2
        chosen |= found
    for recipe in filter(chosen.__contains__, RECIPES):
        path = folder / f"{recipe.name}.wav"
        fresh = path.is_file() and path.read_bytes().endswith(stamp_of(recipe))
        if options.list or (fresh and not options.force):
            print(f"{recipe.name:22} {f'up to date  {levels(path)}' if fresh else 'stale'}")
            continue
        folder.mkdir(exist_ok=True)
        path.write_bytes(baked(recipe))
        print(f"{recipe.name:22} baked       {levels(path)}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
