"""Files people edit, turned into checked, frozen data."""
