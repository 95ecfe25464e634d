### Nicknames, signing in, and changing who plays in a browser.

## Nicknames. $name is what the player typed.

nickname-bad-length = A nickname has from 1 to { $limit } characters.
nickname-invisible = A nickname cannot hold invisible characters.
nickname-imitates-label = “{ $name }” looks like what Kibitz calls another player. Choose another nickname.
nickname-taken = Another player is called “{ $name }” already. Choose another nickname. If that player is you, open your private link, or ask the owner for a new one.

## The nouns of player-label-owner and player-label-guest, alone. They are never shown. A nickname
## may not be the first, nor either with a number after it.

nickname-reserved-owner = owner
nickname-reserved-guest = guest

## The owner's sign-in. "kibitz link" is a command, and stays as it is.

sign-in-owner-only = This is for the owner. To sign in, run “kibitz link” where Kibitz runs, and open the link that it prints.
sign-in-no-pin = The owner has chosen no PIN. For a fresh link, run “kibitz link” where Kibitz runs.
sign-in-pin-locked = The PIN is locked after too many wrong tries. For a fresh link, run “kibitz link” where Kibitz runs.
sign-in-not-handed-over = The PIN works only in a browser that the owner handed over. For a fresh link, run “kibitz link” where Kibitz runs.
sign-in-wrong-pin = That is not the PIN. Tries left: { $left }.
sign-in-pin-malformed = A PIN has from 4 to 12 digits, and nothing else.
sign-in-pin-obvious = That PIN is among the first that anybody would try. Choose another.

## Changing, adding, merging and removing players.

player-not-found = There is no such player. They may have been removed.
player-not-in-browser = That player has not used this browser. Open their private link here.
player-guest-not-in-browser = That guest has not used this browser.
player-browser-full = One browser can remember { $limit } players. Forget one first.
player-nothing-to-carry-over = There is nothing to carry over yet. Choose a nickname first.
player-owner-has-no-lasting-link = The owner's links work only once. Make one on your own page.
player-merge-needs-guest = Only the work of a guest without a nickname can become yours.
player-owner-not-removable = The owner cannot be removed.
