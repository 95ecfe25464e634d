"""One game between two players.

A game is its terms and a list of events. `referee.decide` turns a state and a request into new
events, and `GameState.after` applies them. Neither touches a database.
"""
