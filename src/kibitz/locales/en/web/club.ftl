### The club, where the owner sees every player. $name is a player's name.

## The list of players.

club-title = The club
club-not-shown = The club can't be shown
club-intro =
    { $count ->
        [one] { $count } player so far. Only you see this page, and the players are told that you do.
       *[other] { $count } players so far. Only you see this page, and the players are told that you do.
    }
club-player-pages = Pages of players
club-own-name = { $name } (you)
club-first-came = First came: { $date }
club-course-progress =
    { $stars ->
        [one] { $finished } of { $lessons } lessons, { $stars } star
       *[other] { $finished } of { $lessons } lessons, { $stars } stars
    }
# $test is a test's title, and $marks is club-test-marks or club-test-marks-so-far.
club-test-result = { $test }: { $marks }
club-game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# $rule is the title of the rule that has most often stopped this player's moves.
club-most-broken-rule = Trips over: { $rule }
club-invite = Invite players
club-invite-text = Whoever opens this link can learn and play here.
club-close = Close
club-cancel = Cancel

## One player. $done, $right, $left and $total count exercises or questions.

club-lessons = Lessons
club-no-lessons = None begun yet.
club-lesson-marks = { $done } of { $total } done, { $earned } of { $possible } stars
club-test-marks = { $right } of { $total } right
club-test-marks-so-far = { $right } of { $done } right so far, { $left } to go
club-broken-rules = Rules that stopped their moves
club-rule-times =
    { $count ->
        [1] Once
        [2] Twice
       *[other] { $count } times
    }
club-games = Games
club-no-games = None played yet.
club-game-pages = Pages of games

## Removing a player.

club-remove-button = Remove this player
club-remove-title = Remove { $name }?
club-remove-warning = Their nickname, lessons and games are deleted for good. Their opponents keep their games with them, without the name. A game under way ends without a result.
club-remove-yes = Remove
club-remove-no = Keep them
club-removed = { $name } is removed.

## Giving a player a new private link.

club-link-button = Give them a new link
club-link-title = A new link for { $name }
club-link-warning = Whoever opens it becomes this player, with their games and lessons. Give it only to them.
club-link-revoke = Also stop their old links, and sign them out everywhere. Do this if somebody else has seen one.
club-link-make = Make the link
club-link-old-revoked = Their old links no longer work.
club-link-old-kept = Their old links still work.
