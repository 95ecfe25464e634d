"""The static evaluation: what a position is worth without searching."""
