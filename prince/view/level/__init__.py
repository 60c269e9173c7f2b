"""Draws a level: its scenery, its houses, and the objects in it."""
