"""Visual effects: particles, explosions, wind, markers and insets."""
