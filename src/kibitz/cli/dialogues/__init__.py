"""The interactive prompts of a game, a lesson and a puzzle."""
