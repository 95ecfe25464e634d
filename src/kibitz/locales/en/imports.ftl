### Importing a PGN file into My games, and downloading a game as one.

## Why nothing of a file was imported. $most, $nodes and $length are numbers. $first is the
## first fault, with its game and its line.

import-no-game = No game was found. A game in PGN looks like this: 1. e4 e5 2. Nf3
import-too-many-games = One import may hold { $most } games. Split the file.
import-too-many-nodes = One import may hold { $most } moves, comments and tags. Split the file.
import-too-many-faults = This file has over { $most } faults, so nothing was imported. "kibitz check" lists them. The first is this. { $first }
import-game-too-large = This game is too large, so nothing was imported. With its variations, a game may hold { $nodes } moves and comments, in { $length } characters. Split it, or leave it out.
import-was-cancelled = The import was cancelled, and nothing of it was kept.
import-no-room = The server has no room for this file just now. Tell the owner.
# This goes into the server's log. $reason is the system's own words.
import-no-temporary-file = A temporary file for an import cannot be written: { $reason }.

## Why one game of a file was left out.

import-game-too-long = This game is longer than the Laws allow any game to be, and was skipped.

## Why an imported game stops early, on its page and in its download. $fault is whole sentences
## about the bad move, and $number is a move's number.

record-cut-at-bad-move = This game is cut short, because its file went on with a bad move. { $fault }
record-cut-unread = This game may be cut short, because the rest of its file's moves could not be read.
record-cut-at-null-move = This game is cut short at move { NUMBER($number, useGrouping: 0) }, where its file has a null move: a pass, which the rules do not allow. The download has the rest.

## The result of such a game, whose true ending is unknown. $winner is a side.

record-cut-win = The record gives the game to { $winner }.
record-cut-draw = The record gives a draw.
record-cut-no-result = The record gives no result.

## The comment after the last move of a download. $status is like "White won by checkmate".

record-closing-comment = { $status }.
