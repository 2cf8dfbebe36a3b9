### The English messages. They stay within ASCII, so that they suit every terminal.

## The game

wrong-position = wrong position
wrong-input = wrong input
won-by = won by { $who ->
        [user] user
        [machine] machine
       *[other] { $who }
    }.
drawn = drawn.
turn = { $who ->
        [user] Your move.
        [machine] The machine is thinking.
       *[other] { $who } to move.
    }
player = { $who ->
        [user] you
        [machine] machine, { $level }
        [X] first player
       *[O] second player
    }
tally-against-machine = won { $won }  drawn { $drawn }  lost { $lost }
tally-of-two-people = X { $x }  O { $o }  drawn { $drawn }
moves = Moves
play-again = Press n to play again.
applies-to-next-game = That applies from the next game. Press n to start it.
too-small = Needs { $columns }x{ $rows }. Enlarge the window, or press q.
line-greeting = Press { $range } to take a cell, or q to quit.
input-ended = the input ended before the game did

## Keys

key-arrows = arrows
key-arrow = { $direction }
key-space = Space
key-other = (another key)
key-click = click
keys-to-play = { $range } or arrows+Enter
bar-play = play
bar-choose = choose
bar-change = change
bar-scroll = scroll
bar-command = { $command ->
        [new-game] new
        [toggle-keys] numbers
       *[other] { $command }
    }

## The menu

menu = Menu
menu-item = { $item ->
        [level] Level
        [opener] Who opens
        [opponent] Opponent
        [marks] Marks
        [keys] Cell keys
        [new-game] New game
       *[quit] Quit
    }
choice = { $choice ->
        [um] U and M
        [xo] X and O
       *[other] { $choice }
    }
about-level = { $choice ->
        [naive] Takes the first free cell.
        [easy] Never blocks on purpose. A small child can beat it.
        [medium] Always completes or blocks a line, but can be forked.
        [hard] Errs rarely. Be ready when it does.
       *[master] Never loses, and sets traps.
    }
about-opener = { $choice ->
        [user] You move first.
        [machine] The machine moves first.
       *[alternate] The first move changes sides each game.
    }
about-opponent = { $choice ->
        [machine] Play against the machine.
       *[person] Two people at one keyboard, X first.
    }
about-marks = { $choice ->
        [um] You are U and the machine is M.
       *[xo] Whoever opens is X.
    }
about-keys = { $choice ->
        [index] 0 to 8, from the top left.
        [phone] 1 to 9, from the top left.
       *[numpad] As on a numeric keypad, with 7 at the top left.
    }
about-new-game = Start a game with these settings.
about-quit = Leave sanmoku.

## Help

help = Help
help-rules = Take turns to mark a free cell. Three of your marks in a row, column or diagonal win.
help-cell = take the cell with that number
help-move = move the cursor
help-click = take the cell under the pointer
help-command = { $command ->
        [confirm] take the cell under the cursor
        [new-game] start a new game
        [toggle-keys] show or hide the cell numbers
        [menu] level, who opens, opponent and more
        [help] this page
       *[quit] quit
    }
help-repaint = repaint the screen
more = more
