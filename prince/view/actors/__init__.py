"""Draws the prince and the Drained."""
