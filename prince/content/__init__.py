"""Loads the files that people edit (levels, clips, tuning) into validated, frozen data."""
