### What goes wrong with a chess engine.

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
engine-ignores-depth = { $engine } does not stop at the depth that it is given, so its verdicts would depend on the speed of this machine.
engine-no-memory = There is no room for { NUMBER($megabytes, useGrouping: 0) } MB of Hash.

## $option is the name of a UCI option, such as Hash, which stays as it is.

engine-lacks-option = { $engine } lacks { $option }, which this needs.
engine-unknown-option = The engine has no option named { $option }.
engine-bad-option-value = The option { $option } cannot be { $value }.
engine-option-out-of-range = { $option } is from { $least } to { $most }, not { $value }.
engine-option-follows-multipv = { $option } cannot be configured: it follows multipv= of analyse.
engine-option-follows-board = { $option } cannot be configured: it follows the board.
