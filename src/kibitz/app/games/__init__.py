"""The services that start, play, time, import and export games, for server and terminal alike."""
