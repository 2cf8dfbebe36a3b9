### The English messages for playing with other people. They stay within ASCII.

friend = Friend
friend-results = With a friend elsewhere: { $won } won, { $drawn } drawn, { $lost } lost.
with-friends = you, from afar
person = Player { $count }
card-waiting = their move
match = First to { $count }
match-won = { $who } wins the match!
match-score = { $first } { $won } - { $lost } { $second }
row = { $row ->
        [here] Play at this keyboard
        [host] Host a game on the network
        [write] Start a game by message
        [join] Join, or open a code
        [first-name] Your name
        [second-name] Second name
        [match] Match
        [warned] Warnings
       *[other] { -missing }
    }
about-row = { $row ->
        [here] Two people, who take turns to open. The board is { $board }; the Play page has others.
        [host] Wait for a friend on another computer, and get the command to give them. The board is { $board }.
        [write] After each move you get a short code to send in any chat. The board is { $board }.
        [join] Type or paste what your friend gave you.
        [first-name] Shown on your card, and to a friend on the network.
        [second-name] The other person at this keyboard.
        [match] At one keyboard, play until somebody has this many wins.
        [warned] Choose one of you, such as a child, for the coach to warn of threats.
       *[other] { -missing }
    }
both = both
about-name-field = Up to 12 letters. Leave it empty for none.
about-join-field = An invitation is ADDRESS:PORT/SECRET. A code begins with SM.
bad-invitation = { $part ->
        [address] wrong input: an invitation is ADDRESS:PORT/SECRET
        [secret] wrong input: the secret has 20 digits
       *[other] { -missing }
    }
waiting-for-guest = Waiting for your friend...
give-command = Give them this command:
needs-network = You need a shared network, a VPN or a forwarded port. Whoever has the command can join.
calling = Calling { $address }...
connected = Connected with { $who }.
status = { $status ->
        [waiting] Waiting for your friend to come back.
        [lost] The connection is lost. Waiting for it to come back.
        [left] Your friend has left. They can come back with sanmoku resume.
       *[other] { -missing }
    }
failure = { $failure ->
        [cannot-listen] cannot listen on { $cause }
        [cannot-reach] cannot reach the host ({ $cause })
        [wrong-secret] the host does not accept this secret
        [version] the host speaks version { $cause } of the protocol, and this sanmoku another: update the older one
        [not-sanmoku] what answers at that address is not sanmoku
        [replaced] another window has joined in your place
        [illegal] your friend's program broke the rules, so the connection is closed
       *[other] { -missing }
    }
friends-move = It is your friend's move.
not-connected = Your friend is not connected yet.
no-coach-with-friend = The coach can help once the game is over.
finish-first = Finish this game first, or press { KEY("!") } to resign.
asked = { $ask ->
        [undo] Your friend asks to take back a move. Agree? y or n
        [draw] Your friend offers a draw. Accept? y or n
        [rematch] Your friend wants a rematch. { $key } starts the new game.
       *[other] { -missing }
    }
asking = { $ask ->
        [undo] You have asked to take back a move.
        [draw] You have offered a draw.
        [rematch] You have asked for a rematch.
       *[other] { -missing }
    }
declined = Your friend says no.
result-unheard = Your friend has not seen this yet. Wait, or tell them later with sanmoku resume.
network-keys = Type a cell, { $range }, and Enter. Or u to ask for an undo, = to offer a draw, ! to resign, n for a rematch, b for the board, q to quit.
send-code = Send your friend this code. They open it with: sanmoku open CODE
how-to-copy = { $key } copies it. Or select it with the mouse.
paste-reply = When the reply comes, paste it here.
open-reply = Enter opens your friend's reply.
awaited = { $awaited ->
        [user] your move
        [friend] their move
        [delivery] not told
        [rematch] rematch?
        [next-game] next game
       *[other] { -missing }
    }
awaiting-code = Enter takes your friend's code. { KEY("w") } shows yours.
last-move = { $who } played { $cell }.
copied = Copied, if your terminal allows that. If not, select it with the mouse.
stale-code = That code is an old one. This is the game as it stands.
own-code = This seems to be a code of your own. If so, quit: here you have your friend's side.
own-code-as-reply = That is your own code. Paste the one that your friend sends back.
rewritten-code = This code rewrites the past: from move { $count } it differs from your stored game, which is kept too.
