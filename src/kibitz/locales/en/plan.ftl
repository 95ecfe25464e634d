### A returning player's plan for the day.

## Each step has a title, and a line that says why it is there. $game is a game's heading, such as
## "Against Pip (level 1)". $habit is a kind of mistake, and $theme one of puzzles, as headings.

plan-review = Review your game
plan-review-reason = { $game }. See what went well, and what to try next time.
plan-mistakes =
    { $count ->
        [one] Put a mistake right
       *[other] Put { $count } mistakes right
    }
# $count is how many are left.
plan-mistakes-reason =
    { $count ->
        [0] From your own games.
        [one] From your game: { $game }.
       *[other] From your own games. First up: { $game }.
    }
plan-lesson = Lesson: { $title }
plan-because-of-habit = Seen in your games: { $habit }.
plan-puzzles = Solve a few puzzles
plan-puzzles-reason = A mix, at your level.
plan-puzzles-of-theme = Puzzles: { $theme }
plan-puzzles-for-lesson = Use what the lesson teaches.
plan-game = Play { $name }
plan-game-finish = Finish your game against { $name }
plan-game-played = Play a game

## `kibitz today`.

plan-help = Show your plan for today: about fifteen minutes of chess.
plan-heading = Today
plan-all-done = That is all for today. Well done!
plan-extras = If you feel like more
plan-counted = { $title } ({ $done } of { $total })
