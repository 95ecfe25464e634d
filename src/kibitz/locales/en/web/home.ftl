### The first page.

home-title = Play chess
home-heading = Chess that explains itself
# $link is home-take-lesson.
home-intro = Try any move. If the rules don't allow it, Kibitz shows you why, right on the board. New to chess? { $link }.
home-take-lesson = Take a lesson
home-play-computer = Play the computer
home-two-players = Two players
home-more-choices = Choose an opponent, colour or clock
home-continue = Continue playing
home-all-games = All my games
home-play-friend = Play a friend
home-open-challenges = Open challenges

## A diagram of a pinned knight, with what Kibitz says of it.

home-example-label = An example of an explanation
home-example-title = Why can't this knight move?
home-example-text = Your knight on c3 is pinned: moving it would expose your king to the bishop on b4.

## The foot of the page.

home-choose-nickname = Choose a nickname
home-piece-credit = Chess pieces by Cburnett and Rfc1394, adapted by Stefan Haack, CC BY-SA 3.0.
home-licences = Credits and licences

## The plan for the day, which a returning player gets instead.

today-title = Today
today-intro = About fifteen minutes, chosen for you. Do as much as you like.
today-all-done = That is all for today. Well done!
today-plan-label = Your plan
today-count = { $done } of { $total } done
today-start = Start
today-continue = Continue
today-done = Done
today-extras = If you feel like more
today-just-play = Just play
today-opponents = Opponents
today-progress = My progress
