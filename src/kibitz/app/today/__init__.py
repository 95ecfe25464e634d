"""A returning player's plan for the day, and their progress over time."""
