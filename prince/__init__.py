"""The Drained: a prince carries a torch through a valley of people who stopped."""
