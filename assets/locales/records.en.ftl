### The English messages of game records and the analysis board. They stay within ASCII.

fault = { $fault ->
        [too-large] the record is larger than { $count } KiB
        [too-deep] more than { $count } variations lie within one another
        [empty] the record is empty
        [no-such-game] there is no such game: the last is number { $count }
        [cut-short] a bracket is never closed
        [unexpected] '{ $sign }' does not belong here
        [bad-size] the sides of the board must be from 3 to 20
        [bad-rules] this board cannot be played under that rule or line
        [bad-point] this is not a cell of the board
        [pass] play goes on after a pass, and passing is not supported
        [out-of-turn] this move is by the wrong side: Black opens, and the sides take turns
        [bad-setup] the stones that are set up here could not come from taking turns
        [bad-code] this code is cut short or mistyped
        [newer-code] this code is mistyped, or comes from a newer sanmoku
        [unknown-rule] the rules of caro are not supported
       *[other] { -missing }
    }
at-place = line { $line }, column { $column }: { $error }
try-board = For another board, give --board.
cannot-hold = psq cannot hold the rules of this game: use sgf
nothing-to-export = there is no such stored game on a board
exported = Saved as { $path }
step-back-first = The game is over here. Step back first.
analysis = Analysis
at-move = Move { $number } of { $total }.
in-variation = Trying moves after move { $count }.
esc-returns = Esc returns to the game.
best-for = Best for { $who }
line-value = Cell { $cell } { $score }. The line is { $moves }.
analysis-keys = Give a cell to try it. Or < and > to step, m for the game itself, t for the best moves, b for the board, p to play on, and q to quit.
help-analysis = Step through a game, and try moves for either side. The engine shows its best moves, and how it expects play to go on. ~ marks an estimate.
help-stepping = step back and forward
help-choosing = put the cursor on one of the best moves
help-analysis-command = { $command ->
        [prompt] type a cell's label, then Enter
        [confirm] try the move under the cursor
        [undo] step back
        [redo] step forward
        [play-on] play on from here against the machine
        [review] review the game for mistakes
        [export] save the game as an SGF file
        [back] return to the game itself, or else to the menu
        [quit] quit
       *[other] { -missing }
    }

## For a listener at a terminal

after-game-keys = What next? e reviews the game, n starts another, s reads your statistics, g lists your saved games, and q quits.
after-cards-keys = What next? e goes through the game turn by turn, n deals another, r plays the same deal again, s reads your statistics, g lists your saved games, and q quits.
more-keys = Also: e reviews the game so far, n starts another, s reads your statistics, and g lists your saved games.
review-keys = t tells the best move here, y plays out a forced win, m goes to your next mistake, < and > step through the moves, b reads the board, p plays on from here, and e goes back.
review-move = Move { $number } of { $total }.
replay-keys = < and > step through the turns, and e goes back.
replay-turn = Turn { $number } of { $total }.
saved-games-keys = Choose a game by its number, to continue or review it. Or e goes back.
more-saved-games = > lists the next games, and < those before.
against-machine = Against the machine
at-level = At the level { $level }
your-opponent = You play against { $level }.
spoken-results = { $name }: { $won } won, { $drawn } drawn, { $lost } lost.
card-results = Heart of Crown: { $won } won of { $games }.
