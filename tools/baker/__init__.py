"""Draws the game's art offline and writes it to sprites/ as Aseprite-style exports.

Each subpackage lists its sheets in `RECIPES`. `python -m tools.baker` bakes those whose source
has changed. The game reads the results through the same loader as any artist's export.
"""
