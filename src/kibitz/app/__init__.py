"""What the terminal and the server both do: know the players, and start and resume their games."""
