### What puzzles and the retries of a review share.

# The heading over a move that was not good enough.
study-not-quite = Not quite
