"""Draws the world and its events. The view only reads the game's state; start at ``scene.py``."""
