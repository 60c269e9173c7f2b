"""Visual effects: particles, explosions, wind and markers."""
