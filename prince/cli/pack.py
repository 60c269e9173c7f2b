"""``prince pack``: an assets folder as one zip, which ``--assets`` takes as it is.

Copies of shipped files are left out. The zip is loaded before it is given its name, so one that
leans on a file outside itself is refused here, and not on someone else's machine.
"""

import argparse
import filecmp
import io
import tempfile
import zipfile
from pathlib import Path

from prince.cli import UsageError, options
from prince.content.assets import asset_roots, check_not_shipped, shipped_root
from prince.content.library import load_content
from prince.content.problems import ContentError, refusal, shown
from prince.content.writing import write_whole

SUFFIXES = (".png", ".json", ".spr", ".toml", ".tmj", ".wav", ".txt", ".md")
NOTICES = ("readme", "license", "licence", "copying", "credits")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument("folder", type=options.user_path, metavar="DIR", help="an assets folder")
    parser.add_argument(
        "-o", "--output", type=options.user_path, metavar="FILE", help="the zip (default DIR.zip)"
    )


def run(args: argparse.Namespace) -> int:
    """Check the folder, and zip it."""
    folder = args.folder.resolve()
    output = args.output or folder.parent / f"{folder.name}.zip"
    if output.suffix.lower() != ".zip":
        raise UsageError(f"-o {output}: give a file name that ends in .zip")
    if folder.is_file():
        raise refusal(folder, "this is a file", "name the assets folder")
    check_not_shipped(output)
    asset_roots(folder)
    names = _own_files(folder)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in names:  # with no dates, the same files make the same zip
            entry = zipfile.ZipInfo(name.as_posix())
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, (folder / name).read_bytes(), zipfile.ZIP_DEFLATED)
    with tempfile.TemporaryDirectory() as scratch:
        trial = Path(scratch, output.name)
        trial.write_bytes(packed.getvalue())
        if faults := [problem for problem in load_content(trial).warnings if not problem.harmless]:
            raise ContentError(*faults)
    done = "updated" if output.exists() else "wrote"
    write_whole(output, packed.getvalue())
    print(f"{done} {shown(output)}, with {len(names)} file{'s' * (len(names) != 1)}")
    return 0


def _own_files(folder: Path) -> list[Path]:
    """What the game can read, less its own. A sheet's files, or the manifests, stay together."""
    names = [
        name
        for name in sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
        if (name.suffix.lower() in SUFFIXES or name.name.lower() in NOTICES)
        and not any(part.startswith((".", "~")) for part in name.parts)
    ]

    def family(name: Path) -> Path:
        return name.parent if name.parts[0] == "clips" else name.with_suffix("")

    def is_shipped(name: Path) -> bool:
        original = shipped_root() / name
        return original.is_file() and filecmp.cmp(original, folder / name, shallow=False)

    changed = {family(name) for name in names if not is_shipped(name)}
    return [name for name in names if family(name) in changed]
