"""What can be baked, and whether it needs baking.

A recipe's stamp is a hash of the source it is drawn from. The stamp is kept in the sheet's own
export, so there is no shared index to conflict over and one sheet's edit never rebakes another.
"""

import ast
import hashlib
import importlib
import json
import pkgutil
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tools.baker import export


@dataclass(frozen=True)
class Recipe:
    """One sheet. The name "figures/prince" bakes to sprites/figures/prince.png and .json."""

    name: str
    draw: Callable[[], export.Sheet]


def discover(package: str = "tools.baker", only: str = "") -> list[Recipe]:
    """The `RECIPES` of every subpackage, or of the one named `only` if there is one."""
    folders = importlib.import_module(package).__path__
    names = [found.name for found in pkgutil.iter_modules(folders) if found.ispkg]
    return [
        recipe
        for name in ([only] if only in names else names)
        for recipe in importlib.import_module(f"{package}.{name}").RECIPES
    ]


def stamp_of(recipe: Recipe, root: Path) -> str:
    """Hashes the recipe's modules, the exporter, and all they import from under `root`."""
    seen: set[Path] = set()
    waiting = [*_modules_of(recipe), export.__name__]
    while waiting:
        path = _file_of(waiting.pop(), root)
        if path and path not in seen:
            seen.add(path)
            waiting.extend(_imports_of(path, root))
    digest = hashlib.sha256(recipe.name.encode())
    for path in sorted(seen, key=Path.as_posix):
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:16]


def is_fresh(stem: Path, stamp: str) -> bool:
    """Whether `stem`.png and `stem`.json exist and were baked from source with this stamp."""
    try:
        baked = json.loads(stem.with_suffix(".json").read_bytes())["meta"]["stamp"]
    except (OSError, ValueError, KeyError, TypeError):
        return False
    return bool(baked == stamp) and stem.with_suffix(".png").exists()


def _modules_of(recipe: Recipe) -> list[str]:
    """Where the drawing is defined and, if it was handed arguments, where they were chosen."""
    draw = recipe.draw
    while isinstance(draw, partial):
        draw = draw.func
    if draw is recipe.draw and not getattr(draw, "__closure__", None):
        return [draw.__module__]
    top = draw.__module__.partition(".")[0]
    listing = [
        name
        for name, module in list(sys.modules.items())
        if name.partition(".")[0] == top and recipe in getattr(module, "RECIPES", ())
    ]
    return [draw.__module__, max(listing, key=len, default=draw.__module__)]


def _file_of(module: str, root: Path) -> Path | None:
    base = root.joinpath(*module.split("."))
    return next((p for p in (base / "__init__.py", base.with_suffix(".py")) if p.is_file()), None)


def _imports_of(path: Path, root: Path) -> Iterator[str]:
    package = path.relative_to(root).parts[:-1]
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = package[: len(package) + 1 - node.level] if node.level else ()
            source = ".".join(filter(None, (*above, node.module)))
            for alias in node.names:
                submodule = f"{source}.{alias.name}"
                yield submodule if _file_of(submodule, root) else source
