"""The services that the terminal and the server share: players, games, lessons and reviews."""
