### Questions about any move, and about what it threatens.

ask-no-move = There is no move to ask about.
ask-game-over = The game is over, so nothing is threatened.

## In the terminal. $move and $line are in notation, and $verdict is review-judgment or the next.

ask-sound = A sound move
ask-heading = { $move }  { $verdict }
ask-threat-line = The threat: { $line }
ask-lesson = The lesson: kibitz learn { $lesson }
ask-focus = One thing to work on, for { $side }
ask-repeated = The same happened with { AND($moves) }.

## At the prompt of `kibitz puzzles`. The words why and threat are typed as they stand.

ask-puzzle-commands = To ask about any move in the puzzle that you solved last, type why and the move, like why Nf3. threat Nf3 says what it threatens.
ask-puzzle-last = That was the last puzzle. Ask about it, or press Enter to stop.
ask-puzzle-prompt = Your question>
ask-puzzle-not-solved = Solve a puzzle first. Then you can ask about any move in it.
ask-puzzle-which-move = Type the move after why, like why Nf3.

## `kibitz explain --help`

explain-help =
    Say what is good or wrong with a move, and show the line that proves it.

    Without a move, the last one in --after is explained.
explain-help-threat = Say what the move threatens instead.
explain-help-json = Answer in JSON.
explain-which-move = Give a move, like: kibitz explain Nf6 --after "e4 e5 Bc4 Nc6 Qh5"
