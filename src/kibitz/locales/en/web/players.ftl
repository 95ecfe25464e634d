### Who is playing in this browser: nicknames, changing player, links, and the owner's PIN.
### $name, $present, $next and $shown are players' names. $command is a command to type.

players-title = Who's playing?
players-cancel = Cancel
# Tells apart players who would otherwise be called the same.
players-numbered-name = { $name } #{ NUMBER($number, useGrouping: 0) }

## The nickname field.

players-nickname = Your nickname
players-nickname-is-public = Other players see it.
players-owner-sees = Whoever runs this Kibitz can see your nickname, games and lessons.
players-save = Save
players-saved = Saved

## The question that follows when another name is typed into that field.

players-change-title = Change player?
players-change-or-rename = “{ $present }” is playing in this browser. If that is you, you keep your games and lessons as “{ $next }”. Somebody new gets a record of their own.
players-change-only = “{ $present }” is playing in this browser. “{ $next }” can play instead, and each keeps their own games and lessons.
# $link is players-title.
players-rename-elsewhere = To change only your nickname, go to { $link }
players-rename-me = That's me: rename me
players-i-am-new = I'm somebody new
players-play-as = Play as { $name }

## The other players of this browser.

players-others = Somebody else at this device
players-others-text = Each player keeps their own games and lessons.
players-others-sign-out = Choosing one signs you out here.
players-named-owner = { $name }, the owner
players-somebody-new = Somebody new
players-now-playing = { $name } is playing.
players-choose-nickname = Choose a nickname.

## Links that sign a player in.

players-device = You on another device
players-device-owner-text = A sign-in link makes one more browser the owner's. Keep it secret.
players-device-text = Whoever opens your private link becomes you, with your games and lessons. Keep it secret.
players-link-expiry =
    { $minutes ->
        [one] It works once, within { $minutes } minute.
       *[other] It works once, within { $minutes } minutes.
    }
players-link-make = Make a sign-in link
players-link-make-another = Make another link
players-link-show = Show my private link
players-link-unknown = That link belongs to no player here. It may be incomplete, or no longer valid. The owner can give you a new one.
players-link-browser-full = This browser can remember no more players. Forget one, then open the link again.
players-link-spent = That link has been used, or is too old. The owner's links work once, and not for long.
players-link-handed-over = That link was another player's, so the owner is now signed out of this browser.
players-link-advice = For a fresh link that signs the owner in, run { $command } on the computer where Kibitz runs, or start Kibitz again.

## Any link that is shown for another device to open.

shared-link-label = The link
shared-link-qr-code = The link as a QR code
shared-link-local-only = Only this machine can open the link. To let other devices in, stop Kibitz and start it with { $command }
shared-link-copy = Copy
shared-link-copied = Copied
shared-link-is-copied = The link is copied.
shared-link-is-selected = The link is selected. Copy it with your device's menu.

## Making this browser forget its player.

players-forget-button = Forget me on this device
players-forget-title = Forget { $name } here?
players-forget-title-nameless = Forget you here?
players-forget-owner = Your games and lessons are kept. Only a fresh link will sign you in here again.
players-forget-keep-link = Your games and lessons are kept, and this link is your way back to them. Keep it somewhere safe first. If you lose it, ask the owner for a new link for “{ $name }”.
players-forget-nothing-to-lose = You have no games or lessons yet, so there is nothing to lose.
players-forget-yes = Forget me
players-forget-no = Stay

## Another tab has changed the player behind this page's back.

players-changed-title = The player has changed
players-changed-to-other = This page belongs to “{ $shown }”, but “{ $present }” is now playing in this browser.
players-changed-signed-out = This page belongs to “{ $shown }”, who is no longer signed in to this browser.
players-changed-unsaved = Nothing that was done here since has been saved, for anybody.
players-changed-use-link = Unless the owner has removed you, your private link brings you back. The owner can give you a new one.
players-changed-no-pin = Going back signs the owner out here. The owner has no PIN, and will need a fresh link.
players-changed-go-on = Go on as { $name }
players-changed-accept = Change to { $name }
players-changed-new-guest = Start as a new guest

## This browser was signed out from elsewhere.

players-signed-out-owner = The owner is signed out of this browser. All games and lessons are kept.
players-signed-out = The player who was here has been signed out. If that is you, ask the owner for a link.
players-signed-out-go-on = Go on as a guest

## The owner's PIN.

pin-advice = If others play at this device, choose a PIN. It brings you back after they have played.
pin-is-set = Your PIN brings you back in a browser that you have handed over.
pin-is-locked = Your PIN is locked after too many wrong tries. Changing it unlocks it.
pin-choose = Choose a PIN
pin-change = Change the PIN
pin-remove = Remove the PIN
pin-purpose = It brings you back in a browser that you have handed over to somebody else.
pin-new = A new PIN, of 4 to 12 digits
pin-save = Save the PIN
pin-saved = The PIN is saved.

## The owner hands the browser to another player, and signs in again.

owner-hand-over-title = Hand this browser over?
owner-hand-over-text = You will be signed out here, so that the next player cannot act as the owner. With a PIN you can come straight back. Without one you will need a fresh link, from { $command }.
owner-hand-over = Hand over
owner-hand-over-without-pin = Hand over without a PIN
owner-sign-in-title = Sign in as the owner
owner-sign-in-text = The owner was signed out when this browser was handed over.
owner-sign-in-pin = The owner's PIN
owner-sign-in = Sign in
owner-sign-in-locked = The PIN is locked after too many wrong tries. A fresh link unlocks it.
owner-signed-in = You are signed in as the owner.

## The owner's settings.

owner-settings = Your sign-in as the owner
owner-sign-out-others = Sign out all other browsers
owner-sign-out-others-title = Sign out all other browsers?
owner-sign-out-others-warning = Only this browser stays the owner's. Any other will need a fresh link, even if you know the PIN, and links that you have not used yet stop working. Other players stay signed in.
owner-sign-out-others-yes = Sign them out
owner-others-signed-out = All other browsers are signed out.

## The owner may take over the work of a nameless player of this browser.

owner-merge-link = Was “{ $name }” you?
owner-merge-title = Was that you?
owner-merge-text = Somebody without a nickname has played in this browser. If that was you, their games and lessons can be added to yours, for good. If not, they stay here as “{ $name }”.
owner-merge-games = Their games so far: { $count }.
owner-merge-counting = Counting their games…
owner-merge-yes = Yes, add it to mine
owner-merge-no = No, keep it apart
