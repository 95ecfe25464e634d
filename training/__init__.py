"""How each shipped network and puzzle is made. Nothing here is installed."""
