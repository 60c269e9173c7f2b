"""An editable install and a wheel each work from a folder that has nothing of ours in it."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PNG = b"\x89PNG"


def run(*command, cwd):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("editable", [True, False], ids=["editable", "wheel"])
def test_check_and_shot_run_from_another_folder(tmp_path, editable):
    """The new environment borrows our dependencies, so nothing is downloaded."""
    builder = "build_editable" if editable else "build_wheel"
    build = f"import hatchling.build as b, sys; print(b.{builder}(sys.argv[1]))"
    wheel = tmp_path / run(sys.executable, "-c", build, tmp_path, cwd=ROOT).strip()
    home = tmp_path / "a new environment"
    venv.create(home)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    python = Path(paths["scripts"]) / "python"
    pip = sys.executable, "-m", "pip", "--python", python
    run(*pip, "install", "--no-deps", "--no-index", "--no-compile", wheel, cwd=tmp_path)
    Path(paths["purelib"], "zz_borrowed.pth").write_text(sysconfig.get_path("purelib"))
    prince = Path(paths["scripts"]) / "prince"

    source = run(python, "-c", "import prince; print(prince.__file__)", cwd=tmp_path)
    assert Path(source.strip()).is_relative_to(ROOT if editable else home)
    assert run(prince, "check", cwd=tmp_path).startswith("No problems")
    run(prince, "shot", "village", "--at", "1", "--size", "320x180", "-o", "a.png", cwd=tmp_path)
    assert (tmp_path / "a.png").read_bytes().startswith(PNG)
