### Game reviews, apart from the comments on moves, which are in review-comments.ftl.

## The engine. $engine is its name.

evaluator-unnamed-engine = an engine
evaluator-too-slow = Kibitz's own engine was installed without being compiled, and is too slow to judge moves. Use Stockfish, which Kibitz finds once it is installed. Or add Python's headers (python3-dev on Debian and Ubuntu), and install Kibitz again.
evaluator-stopped = { $engine } was stopped before it had finished its search, so nothing was judged.
evaluator-no-line = { $engine } gave no score and line for { $fen }.
evaluator-failed = The engine did not finish its work, so nothing was judged. Try again. If it keeps failing, the owner can read why where Kibitz was started.

## An engine's score in words. $side is the one that stands better.

score-winning = { $side } is winning.
score-clearly-better = { $side } is clearly better.
score-slightly-better = { $side } is a little better.
score-even = The chances are about even.
score-mate = { $moves ->
    [1] { $side } can give checkmate at once.
   *[other] { $side } can force checkmate in { $moves } moves.
}

## The engine gives no help with a game that is being played.

fair-play-no-lines = This position is from a game that people are still playing, so the engine stays out of it. It will help once that game is finished or deleted.
fair-play-no-review = This game passes through a position that people are still playing. It can be reviewed once their game is over.

## Why a review cannot be given.

review-no-game = You have not finished a game yet.
review-game-not-over = A game can be reviewed once it is over.
review-no-moves = No move was played in this game, so there is nothing to review.
review-too-long = The app reviews up to { $moves } moves. Use `kibitz review` for this game.
review-too-many = { $count } of your games are being reviewed. Wait for one, or cancel it.
review-not-done = This game has not been reviewed yet.
review-failed = The review failed. The server's log says why.
review-nothing-to-retry = That move was no mistake, so there is nothing to try again.

## In an annotated PGN file, this stands before the comment on a bad move.

review-pgn-judgment = { $judgment ->
    [inaccuracy] Inaccuracy.
   *[mistake] Mistake.
    [blunder] Blunder.
}

## `kibitz review`: progress and errors. $file is a file's name.

review-progress = Game { $number }
review-name-a-file = Name a PGN file, or start with kibitz play.
review-try-built-in = --engine builtin needs no other program.
review-cannot-open = Cannot read { $file }: { $cause }.
review-cannot-read = Cannot read { $file }.
review-no-game-in-file = There is no game in { $file }. Is it a PGN file?
review-null-move = Move { $number } is a null move, which no game has. The review stops there.
review-would-lose-moves = { $file } has been left as it is, since writing over it would lose the moves that could not be read. Name another file.
review-puzzles-due = You have { $count } { $count ->
    [one] mistake
   *[other] mistakes
} to practise: kibitz puzzles

## `kibitz review`: a game's summary. $white and $black are the players, and $result is like 1-0.
## $counts is a list of the three messages after review-accuracy. $moves is a list in notation.

review-players = { $white } against { $black }
review-players-and-result = { $white } against { $black }, { $result }
review-empty-game = There is no move to review.
review-engine = Reviewed with { $engine }
review-accuracy = { COUNT($counts) ->
    [0] { $side }: { $percent }% accuracy, with no mistakes
   *[other] { $side }: { $percent }% accuracy, with { AND($counts) }
}
review-blunders = { $count } { $count ->
    [one] blunder
   *[other] blunders
}
review-mistakes = { $count } { $count ->
    [one] mistake
   *[other] mistakes
}
review-inaccuracies = { $count } { $count ->
    [one] inaccuracy
   *[other] inaccuracies
}
review-key-moments = What mattered most: { $moves }

## `kibitz review`: one move. $line and $move are in notation.

review-judgment = { $judgment ->
    [inaccuracy] Inaccuracy
    [mistake] Mistake
    [blunder] Blunder
   *[good] Good move
}
review-judgment-key-moment = { review-judgment }, a key moment
review-line = The line: { $line }
review-best-move = Best: { $move }

## `kibitz review --help`

review-help =
    Find the mistakes in games, and say why they are mistakes.

    { usage-file } is PGN, also compressed, or - for standard input. Without it, your latest game is reviewed,
    and its mistakes become puzzles.
review-help-engine = Which engine. By default Stockfish, if it is installed.
review-help-nodes = The most to search for each position.
review-help-json = A line of JSON for each game.
review-help-game = Review this saved game. Its id ends its address in the browser.
review-game-with-file = --game reviews a saved game, so it takes no file.
review-help-pgn = Write the annotated games.
