"""The rules of playing one game: turns, clocks, offers and claims.

A game is its settings and a list of events. `decisions.decide` turns a state and a player's request
into new events, and `GameState.after` applies them. Neither reads a database or the time.
"""
