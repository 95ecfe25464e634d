"""Finds the tactics in a line of play, and counts the material that the line wins."""
