### The page of graphs. Each key that ends in -graph describes one to a screen reader.

progress-title = My progress
progress-not-shown = Your progress can't be shown
progress-show-numbers = Show the numbers

## Results. In each "no" message, $link is the message after it.

progress-results = Results
progress-no-results = Your wins, draws and losses will show here. { $link }.
progress-play = Play a game
progress-results-text = Of these games, you won { $won }, drew { $drawn } and lost { $lost }.
progress-results-graph =
    { $period ->
        [day] A bar for each day on which you played, with its wins, draws and losses
        [week] A bar for each week in which you played, with its wins, draws and losses
       *[month] A bar for each month in which you played, with its wins, draws and losses
    }
progress-day = Day
progress-week = Week from
progress-month = Month
progress-won = Won
progress-drawn = Drawn
progress-lost = Lost

## Blunders.

progress-blunders = Blunders per game
progress-no-reviews = A review counts a game's blunders, and finds your habits. { $link }.
progress-review = Choose a game to review
progress-blunders-text =
    { $count ->
        [one] { $average } in the game that you have reviewed.
       *[other] { $average } on average in your last { $count } reviewed games.
    }
progress-blunders-graph = A bar for each reviewed game, with its blunders
progress-game = Game of
progress-blunders-series = Blunders
progress-average = Average of { $count } games

## The puzzle rating.

progress-puzzle-rating = Puzzle rating
progress-no-puzzles = After two puzzles, your rating will show here. { $link }.
progress-solve = Solve a puzzle
progress-puzzle-text = It is { NUMBER($rating, useGrouping: 0) }, after { $count } puzzles.
progress-puzzle-graph = A line of your puzzle rating after each puzzle
progress-puzzle = Puzzle
progress-puzzle-number = No. { $number }
progress-puzzle-on-day = No. { $number }, { $day }

## The computer's characters, and the player's estimated rating.

progress-opponents = Opponents
progress-estimate = Your estimated rating is about { NUMBER($rating, useGrouping: 0) }.
progress-estimate-range = It is probably between { NUMBER($low, useGrouping: 0) } and { NUMBER($high, useGrouping: 0) }. That comes from { $games } games without help, and from the opponents' own estimated ratings.
progress-no-estimate = Your own rating is estimated once you have won some and lost some against level 2 and up. That takes six games or more, without odds, takebacks, hints or warnings.

## Habits: kinds of mistake. $habit is one, as a heading.

progress-habits = Habits
progress-habits-text =
    { $count ->
        [one] The kinds of mistake in the game that you have reviewed.
       *[other] The kinds of mistake in your last { $count } reviewed games, the earliest on the left.
    }
progress-habit-times =
    { $count ->
        [one] Once
       *[other] { $count } times
    }
progress-habit-gone = Gone! Not once in your last { $count } reviewed games.
progress-habit-lesson = Lesson
progress-habit-puzzles = Puzzles
progress-habit-graph = A bar for each reviewed game, with its mistakes of this kind: { $habit }
progress-habit-series = Times
