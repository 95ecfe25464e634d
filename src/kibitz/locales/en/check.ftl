### The command `kibitz check`.

## Its help. FILE is the name of its argument.

check-help =
    Check PGN files, as an arbiter would.

    It finds illegal moves, wrong results and play after the end. A { usage-file } may be compressed, and -
    is standard input.
check-help-json = Answer in JSON.

## What it finds. A problem follows its file's name and its line, and $fault is whole sentences.

check-problem = game { NUMBER($game, useGrouping: 0) }: { $fault }
check-summary =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } checked, { $problems ->
        [0] no problems
        [one] { $problems } problem
       *[other] { $problems } problems
    }.

## Why it fails. $file is a file's name, and $name is already in quotation marks.

# $reason is one of the phrases in os-errors.ftl.
check-cannot-open = Cannot read { $file }: { $reason }.
# $reason is whole sentences.
check-cannot-read = Cannot read { $file }. { $reason }
check-no-game = There is no game in { $file }. Is it a PGN file?
