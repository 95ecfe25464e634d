### The review of a finished game. $number is a move's number, and $side is a side.

## Waiting for the review.

review-page-title = Review
review-page-not-shown = The review can't be shown
review-page-stopped = It was stopped before it was finished.
review-page-my-games = My games
review-page-back-to-game = Back to the game
review-page-working-title = Reviewing the game
review-page-working-text = Kibitz is looking at every move. You can leave this page: the review will be kept.
review-page-percent-done = { $percent }% done
review-page-queued = Waiting for the engine
review-page-cancel = Cancel

## A move's grade. $grade is good, inaccuracy, mistake or blunder.

review-grade =
    { $grade ->
        [inaccuracy] Inaccuracy
        [mistake] Mistake
        [blunder] Blunder
       *[good] Good move
    }
review-grade-own =
    { $grade ->
        [inaccuracy] Your inaccuracy
        [mistake] Your mistake
        [blunder] Your blunder
       *[good] Your good move
    }
review-grade-by-side = { review-grade } by { $side }
review-grade-none = { $side }'s move

## The summary. $status says how the game ended. $white and $black are the players' names.

review-summary = Summary
review-summary-ready = The review is ready. { $status }.
review-summary-game = The game
review-summary-download = Download the review as PGN
review-summary-players = { $white } against { $black }
review-summary-you-as-white = You against { $black }
review-summary-you-as-black = { $white } against you
review-summary-you = You
review-summary-accuracy = Accuracy
review-summary-accuracy-meaning = How near the moves came to those of { $engine }
review-summary-percent = { $percent }%
review-summary-inaccuracies = Inaccuracies
review-summary-inaccuracies-cost = slight
review-summary-mistakes = Mistakes
review-summary-mistakes-cost = costly
review-summary-blunders = Blunders
review-summary-blunders-cost = very costly
review-summary-move-by-move = Move by move
review-summary-retry = Retry mistakes
review-summary-practise =
    { $count ->
        [one] Practise { $count } puzzle
       *[other] Practise { $count } puzzles
    }
review-summary-moments-label = Key moments
review-summary-moments = The moments that mattered most
review-summary-no-moments = Neither side went wrong.
# $title is one of review-grade-*.
review-summary-moment = { $title }, move { NUMBER($number, useGrouping: 0) }
review-summary-own-side = Which side did you play?
review-summary-both-sides = Both
review-summary-neither-side = Neither
review-summary-own-side-note = Your own mistakes will come back as puzzles.
review-summary-own-name = Other games that { $name } played count as yours too.
# $count later moves made the same mistake, the last of them move $last.
review-summary-repeats =
    { $count ->
        [one] The same happened on move { NUMBER($last, useGrouping: 0) }.
       *[other] The same happened { $count } more times, up to move { NUMBER($last, useGrouping: 0) }.
    }
review-summary-engine = Reviewed with { $engine }
review-summary-again = Review again
review-summary-not-redone = This is the earlier review.
review-focus-title = One thing to work on
review-focus-lesson = Take the lesson
review-focus-puzzles = Puzzles on this

## The graph of winning chances. $white and $black are percentages.

review-graph-title = Winning chances
review-graph-label = Winning chances, move by move
review-graph-chances = White { $white }%, Black { $black }%
review-graph-at-start = Start: { review-graph-chances }
review-graph-at-move = Move { NUMBER($number, useGrouping: 0) }: { review-graph-chances }

## One move of the game. $move is a move in words, such as "White knight to f3".

review-move-title = Review: move { NUMBER($number, useGrouping: 0) }
review-move-start-title = The start
review-move-start-text = Step through the moves with the arrows.
# For a screen reader. $title is one of review-grade-*, and $explanation is whole sentences.
review-move-announcement = Move { NUMBER($number, useGrouping: 0) }: { $move }. { $title }. { $explanation }
review-move-try-again = Try again
review-move-show-line = Show me
review-move-show-best = Best move
review-move-next-mistake = Next mistake
review-move-see-summary = See the summary

## A line that is played out on the board.

review-variation-missed-title = What could have been
review-variation-follows-title = What follows
review-variation-best-title = The best move
review-variation-best-text = { $move }. This is how the game might then have gone.
review-variation-back = Back to the review
review-variation-replay = Replay

## Another try at a mistake.

review-retry-title = Try move { NUMBER($number, useGrouping: 0) } again
review-retry-task-title = Find a better move for { $side }
review-retry-task-text = The arrow shows the move from the game: { $move }.
review-retry-praise = Well done
review-retry-hint = Hint
