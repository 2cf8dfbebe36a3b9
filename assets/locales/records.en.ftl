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
        [bad-point] this is not a point on the board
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
help-analysis = Step through a game, and try moves for either side. The engine keeps thinking for some seconds, and shows its best moves with the play that it expects. ~ marks an estimate.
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
