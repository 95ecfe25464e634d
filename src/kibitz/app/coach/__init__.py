"""The services for a player's game reviews and puzzles, and for the free analysis board."""
