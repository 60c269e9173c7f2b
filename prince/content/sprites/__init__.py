"""Sprite sheets and clip manifests: reading them, and importing new ones."""
