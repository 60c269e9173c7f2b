"""The screens that list and play replays."""
