### A streak of puzzles. $length and $best count solved puzzles.

streak-page-title = Puzzle streak
streak-page-summary = How many can you solve in a row?
streak-page-rules = The puzzles start easy and get harder. There is no clock and there are no hints, and your first miss ends the streak. Your puzzle rating does not change.
streak-page-try = Try a streak
streak-page-go-on = Go on with your streak
streak-page-start = Start
streak-page-length = { $length } in a row
streak-page-best = Your best is { $best }.
streak-page-record = A new best!
streak-page-last = Your last streak was { $length }, and your best is { $best }.
streak-page-over = Your streak ends at { $length }
streak-page-retry = Try this one again
streak-page-again = New streak
