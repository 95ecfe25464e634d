### A streak of puzzles. The words moves and quit are typed as they stand.

streak-moved-on = This streak has moved on, perhaps in another window.

## `kibitz puzzles --streak`

streak-help = Solve ever harder puzzles until your first miss.
streak-options-conflict = --streak can't be combined with --theme or --progress.
streak-commands = The first miss ends the streak, and there are no hints. Type a move, like e2 e4 or Nf3, or else moves or quit.
streak-title = Puzzle { $number } of your streak
streak-paused = Your streak stands at { $length }. Go on with: kibitz puzzles --streak
streak-over = Your streak ends at { $length }. Your best is { $best }.
streak-best = Your best streak is { $best }.
