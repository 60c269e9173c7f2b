"""Build a folder that plays without Python, for the system this runs on.

    pip install -e ".[freeze]"
    python -m tools.freeze

The result is ``dist/the-drained/``. Its program takes the same commands as ``prince``.
"""

import argparse
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from prince.content.mods.assets import FOLDERS

ROOT = Path(__file__).resolve().parent.parent
NAME = "the-drained"
CREDITED = (NAME, "pygame-ce", "soundfile", "zlib-ng", "font-source-serif-pro")
"""Distributions whose metadata ships: ours for --version, and theirs for their licences."""

BAKERS_ONLY = ("scipy", "skia", "tkinter", "pytest", "mypy", "hypothesis", "setuptools")


def command(into: Path, scratch: Path) -> list[str]:
    """PyInstaller's command line. Commands are imported by name, so it must be told of them."""
    return [
        *(sys.executable, "-m", "PyInstaller", str(ROOT / "main.py"), "--noconfirm"),
        f"--name={NAME}",
        f"--distpath={into}",
        f"--workpath={scratch}",
        f"--specpath={scratch}",
        f"--paths={ROOT}",
        "--log-level=WARN",
        "--collect-data=font_source_serif_pro",
        *(f"--hidden-import=prince.cli.{path.stem}" for path in _commands()),
        *(f"--add-data={ROOT / folder}{os.pathsep}prince/assets/{folder}" for folder in FOLDERS),
        *(f"--copy-metadata={name}" for name in CREDITED),
        *(f"--exclude-module={name}" for name in BAKERS_ONLY),
    ]


def _commands() -> list[Path]:
    return sorted(path for path in (ROOT / "prince" / "cli").iterdir() if path.name[0] != "_")


def main(argv: Sequence[str] | None = None) -> int:
    """Build the folder, and have it check itself."""
    parser = argparse.ArgumentParser(description="Build a folder that plays without Python.")
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="DIR")
    into = parser.parse_args(argv).into.resolve()
    if importlib.util.find_spec("PyInstaller") is None:
        print('PyInstaller is missing; run `pip install -e ".[freeze]"`', file=sys.stderr)
        return 1
    with tempfile.TemporaryDirectory() as scratch:
        if status := subprocess.run(command(into, Path(scratch)), cwd=ROOT).returncode:
            return status
        shutil.copy(ROOT / "LICENSE", into / NAME)
        status = subprocess.run([into / NAME / NAME, "check"], cwd=scratch).returncode
    if status == 0:
        print(f"Built {into / NAME}")
    return status


if __name__ == "__main__":
    sys.exit(main())
