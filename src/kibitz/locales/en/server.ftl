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
