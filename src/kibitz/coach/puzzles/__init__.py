"""Reads puzzles from files, makes them from a player's mistakes, and checks answers."""
