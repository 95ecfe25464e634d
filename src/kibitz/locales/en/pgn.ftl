### What is wrong with a game in a PGN file, or with a whole file.

## $fault is one of the sentences below.

pgn-fault-at = Game { NUMBER($game, useGrouping: 0) }, line { NUMBER($line, useGrouping: 0) }: { $fault }

## Tags. $text, $name, $value and $variant are from the file, and already in quotation marks.
## $reason is a whole sentence.

pgn-not-a-tag = { $text } stands among the tags, but is not one. It was skipped.
pgn-repeated-tag = The tag { $name } is given twice. Its value { $value } was skipped.
pgn-repaired-tag = The tag { $name } lacks a quote or a bracket. It was read as { $value }.
pgn-unsupported-variant = The variant { $variant } is unsupported: Kibitz reads standard chess and Chess960.
pgn-bad-fen-tag = The FEN tag cannot be used. { $reason }

## Bad moves. $move is as the file has it, with its number and in quotation marks. $side is White
## or Black, $number is a move's number, and $reason is one or two whole sentences.

pgn-unreadable-move = { $side }'s move { NUMBER($number, useGrouping: 0) } cannot be read. { $reason }
pgn-illegal-move = { $move } is illegal. { $reason }
pgn-ambiguous-move = { $move } is ambiguous. { $reason }
pgn-move-after-checkmate = { $move } comes after the game had ended in checkmate.
pgn-move-after-stalemate = { $move } comes after the game had ended in stalemate.

## Other faults among the moves. $written and $text are from the file.

pgn-wrong-move-number = "{ $written }" stands where { $side }'s move { NUMBER($number, useGrouping: 0) } is due. Is a move or a FEN tag missing?
pgn-glyph-or-piece = "{ $text }" was read as a glyph and a move, but may be one move.
# Here $text is already in quotation marks.
pgn-stray-text = { $text } stands outside a comment, and was skipped.
pgn-moves-in-comment = A ";" begins a comment, so the moves in { $text } were not played. If they belong to the game, remove it.
pgn-unclosed-comment = The comment that opens here with "{ "{" }" is never closed.
pgn-unclosed-variation = The variation that opens here with "(" is never closed.
pgn-unopened-variation = This ")" closes no variation, and was skipped.
pgn-variation-without-move = This variation follows no move that it could replace, and was skipped.

## $encoding is a name such as UTF-8.

pgn-undecodable = Some letters here are not in { $encoding }, the encoding assumed, and were replaced. Name the file's encoding, or save it as UTF-8.

## Results. $first, $second, $after_moves, $in_tag, $recorded and $right are results such as 1-0.
## $ending is whole sentences that say how the game ended.

pgn-two-results = The moves end with { $first }, and then { $second }.
pgn-results-disagree = The moves end with { $after_moves }, but the Result tag says { $in_tag }.
pgn-wrong-result = The result is { $recorded }, but should be { $right }. { $ending }
pgn-impossible-win = The result is { $recorded }, but should be 1/2-1/2: { $side } could never have given checkmate, so cannot win on time or by resignation.
pgn-move-after-end = "{ $move }" comes after the game had ended. { $ending }

## The reader's limits. $most is a number.

pgn-too-many-faults = After { $most } faults, the rest of the game was not read.
pgn-nested-too-deep = Variations may be nested { $most } deep. This one was skipped.
pgn-game-too-long = A game may be { $most } characters long. This one was skipped.
pgn-game-too-large = A game may hold { $most } moves, comments and tags. This one was skipped.

## A file that cannot be read at all. It may be one of games, of puzzles or of a lesson.
## $encoding is a name such as cp1250, and $ending is one such as .pgn.

file-not-text = This is not a text file.
file-wrong-encoding = This file is not in the encoding { $encoding }.
file-undecodable = Some of its letters are not in { $encoding }, the encoding assumed. Save it as UTF-8.
file-too-much-text = This file holds over { $megabytes } MB of text. Split it.
file-damaged = This compressed file is damaged or cut short.
file-needs-memory = This compressed file needs too much memory to unpack. Unpack it first.
file-compressed-twice = This compressed file holds another compressed file. Unpack it first.
file-zip-unsupported = This zip file needs a password, or is packed in a rare way. Unpack it first.
file-zip-too-many-members = This zip file holds too many files. Split it.
file-zip-lacks-ending = This zip file holds no file whose name ends in { $ending }.
