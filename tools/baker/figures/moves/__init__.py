"""The prince's ledge, sprint and chain animation."""
