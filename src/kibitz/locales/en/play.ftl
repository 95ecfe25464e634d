### `kibitz play`: a game in the terminal.

## The command and its options. Options, such as --level, stay as they are.

play-help =
    Play the computer, or a friend at this keyboard.

    Without --level, --opponent or --engine, two people take turns. Moves can be piped in.
play-help-level = Play the computer. Level 1 is the easiest.
play-help-opponent = Play this character. kibitz opponents lists them.
play-help-odds = The other side starts without this piece.
play-help-give-odds = With --odds: you start without it instead.
play-help-color = Your side, at the bottom.  [default: { $default }]
play-help-fen = Start from this position.
play-help-chess960 = Shuffle the pieces behind the pawns.
play-help-clock = Minutes each, plus seconds a move.
play-help-opponent-minutes = Time odds: the minutes on the other side's clock.
play-help-coach = Be warned of danger against the computer.
play-help-engine = Play this UCI engine, such as stockfish.
play-help-resume = Go on with your latest unfinished game.
play-help-game = Go on with this saved game. Its id ends its address in the browser.
play-help-pgn = Write the game to this file.
play-no-such-level = There is no level { $level }. They go from 1 to { $top }.
play-resume-with-settings = --resume and --game go on with a saved game, so they take no new terms.
play-game-is-over = That game is over. To review it: kibitz review --game { $id }
play-game-is-elsewhere = That game is not against the computer or at one screen, so it opens only in the browser.
play-level-with-engine = --level is for the built-in engine. Leave out --level or --engine.
play-coach-without-computer = --coach helps against the computer. Add --level 1.
play-odds-without-clock = --opponent-minutes needs --clock, for your own time.
play-give-which-odds = --give-odds needs --odds, for the piece.
play-opponent-with-engine = --opponent is for the built-in engine. Leave out --opponent or --engine.
play-nothing-to-resume = You have no unfinished game. Start one with kibitz play.
play-bad-clock = { $text } is no clock. Write minutes+seconds, such as 10+5.
play-check-engine = Check --engine.

## What a player types at the prompt. The quoted commands, such as "undo", stay in English.

play-how-to-move =
    Type a move as two squares (e2 e4), or as chess players write it (Nf3, O-O, e8=Q).
play-command-moves = list the legal moves; "moves g1" lists those of one piece
play-command-undo = take back the last move
play-command-flip = turn the board round
play-command-board = show the board again, with the moves so far
play-command-draw =
    offer a draw, or claim one that is due; "draw Ng8" declares a move with the claim
play-command-accept = accept the offer of a draw; "decline" turns it down
play-command-pause = stop the clock; "resume" starts it again, as does a move on your turn
play-command-hint = against the computer: name a good piece to move, and then its move
play-command-coach = against the computer: turn warnings of danger on or off
play-command-resign = give up the game
play-command-quit = stop for now; the game is saved
play-not-saved = That was not saved.
play-did-you-mean = Did you mean "{ $command }"?
play-answer-first = First answer "yes" to take your move back, or "no" to play on.
play-type-help = Type "help" to see the commands.
play-moves-needs-square = Name the square of the piece, like this: moves g1
play-no-moves-from-square = No legal move starts from there.
play-took-back-two = Your move and the reply are taken back.
play-took-back-one = The last move is taken back.
play-no-moves-yet = No move has been played yet.
play-draw-declined = The draw is declined, and the game goes on.
play-hint-again = Type "hint" again for its move.
play-coach-needs-computer = The coach helps only in a game against the computer.
play-coach-on = The coach will warn you of danger.
play-coach-off = The coach is off.
play-fen = FEN: { $fen }
play-clocks = Clocks: { $clocks }
play-ask-resign = { $side }, do you really give up the game?
play-changed-meanwhile = The game has changed in the meantime, so nothing was done.
play-computer-declines = The computer declines the draw, and the game goes on.
play-try-review = To see what went well and what went wrong: kibitz review
play-saved-after-error = The game is saved: kibitz play --resume.

## The prompt. $status says whose move it is.

play-ask-take-back = Take it back?
play-paused-prompt = Paused. { $status }

## What happens in the game. $side is a colour, and $move is in algebraic notation.

play-clock = { $side } { $time }
play-you-play = You play { $side } against { $opponent }.
play-type-a-move = Type a move, such as e2 e4, or "help".
play-undo-or-resume = Type "undo" to take it back, or "resume" to play on.
play-paused-on-computers-turn = The clock is stopped on the computer's turn. Type "resume" to go on.
play-paused = The clock is stopped. Type "resume", or a move, to go on.
play-saved = The game is saved. Go on with kibitz play --resume, or in the browser.
play-move = { $number } { $move }  { $description }.
play-draw-offer = { $side } offers a draw. { $other }, type "accept" or "decline".
play-result = Result: { $result }
play-how-to-claim = To claim it, type { OR($commands) }.
play-possible-mate = The mate that was still possible: { $moves }
