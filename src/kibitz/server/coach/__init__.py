"""The routes, schemas and presenters for reviews, puzzles and the free analysis board."""
