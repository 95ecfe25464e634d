### The page Puzzles, and the solving of one puzzle.

practice-title = Puzzles
practice-not-shown = The puzzles can't be shown
practice-home-heading = Practise
practice-own-position = A position of your own

## The card that leads to the next puzzle.

practice-solve = Solve puzzles
practice-due =
    { $count ->
        [one] { $count } puzzle from your own games
       *[other] { $count } puzzles from your own games
    }
practice-due-text = Find the move that you missed in the game.
practice-at-level = A puzzle at your level
practice-first-text = They start easy, and grow with you.
practice-record = Your rating is { NUMBER($rating, useGrouping: 0) }. You solved { $solved } of { $tried } at the first try.
practice-due-in-minutes =
    { $count ->
        [one] One of your own mistakes comes back in { $count } minute.
       *[other] One of your own mistakes comes back in { $count } minutes.
    }
practice-due-in-hours =
    { $count ->
        [one] One of your own mistakes comes back in { $count } hour.
       *[other] One of your own mistakes comes back in { $count } hours.
    }
practice-due-in-days =
    { $count ->
        [one] One of your own mistakes comes back in { $count } day.
       *[other] One of your own mistakes comes back in { $count } days.
    }

## The kinds of mistake that the player makes most.

practice-habits = The mistakes you make most
# $link is practice-your-games.
practice-no-habits = None yet. Review one of { $link }, and its mistakes are counted here.
practice-your-games = your games
practice-habits-source =
    { $count ->
        [one] From { $count } reviewed game.
       *[other] From { $count } reviewed games.
    }
practice-no-trends = With more, you will see which are getting rarer.
practice-habit-times =
    { $count ->
        [1] Once
        [2] Twice
       *[other] { $count } times
    }
practice-trend-better = Getting rarer
practice-trend-same = No change
practice-trend-worse = More often lately
practice-habit-button = Practise
practice-habit-button-label = Practise: { $habit }

## What each theme of puzzles means.

practice-themes = Choose a theme
practice-theme-hanging-piece = Take a piece that nothing protects.
practice-theme-mate-in-1 = Give checkmate with a single move.
practice-theme-mate-in-2 = Force checkmate on your second move.
practice-theme-mate-in-3 = Force checkmate on your third move.
practice-theme-back-rank-mate = Mate a king that its own pieces shut in.
practice-theme-fork = Attack two pieces at once with one.
practice-theme-pin = Use a piece that can't move without exposing another.
practice-theme-skewer = Drive a piece away, and take the one behind it.
practice-theme-discovered-attack = Move one piece to uncover another's attack.
practice-theme-double-check = Give check with two pieces at once.
practice-theme-trapped-piece = Win a piece that has no safe square.
practice-theme-promotion = Bring a pawn to the far end of the board.
practice-themes-material = Winning material
practice-themes-mates = Checkmate
practice-themes-defence = Defence
practice-themes-openings = The opening
practice-themes-endings = Endings
practice-theme-winning-exchange = Take a protected piece, and come out ahead.
practice-theme-capturing-defender = Take the guard, and then what it guarded.
practice-theme-deflection = Force the guard to leave its post.
practice-theme-intermezzo = Before the obvious capture, do something stronger.
practice-theme-supported-queen-mate = Mate with a protected queen, right beside the king.
practice-theme-smothered-mate = Mate a king that has no room, with a knight.
practice-theme-defensive-move = See the threat, and find the one good answer.
practice-theme-stopping-mate = Your king is close to being mated. Only one move holds.
practice-theme-equality = You are behind. Find the move that holds the draw.
practice-theme-opening = Punish a mistake in the first ten moves.
practice-theme-f7 = Strike at the weak pawn beside the king.
practice-theme-avoiding-stalemate = Finish a won game without spoiling it.
practice-theme-pawn-endgame = Only kings and pawns are left, and every step counts.
practice-theme-opposition = Face the other king, and make him give way.
practice-theme-rook-endgame = Find the one right move with rooks and pawns.
practice-theme-queen-endgame = Find the one right move with queens and pawns.

## When there is no puzzle to show.

solving-not-shown = No puzzle can be shown
solving-all-done = All done
solving-none-due = You have practised all of your own mistakes for now. Each comes back in time.
solving-no-other-due = No other mistake of yours is due now. Any that you skipped will wait for you.
solving-none-of-game = There is no other puzzle from this game. Each will come back when it is time to practise it again.
solving-none-of-theme = There is no other puzzle of this theme.
solving-another = Another puzzle
solving-all-puzzles = All puzzles

## Solving a puzzle.

solving-title = Puzzle
solving-title-own = From your own game
solving-your-move = Your move
solving-good-move = Good move
solving-solved = Solved
solving-hint = Hint
solving-try-again = Try again
solving-back = Back to the puzzle
solving-next = Next puzzle
solving-skip = Skip
solving-see-game = See the game

## The facts under a puzzle. $points is how far this puzzle has moved the player's rating.

solving-own-mistake = You went wrong in this position
solving-own-mistake-punished = See your mistake as your opponent could
solving-difficulty = Difficulty { NUMBER($rating, useGrouping: 0) }
solving-rating = Your rating { NUMBER($rating, useGrouping: 0) }
solving-rating-rose = { solving-rating } (+{ $points })
solving-rating-fell = { solving-rating } (−{ $points })
# The puzzle is solved now, but the first try was wrong.
solving-rating-fell-earlier = { solving-rating } (−{ $points } for the first try)
