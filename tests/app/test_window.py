"""Choosing a canvas, when the GPU lets us down."""

import pytest

from prince.app import window
from prince.render.cpu.canvas import CpuCanvas


@pytest.fixture(autouse=True)
def failing_gpu(monkeypatch):
    def refuse(_canvas, *shell, **how):
        raise RuntimeError("out of video memory")

    monkeypatch.setattr(window, "has_real_gpu", lambda: True)
    monkeypatch.setattr(window.GpuCanvas, "__init__", refuse)


def test_auto_falls_back_to_the_cpu():
    opened = window.open_window((640, 360), "auto", hidden=True)
    assert isinstance(opened.canvas, CpuCanvas)
    assert not opened.paced
    opened.close()


def test_asking_for_the_gpu_by_name_says_what_to_try():
    with pytest.raises(window.WindowError, match="--canvas cpu"):
        window.open_window((640, 360), "gpu", hidden=True)
