### The page My games: its list, its search, and importing games.

mygames-title = My games
mygames-search = Search my games
mygames-pages = Pages
mygames-not-shown = Your games can't be shown
mygames-no-match-title = No game matches
mygames-no-match = Try a player's name, an event or a year.
mygames-empty-title = No games yet
mygames-empty = Every game you play is kept here.
mygames-play-first = Play your first game

## Deleting a game. $caption says who played, $occasion when and where, and $status how it stands.

mygames-delete-label = Delete: { $caption }, { $occasion }
mygames-delete-title = Delete this game?
mygames-delete-warning = { $caption } ({ $occasion }): { $status }. A deleted game cannot be brought back.
mygames-delete-shared-warning = { mygames-delete-warning } Your friend keeps their copy.
mygames-delete = Delete
mygames-keep = Keep it
mygames-deleted = The game is deleted.

## The dialog that imports games.

mygames-import = Import
mygames-import-title = Import games
mygames-import-intro = Chess sites and programs save games as PGN. A file may hold many, and may be zipped.
mygames-import-choose = Choose a file
mygames-import-paste = Or paste games here
# $example is a few moves.
mygames-import-placeholder =
    Or paste games here:
    { $example }
mygames-import-text = Import the text
mygames-import-busy = Reading the games…
mygames-import-cancel = Cancel
mygames-import-cancelled = The import is cancelled. Nothing of it was kept.
mygames-import-not-cancelled = Kibitz did not confirm that the import is cancelled. If its games appear, undo it under { mygames-past }.

## What an import did. $count is a number of games, and in the last message one of faults.

mygames-summary-label = What was imported
mygames-summary-added =
    { $count ->
        [0] No new games.
        [one] Imported { $count } game.
       *[other] Imported { $count } games.
    }
mygames-summary-known =
    { $count ->
        [one] You already had { $count } game.
       *[other] You already had { $count } games.
    }
mygames-summary-skipped =
    { $count ->
        [one] { $count } game could not be read.
       *[other] { $count } games could not be read.
    }
mygames-summary-undo = Undo this import
mygames-summary-faults = Faults in the file. The moves before each were kept.
mygames-summary-more-faults = And { $count } more, which "kibitz check" lists.

## The list of past imports. $when is a day or a time, and $caption that of the first game.

mygames-past = Past imports
mygames-past-title = Your imports
mygames-past-intro = Undo one to delete the games that it added.
mygames-past-none = No import is left.
mygames-past-item =
    { $games ->
        [one] { $games } game · { $when }
       *[other] { $games } games · { $when }
    }
mygames-past-undo = Undo
mygames-past-undo-label = Undo: { mygames-past-item }, { $caption }
mygames-past-newer = Newer
mygames-past-older = Older
mygames-past-close = Close

## Undoing an import. $games, $reviews and $puzzles are the numbers that would be deleted. There
## are puzzles only if there are reviews.

mygames-undo-title = Undo this import?
mygames-undo-warning =
    This deletes the { $games ->
        [one] { $games } game
       *[other] { $games } games
    } that it added{ $reviews ->
        [0] { "" }
        [one] , with { $reviews } review
       *[other] , with { $reviews } reviews
    }{ $puzzles ->
        [0] { "" }
        [one] { " " }and { $puzzles } puzzle
       *[other] { " " }and { $puzzles } puzzles
    }. Your other games stay, and so does the file.
mygames-undone = The import is undone.
