"""Makes the puzzles that come with Kibitz. `python -m training.puzzles --help` lists the steps."""
