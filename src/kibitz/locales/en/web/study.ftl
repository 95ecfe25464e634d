### What puzzles and the retries of a review share.

# The heading over a move that was not good enough.
study-not-quite = Not quite

# The speech bubble, read out by a screen reader. $text is whole sentences.
study-announcement = { $title }. { $text }
