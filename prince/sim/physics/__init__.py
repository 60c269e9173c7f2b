"""Rigid bodies: grenades, crates, corpses and debris."""
