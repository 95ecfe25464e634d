### On My games: results and reviews, reviewing many games, and fetching games from another site.

## The marks on a game's card, which are also the choices of the filters.

marks-won = Won
marks-lost = Lost
marks-drawn = Drawn
marks-reviewed = Reviewed
marks-queued = To be reviewed
marks-blunders =
    { $count ->
        [0] No blunders
        [one] { $count } blunder
       *[other] { $count } blunders
    }
marks-filter-result = Result
marks-filter-review = Review
marks-any-result = Any result
marks-any-review = All games
marks-not-reviewed = Not reviewed
marks-no-match = No game of yours fits these choices.
marks-show-all = Show all games

## Reviewing many games.

queue-label = Reviews
queue-start =
    { $count ->
        [one] Review { $count } game
       *[other] Review { $count } games
    }
queue-working = Reviewing your games: { $done } of { $total } done.
queue-may-leave = You can leave this page, or play meanwhile.
queue-done =
    { $count ->
        [0] No game was reviewed.
        [one] { $count } game is reviewed.
       *[other] { $count } games are reviewed.
    }
queue-failed =
    { $count ->
        [one] { $count } game could not be reviewed. Open its review to see why.
       *[other] { $count } games could not be reviewed. Open the review of one to see why.
    }
queue-without-side =
    { $count ->
        [one] In { $count } game, Kibitz does not know which side was yours.
       *[other] In { $count } games, Kibitz does not know which side was yours.
    }
queue-choose-side = Choose your side
queue-practise = Practise your mistakes
queue-stop = Stop
queue-close = Close

## Fetching games. $site is one of the next two.

fetching-lichess = Lichess
fetching-chess-com = chess.com
fetching-button = Fetch my games
fetching-title = Fetch your games
fetching-intro = Kibitz asks the site for your latest games, and reviews them. It needs no password.
fetching-site = Where do you play?
fetching-name = Your name on { $site }
fetching-how-many = How many games?
fetching-count = { $count }
fetching-send = Fetch and review
fetching-close = Close
fetching-busy = Asking { $site }…
