### The short texts that describe a game in a list or a heading. A search of My games finds a
### game by these same words.

## $side is White or Black. $name, $white and $black are players' names, or else those two words.

label-waiting = Waiting for a friend
label-to-move = { $side } to move
label-same-screen = At one screen
label-against = Against { $name }
label-versus = { $white } – { $black }

## The computer as a player. $name is its character's.

label-level = { $name } (level { $level })

## A time control in words. The numbers may be fractions, such as 0.5.

label-no-clock = There is no clock.
label-equal-times =
    { $minutes ->
        [1] Each player has one minute.
       *[other] Each player has { $minutes } minutes.
    }
label-time-odds =
    White has { $white ->
        [1] one minute
       *[other] { $white } minutes
    }, Black { $black ->
        [1] one minute
       *[other] { $black } minutes
    }.
label-increment =
    { $seconds ->
        [1] Every move adds one second.
       *[other] Every move adds { $seconds } seconds.
    }

## More words by which a search finds games, though no card shows them.

search-kind-computer = computer
search-kind-friend = friend
search-kind-same-screen = same screen
search-kind-imported = imported
