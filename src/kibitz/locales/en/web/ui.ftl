### Words for the controls that many pages share.

## The browser tab's title. $title names the page.

ui-page-title = { $title } · Kibitz

## Requests that fail without a reason from the server.

api-unreachable = Kibitz can't be reached. Check that it is still running, then try again.
api-unexpected = Kibitz could not do that. Please try again.
api-connection-lost = The connection was lost.

## Pages that are loading or missing.

ui-loading = Loading…
ui-try-again = Try again
ui-go-to-first-page = Go to the first page
ui-not-found-title = There is no such page
ui-not-found-text = The address may have been mistyped.

## Lists that have several pages.

ui-previous-page = Previous
ui-next-page = Next
ui-page-of = Page { NUMBER($page, useGrouping: 0) } of { NUMBER($pages, useGrouping: 0) }

## The speech bubble beside the board. $article is a number such as "3.9.2".

ui-speech-bubble = Kibitz says
ui-laws-article = FIDE Laws of Chess, article { $article }
ui-lesson-link = Learn this rule

## Small controls.

ui-sound-on = Turn sound on
ui-sound-off = Turn sound off
ui-close-toast = Close this notice

## The star on the face of a character whom the player has beaten.

ui-beaten-unaided = Beaten on your own
ui-beaten-with-help = Beaten with help
