### Invitations and the lobby. $name is a player's nickname.

## The lobby.

lobby-title = Play a friend
lobby-challenges = Open challenges
lobby-empty = Nobody is waiting for a game just now.
lobby-games-to-watch = Games to watch
lobby-unnamed-host = Somebody
lobby-invite-help = Get a link and a code for a friend on another device.
lobby-code-label = Has a friend given you a code?
lobby-find-game = Find the game

## The settings of a game that waits for a second player.

lobby-you-play = You play { $side }.
lobby-chess960 = Chess960.
lobby-custom-position = From a chosen position.

## The page of the player who invites. $address is the address of the lobby.

invitation-title = Invite a friend
invitation-begins = The game begins when your friend joins.
invitation-send-or-scan = Send the link, or scan it
invitation-send = Send the link
invitation-code = Or read out the code
invitation-code-shared = Your friend types it at { $address }
invitation-code-local = It works in another browser on this machine, at { $address }
invitation-open = Or play whoever comes
invitation-post = Post an open challenge, which anybody here may accept or watch
# $lobby is a link whose text is invitation-lobby-link.
invitation-post-help = It stays in { $lobby } while you have any page of Kibitz open, and you are brought to the game when somebody accepts.
invitation-lobby-link = the lobby
invitation-cancel = Cancel the invitation

## The page of the player who is invited.

invitation-join-title = An invitation
invitation-join-heading = { $name } invites you to a game
invitation-join-heading-unnamed = Somebody invites you to a game
invitation-join = Join
invitation-watch-instead = To watch instead, just stay on this page.

## The notice about the player's own open challenges. $count is how many there are.

challenge-own = Your challenge
challenge-open = { $count ->
    [1] Your challenge is open in the lobby.
   *[other] Your challenges are open in the lobby.
}
challenge-disconnected = Your challenge is out of the lobby until the connection is back.
challenge-withdraw = Withdraw
challenge-accepted = { $name } has accepted your challenge.
challenge-accepted-unnamed = Somebody has accepted your challenge.
challenge-go-to-game = Go to the game
