"""`python -m tools.baker [NAME...] [--force] [--list]`: bakes the sheets that have changed."""

import argparse
import sys
import time
from collections.abc import Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path

from tools.baker.export import BakeError, write
from tools.baker.few_colours import FewColourSheet, to_palette
from tools.baker.indexed import IndexedSheet, repack
from tools.baker.recipe import Recipe, discover, is_fresh, stamp_of

ROOT = Path(__file__).resolve().parents[2]


def choose(recipes: Sequence[Recipe], names: Sequence[str]) -> list[Recipe]:
    """The recipes that `names` pick: by full name, folder, last part or wildcard. None is all."""
    chosen: set[str] = set()
    for name in names or ["*"]:
        patterns = (name, f"{name.rstrip('/')}/*", f"*/{name}")
        found = {r.name for r in recipes if any(fnmatchcase(r.name, p) for p in patterns)}
        if names and not found:
            close = get_close_matches(name, [r.name for r in recipes], n=1, cutoff=0.5)
            fix = f"did you mean {close[0]!r}?" if close else "--list shows them all"
            raise BakeError(f"no sheet is called {name!r}; {fix}")
        chosen |= found
    return [recipe for recipe in recipes if recipe.name in chosen]


def main(argv: Sequence[str] | None = None, root: Path = ROOT, package: str = "tools.baker") -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.baker", description="Bake sprites/.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a sheet, folder or wildcard")
    parser.add_argument("--force", action="store_true", help="bake even what has not changed")
    parser.add_argument("--list", action="store_true", help="say which sheets are stale; bake none")
    options = parser.parse_args(argv)
    # Naming one folder imports only that subpackage, so a half-edited neighbour cannot stop it.
    folders = {name.partition("/")[0] for name in options.names}
    try:
        recipes = discover(package, folders.pop() if len(folders) == 1 else "")
        stamped = [(r, stamp_of(r, root)) for r in choose(recipes, options.names)]
        for recipe, stamp in stamped:
            stem = root / "sprites" / recipe.name
            fresh = is_fresh(stem, stamp)
            if options.list or (fresh and not options.force):
                print(f"{recipe.name:36} {'up to date' if fresh else 'stale'}")
                continue
            started = time.perf_counter()
            write(sheet := recipe.draw(), stem, stamp)
            if isinstance(sheet, IndexedSheet):
                repack(stem.with_suffix(".png"))
            if isinstance(sheet, FewColourSheet):
                to_palette(stem.with_suffix(".png"))
            size_kb = stem.with_suffix(".png").stat().st_size // 1024
            spent_s = time.perf_counter() - started
            print(f"{recipe.name:36} baked in {spent_s:.1f} s, {size_kb} KB", flush=True)
    except BakeError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
