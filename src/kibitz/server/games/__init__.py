"""The routes that start, play, list, import and export games."""
