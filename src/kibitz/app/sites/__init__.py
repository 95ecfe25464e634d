"""Fetches a player's own games from Lichess and chess.com. Nothing else in Kibitz goes online."""
