"""What a player has achieved against the computer, and whom to play next."""
