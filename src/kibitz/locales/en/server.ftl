### Why the server turns a request down.

request-no-such-game = There is no such game. It may have been deleted.
request-no-such-route = There is no such route. /openapi.json lists them.
request-wrong-host = Kibitz does not answer under this name. Its owner can add it with --allow-host.
request-wrong-origin = Kibitz answers only its own pages, not another site's.
request-too-large-kilobytes = That is too large: the limit is { $size } KB.
request-too-large-megabytes = That is too large: the limit is { $size } MB.
request-player-changed = Nothing was changed, because this browser had changed to another player.

## Limits on one player or one address. $limit is a number of games.

limit-requests = That is too many requests at once. Wait a moment, and try again.
limit-open-pages = Too many of Kibitz's pages are open. Close some.
limit-wrong-codes = Too many wrong codes. Wait a minute, or use the link.
limit-hints = That is many hints. Wait a moment for the next.
limit-imports = That is many imports. Wait a minute for the next.
limit-kept-games = A player may keep { $limit } games. Delete some first.
limit-open-games = You have { $limit } unfinished games. Finish or delete some.

## A field of a request has a wrong value. $field is its name in quotes, and $fault is one of the
## clauses below. These mostly reach the authors of scripts.

invalid-field = { $field } is wrong: { $fault }.
invalid-missing = Field required
invalid-extra = Extra inputs are not permitted
invalid-json = JSON decode error
invalid-not-object = Input should be a valid dictionary or object to extract fields from
invalid-not-list = Input should be a valid list
invalid-not-string = Input should be a valid string
invalid-not-unicode = Input should be a valid string, unable to parse raw data as a unicode string
invalid-not-boolean = Input should be a valid boolean
invalid-boolean-text = Input should be a valid boolean, unable to interpret input
invalid-not-integer = Input should be a valid integer
invalid-integer-text = Input should be a valid integer, unable to parse string as an integer
invalid-fraction = Input should be a valid integer, got a number with a fractional part
invalid-not-number = Input should be a valid number
invalid-number-text = Input should be a valid number, unable to parse string as a number
invalid-choice = Input should be { OR($choices) }
invalid-too-small = Input should be greater than or equal to { NUMBER($ge, useGrouping: 0) }
invalid-not-below = Input should be less than { NUMBER($lt, useGrouping: 0) }
invalid-too-large = Input should be less than or equal to { NUMBER($le, useGrouping: 0) }
invalid-pattern = String should match pattern '{ $pattern }'
invalid-text-too-long =
    String should have at most { NUMBER($max_length, useGrouping: 0) } { $max_length ->
        [one] character
       *[other] characters
    }
invalid-list-too-long =
    List should have at most { NUMBER($max_length, useGrouping: 0) } { $max_length ->
        [one] item
       *[other] items
    } after validation, not { NUMBER($actual_length, useGrouping: 0) }
