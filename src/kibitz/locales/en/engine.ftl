### The computer's levels, and what goes wrong with a chess engine.

## Each level has a name, and a line that tells a player what to expect.

level-1-name = Newcomer
level-1-description = Misses most captures, and lets you give mate.
level-2-name = Beginner
level-2-description = Leaves its pieces hanging, but will mate you.
level-3-name = Learner
level-3-description = Takes what is near, and seldom sees your reply.
level-4-name = Casual
level-4-description = Knows the basic mates, and misses long moves.
level-5-name = Improver
level-5-description = Sees most captures, but overlooks retreats.
level-6-name = Amateur
level-6-description = Looks at your reply, and still drops pieces.
level-7-name = Regular
level-7-description = Punishes loose pieces, and slips now and then.
level-8-name = Club player
level-8-description = Finds short combinations, but can be outplayed.
level-9-name = Expert
level-9-description = Overlooks nothing within a few moves.
level-10-name = Champion
level-10-description = Plays as well as it can.

## $engine is the engine's own name. $cause and $output are the system's and the engine's own words.

engine-closed = The engine has been closed.
engine-cannot-start = Cannot start { $program }: { $cause }.
engine-died = { $engine } has died ({ $status }).
engine-died-with-output = { $engine } has died ({ $status }: { $output }).
engine-exit-signal = signal { $number }
engine-exit-status = exit status { NUMBER($number, useGrouping: 0) }
engine-timeout = { $engine } did not answer '{ $command }' within { $seconds } seconds.
engine-copy-protection = { $engine } says that its copy protection has failed.
engine-illegal-move = { $engine } named an illegal move, { $move }, in { $fen }.
engine-no-move = { $engine } named no move in { $fen }.
engine-excluded-move = { $engine } named a move outside root_moves, { $move }, in { $fen }.
engine-no-memory = There is no room for { NUMBER($megabytes, useGrouping: 0) } MB of Hash.

## $option is the name of a UCI option, such as Hash, which stays as it is.

engine-lacks-option = { $engine } lacks { $option }, which this needs.
engine-unknown-option = The engine has no option named { $option }.
engine-bad-option-value = The option { $option } cannot be { $value }.
engine-option-out-of-range = { $option } is from { $least } to { $most }, not { $value }.
engine-option-follows-multipv = { $option } cannot be configured: it follows multipv= of analyse.
engine-option-follows-board = { $option } cannot be configured: it follows the board.
