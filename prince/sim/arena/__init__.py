"""The arena's rules: waves, health, score, grenades and the Warden."""
