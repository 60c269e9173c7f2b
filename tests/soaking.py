"""Leaves some of a test's cases to the long runs."""

import pytest


def soaked(*cases):
    """These cases, to be run only with ``-m soak``."""
    return [pytest.param(case, marks=pytest.mark.soak) for case in cases]
