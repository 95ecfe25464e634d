"""Reviews a game: searches its positions, judges each move, and explains the judgment."""
