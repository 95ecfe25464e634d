### The characters that the computer plays as. A translation may give them other names.

## Each has a name, and a line that tells a player what to expect.

character-chick = Pip
character-chick-plays = Has only just hatched: misses many threats, and lets you give mate.
character-rabbit = Clover
character-rabbit-plays = Hops ahead without looking, and often leaves a piece to be taken.
character-frog = Lily
character-frog-plays = Snaps up many a free piece, but sometimes misses your threats.
character-hedgehog = Bramble
character-hedgehog-plays = Plays the moves that real beginners play, blunders and all.
character-penguin = Otto
character-penguin-plays = Sees most simple threats, and slips when things get tangled.
character-panda = Bao
character-panda-plays = Seldom gives a piece away, but can be caught by a tactic.
character-fox = Juno
character-fox-plays = Pounces on loose pieces, so check each move before you play it.
character-owl = Minerva
character-owl-plays = Misses little. You will need a plan as well as tactics.
character-tiger = Raja
character-tiger-plays = Looks several moves ahead, and punishes small mistakes.
character-dragon = Ember
character-dragon-plays = The full engine, which holds nothing back.

character-cat = Duchess
character-cat-plays = Brings her queen out early, and hopes for a quick mate.
character-ram = Rocco
character-ram-plays = Charges at the weak pawn beside your king, on f7 or f2.
character-hamster = Nibbles
character-hamster-plays = Loves to grab pawns, even with pieces still at home.
character-raccoon = Rascal
character-raccoon-plays = Loves to trade pieces, whoever is ahead.

# $names are English, as they are typed.
character-unknown = There is no opponent called { $name }. Choose { OR($names) }.

## The levels of the first release, whose games keep these names.

first-release-level-1 = Newcomer
first-release-level-2 = Beginner
first-release-level-3 = Learner
first-release-level-4 = Casual
first-release-level-5 = Improver
first-release-level-6 = Amateur
first-release-level-7 = Regular
first-release-level-8 = Club player
first-release-level-9 = Expert
first-release-level-10 = Champion

## Odds games.

odds-without =
    { KEY($piece) ->
        [piece-queen] { $side } starts without the queen.
       *[other] { $side } starts without the queen's { $piece }.
    }
odds-with-position = Odds are given from the usual position, so they go with no other and not with Chess960.
character-at-other-level = { $name } plays at level { $level }. Choose an opponent or a level, not both.

## After a game, and whom to play next. Each variable is a character's name.

outcome-beaten-unaided = You beat { $name }, all on your own. That is a gold star!
outcome-beaten-again = You beat { $name } again, all on your own.
outcome-beaten-with-help = You beat { $name }, with some help. That is half a star.
outcome-for-gold = For the gold star, win without odds, takebacks, hints or the coach's warnings.
outcome-not-counted = Well played. Stars are only for whole games, so this one earns none.
outcome-meet-habit = { $name } has a habit, and a lesson shows how to meet it.
suggest-harder = You have beaten { $beaten }. { $name } is next.
suggest-easier = { $hard } has won three in a row. { $name } is gentler.

## `kibitz opponents`, and the end of a game in the terminal.

opponents-help = List the computer's characters, and whom you have beaten.
opponents-ladder = The levels, with their estimated ratings
opponents-habits = With a habit to learn to meet
opponents-rated = { $name }, about { NUMBER($rating, useGrouping: 0) }
opponents-beaten-unaided = Beaten on your own.
opponents-beaten-with-help = Beaten with help.
opponents-lesson = The lesson: kibitz learn { $lesson }
opponents-play = To play { $name }: kibitz play --opponent { $id }
opponents-estimate = Your estimated rating is about { NUMBER($rating, useGrouping: 0) }, probably between { NUMBER($low, useGrouping: 0) } and { NUMBER($high, useGrouping: 0) }, from { $games } games without help.
