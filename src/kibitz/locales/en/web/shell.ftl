### The frame around every page.

## The header. $name is the present player's.

shell-navigation = Main
shell-today = Today
shell-learn = Learn
shell-play = Play
shell-puzzles = Puzzles
shell-my-games = My games
shell-player-label = { players-title } { $name }

## A page that failed.

shell-not-shown = This page can't be shown
shell-crash-title = Something went wrong
shell-crash-text = Your games are safe.
shell-reload = Reload the page
