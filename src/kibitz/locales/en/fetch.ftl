### Fetching a player's games from another site, and reviewing many games.
### $site is the site's title, and $name the name of an account there.

## Why no games were fetched.

fetch-bad-name = That is not a name on { $site }. A name has 2 to 30 letters, digits, hyphens or underscores.
fetch-turned-off = Fetching from { $site } is turned off in this Kibitz.
fetch-bad-address = The address that this Kibitz was given for { $site }, or for a proxy, cannot be used.
fetch-unreachable = Kibitz could not reach { $site }. Check that the computer on which Kibitz runs is connected to the internet.
fetch-too-slow = { $site } took too long to answer, so nothing was fetched. Try again later, or ask for fewer games.
fetch-broken-off = The connection to { $site } broke off, so nothing was fetched. Try again.
fetch-too-large = { $site } sent more than { $megabytes } MB, so nothing was fetched. Download the games there, and import the file.
fetch-unexpected = Kibitz could not read the answer from { $site }. If this network asks you to sign in, do that first.
fetch-refused = { $site } did not give the games (status { $status }). Try again later.
fetch-rate-limited = { $site } asks for a pause. Try again in { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
}.
fetch-unknown-account = { $site } has no player called { $name }. Check the spelling.
fetch-closed-account = The account { $name } on { $site } is closed, so its games cannot be fetched.
fetch-no-games = { $name } has no finished game of chess on { $site }.

## `kibitz fetch`

fetch-added = { $count ->
    [0] No new games.
    [one] Fetched { $count } new game.
   *[other] Fetched { $count } new games.
}
fetch-known = You already had { $count } { $count ->
    [one] game
   *[other] games
}.
fetch-skipped = { $count } { $count ->
    [one] game
   *[other] games
} could not be read.
fetch-review-later = To review them: kibitz review --all

fetch-help =
    Fetch your latest games from Lichess or chess.com, and review them.

    Give the site, lichess or chess.com, and your name there. The name is remembered.
fetch-help-games = How many of the latest games. By default { $count }.
fetch-help-no-review = Only fetch them.
fetch-no-such-site = Kibitz can fetch from { OR($sites) }.
fetch-name-needed = Give your name on { $site } too.

## `kibitz review --all`, and the reviews that follow `kibitz fetch`.

review-help-all = Review your games that have no review yet.
review-all-alone = --all reviews your saved games, so it takes no file and no other option.
review-all-nothing = Every finished game of yours has been reviewed.
review-all-progress = Reviewing
review-all-done = Reviewed { $count } { $count ->
    [one] game
   *[other] games
}.
review-all-failed = { $count } { $count ->
    [one] game
   *[other] games
} could not be reviewed. Open one in the browser to see why.
review-all-more = { $count } older { $count ->
    [one] game has
   *[other] games have
} no review yet. Run the same command again.
review-all-stopped = Stopped. kibitz review --all goes on with the rest.
review-all-without-side = { $count ->
    [one] In { $count } game, your side is not known, so it gives no puzzles.
   *[other] In { $count } games, your side is not known, so they give no puzzles.
} Choose it on a review's page in the browser.
review-all-see-habits = To see which mistakes you make most: kibitz puzzles --progress
