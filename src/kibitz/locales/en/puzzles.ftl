### Puzzles, and second tries at a reviewed game's mistakes.

## The themes of puzzles, as titles.

theme-hanging-piece = Undefended pieces
theme-mate-in-one = Mate in one
theme-mate-in-two = Mate in two
theme-mate-in-three = Mate in three
theme-back-rank-mate = Back-rank mates
theme-fork = Forks
theme-pin = Pins
theme-skewer = Skewers
theme-discovered-attack = Discovered attacks
theme-double-check = Double checks
theme-trapped-piece = Trapped pieces
theme-promotion = Promotion
theme-winning-exchange = Counting captures
theme-capturing-defender = Taking the defender
theme-deflection = Luring the defender away
theme-intermezzo = In-between moves
theme-supported-queen-mate = Queen and helper
theme-smothered-mate = Smothered mates
theme-defensive-move = Defending
theme-stopping-mate = Stopping a mate
theme-equality = Saving the game
theme-opening = Opening mistakes
theme-attacking-f2-f7 = Attacks on f7 and f2
theme-avoiding-stalemate = Mate, not stalemate
theme-pawn-endgame = Pawn endings
theme-opposition = The opposition
theme-rook-endgame = Rook endings
theme-queen-endgame = Queen endings

## Said once a puzzle of the theme is solved.

theme-note-stopping-mate = You found the one good move. A careless one would have allowed mate in one.
theme-note-opposition = You took the opposition: your king faced the other with one square between them, and your opponent had to move.
theme-note-intermezzo = You played an in-between move before the obvious capture.
theme-note-capturing-defender = You took the defender first.
theme-note-deflection = You drew the defender away first.
theme-note-equality = You found the way to keep the game in balance.
theme-note-defensive-move = You found the one good defence.

## The task. $side is the solver's.

puzzle-find-best-move = Find the best move for { $side }.
puzzle-find-mate = { $moves ->
    [1] Find checkmate for { $side } in one move.
   *[other] Find checkmate for { $side } in { $moves } moves.
}

## Feedback on a move. The opponent's reply takes $mover to $target: see review-comments.ftl.

feedback-best = That is the best move.
feedback-as-good = That is about as good as the best move.
feedback-good-enough = That is good enough, though Kibitz would choose another move.
feedback-same-move = That is the move from the game.
feedback-clearly-worse = There is a clearly better move.
feedback-look-at-forcing-moves = That lets a better chance go by. Look at every check and capture.
feedback-not-the-best = That is not a bad move, but there is a better one.
feedback-wins-less = That lets your opponent off: there is more to win.
feedback-no-quick-mate = That does not force checkmate in { $moves } moves.
feedback-no-mate-capture = That is not checkmate: the { $mover } can take the { $captured } on { $square }.
feedback-no-mate = That is not checkmate: the { $mover } can go to { $target }.
feedback-no-check = That is not checkmate, for the king is not in check.
feedback-keep-going = That is right. Keep going.
feedback-solved = That is the best move here.
feedback-not-the-solution = That is not the move that this puzzle is looking for.

## Errors. $themes is a list of the names that can be typed, which are not translated.

puzzle-no-such-theme = There is no such theme. Choose from { $themes }.
puzzle-not-found = There is no such puzzle. Its game may have been deleted.
puzzle-already-solved = This puzzle is solved already.

## Reading a file of puzzles. The names of its columns are not translated.

puzzle-file-wrong-kind = This is not a file of puzzles. Lichess's has the columns PuzzleId, FEN, Moves and Rating.
puzzle-file-long-line = A line is over { $limit } characters. { puzzle-file-wrong-kind }
puzzle-file-no-good-row = None of its first { $count } rows is a puzzle.
puzzle-file-empty = There is no puzzle in it.
puzzle-file-bad-line = Line { NUMBER($line, useGrouping: 0) }: { $cause }
puzzle-row-few-columns = The row has too few columns.
puzzle-row-unpaired-moves = The moves must be the opponent's and the solver's, in pairs.
puzzle-row-null-move = A puzzle cannot hold a null move.
puzzle-row-bad-rating = The rating { $rating } is not a whole number up to { NUMBER($limit, useGrouping: 0) }.

## `kibitz puzzles import`. $file is a file's name.

puzzle-import-cannot-open = Cannot read { $file }: { $cause }.
puzzle-import-cannot-read = Cannot read { $file }.
puzzle-import-stopped = Stopped. Run the same command again to add the rest.
puzzle-import-empty = There is no puzzle in { $file }.
puzzle-import-bad-row = { $file }:{ NUMBER($line, useGrouping: 0) }: { $cause }
puzzle-import-added = Imported { $count } { $count ->
    [one] puzzle
   *[other] puzzles
}.
puzzle-import-known = You already had { $count } { $count ->
    [one] puzzle
   *[other] puzzles
}.
puzzle-import-skipped = Skipped { $count } { $count ->
    [one] row
   *[other] rows
} that could not be read.

## `kibitz puzzles`: solving. The words hint, moves, skip and quit are typed as they stand.

puzzle-commands = Type a move, like e2 e4 or Nf3. You can also type hint, moves, skip or quit.
puzzle-prompt = Your move>
puzzle-title = Puzzle { $id }, rated { NUMBER($rating, useGrouping: 0) }
puzzle-title-own = From one of your games
puzzle-last-move = { $description }.
puzzle-wrong = Not quite.
puzzle-solved = Solved.
puzzle-none-due = None of your own mistakes is due. `kibitz review` finds more in your latest game.
puzzle-none-left = There is no other puzzle of that theme. `kibitz puzzles import` adds more.

## `kibitz puzzles`: progress. $title is one of the habits in review.ftl.

puzzle-rating = Your puzzle rating is { NUMBER($rating, useGrouping: 0) }. You have solved { $solved } of { $tried } { $tried ->
    [one] puzzle
   *[other] puzzles
} at the first try.
puzzle-own-count = From your own games: { $count } { $count ->
    [one] puzzle
   *[other] puzzles
}, { $due } due now.
puzzle-no-reviews = To see which mistakes you make most, play a game and then run kibitz review.
puzzle-no-habits = No mistake with a clear cause was found in { $games } reviewed { $games ->
    [one] game
   *[other] games
}.
puzzle-habits = Your mistakes in { $games } reviewed { $games ->
    [one] game
   *[other] games
}:
puzzle-habit = { $title }: { $times } { $times ->
    [one] time
   *[other] times
}
puzzle-habit-with-trend = { $trend ->
    [better] { puzzle-habit }, getting rarer
   *[same] { puzzle-habit }, no change
    [worse] { puzzle-habit }, more of late
}

## `kibitz puzzles --help`. The names fork, mateIn1 and mine are typed as they stand.

puzzles-help = Solve puzzles, also those made of your own mistakes.
puzzles-help-theme = Such as fork or mateIn1; mine is your own mistakes.
puzzles-help-progress = Show your rating and commonest mistakes.
puzzles-help-import =
    Load the Lichess puzzle database, or a part of it.

    { usage-file } is its CSV, also as .zst, or - for standard input. Running it again adds what is new.
