"""Finds out which player makes a request, and has the routes about players."""
