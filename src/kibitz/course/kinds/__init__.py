"""The kinds of exercise, a module for each family."""
