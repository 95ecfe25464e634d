"""The kinds of exercise. Each has a class for its fields, and a class that judges answers."""
