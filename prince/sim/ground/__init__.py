"""Floors, walls and rooms: walking on them, and finding routes."""
