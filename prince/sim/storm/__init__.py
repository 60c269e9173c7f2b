"""Wind, and the debris that it carries."""
