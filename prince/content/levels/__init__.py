"""Tiled maps, pages and storms."""
