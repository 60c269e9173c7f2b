"""Every way of installing works from a folder that has nothing of ours in it."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.soaking import soaked

ROOT = Path(__file__).parents[1]
PYPI_LIMIT_BYTES = 100 * 2**20
PNG = b"\x89PNG"


def run(*command, cwd):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def built(hook, source, into):
    build = f"import hatchling.build as b, sys; print(b.{hook}(sys.argv[1]))"
    return into / run(sys.executable, "-c", build, into, cwd=source).strip()


def wheel_for(route, folder):
    if route == "sdist":
        shutil.unpack_archive(built("build_sdist", ROOT, folder), folder / "unpacked")
        return built("build_wheel", next((folder / "unpacked").iterdir()), folder)
    if route == "git":
        pip_wheel = sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation"
        run(*pip_wheel, f"git+{ROOT.as_uri()}", cwd=folder)
        return next(folder.glob("*.whl"))
    return built(f"build_{route}", ROOT, folder)


@pytest.mark.parametrize(
    "route",
    ["wheel", *soaked("editable", "sdist", "git")],
)
def test_check_and_shot_run_from_another_folder(tmp_path, route):
    """The new environment borrows our dependencies, so nothing is downloaded."""
    wheel = wheel_for(route, tmp_path)
    assert wheel.stat().st_size < PYPI_LIMIT_BYTES
    home = tmp_path / "a new environment"
    venv.create(home)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    python = Path(paths["scripts"]) / f"python{sysconfig.get_config_var('EXE')}"
    pip = sys.executable, "-m", "pip", "--python", python
    run(*pip, "install", "--no-deps", "--no-index", "--no-compile", wheel, cwd=tmp_path)
    Path(paths["purelib"], "zz_borrowed.pth").write_text(sysconfig.get_path("purelib"))
    prince = Path(paths["scripts"]) / "prince"

    source = run(python, "-c", "import prince; print(prince.__file__)", cwd=tmp_path)
    assert Path(source.strip()).is_relative_to(ROOT if route == "editable" else home)
    (mod := tmp_path / "mod").mkdir()  # so that every file is checked, but no room is played
    assert run(prince, "check", "--assets", mod, cwd=tmp_path).startswith("No problems")
    run(prince, "shot", "village", "--at", "1", "--size", "320x180", "-o", "a.png", cwd=tmp_path)
    assert (tmp_path / "a.png").read_bytes().startswith(PNG)
