"""The routes that start, play, follow, list, import and export games."""
