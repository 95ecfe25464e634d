"""Advice to a player. It says only what has been checked on the board."""
