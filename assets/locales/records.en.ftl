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
        [out-of-turn] this move is by the wrong side: Black opens, and the sides take turns
        [bad-setup] these stones cannot be set up on this board
        [bad-code] this code is cut short or mistyped
        [newer-code] this code is mistyped, or comes from a newer sanmoku
        [unknown-rule] the rules of caro are not supported
        [too-many-nodes] the game has more than { $count } nodes
        [too-long] one line has more than { $count } nodes
        [encoding] this text is not valid { $sign }. Name its encoding, as in --encoding shift_jis, gbk or windows-1252
        [no-square] { $count } cells make no square board. Give --board
       *[other] { -missing }
    }
at-place = line { $line }, column { $column }: { $error }
try-board = For another board, give --board.
other-board = this record is of { $board }: give its --board and --rule
cannot-hold = { $what ->
        [rules] { $format } cannot hold the rules of this game: use sgf
        [position] { $format } holds only moves in turn from the empty board, and no set-up or pass: use sgf
       *[other] { -missing }
    }
nothing-to-export = there is no such stored game on a board
exported = Saved as { $path }
step-back-first = The game is over here. Step back first.
analysis = Analysis
at-move = Move { $number } of { $total }.
in-variation = Trying moves after move { $count }.
move-of-variation = Move { $count }, in a variation.
at-fork = { $count ->
        [one] A variation begins here: down chooses it.
       *[other] There are { $count } variations: up and down choose.
    }
esc-returns = Esc returns to the main line.
best-for = Best for { $who }
line-value = Cell { $cell } { $score }. The line is { $moves }.
rule-guessed = rule guessed
other-format = { $format ->
        [renlib] this is a RenLib library, which is not read
        [xml] this is XML, such as a RIF database, which is not read
        [link] this link has no moves in it, and sanmoku fetches nothing
        [unknown] this is no record of a game
       *[other] { -missing }
    }. These are read: SGF, PSQ, playok's text or a link with its moves, moves such as h8 i9, a position such as x...o...., and a friend's code
loss = { $loss ->
        [other-games] the file has other games, which --game N gives
        [variations] { $format } cannot hold the variations
        [comments] { $format } cannot hold the comments
        [marks] { $format } cannot hold the labels and marks
        [names] { $format } cannot hold the players' names
        [result] { $format } cannot hold the result
        [board] { $format } cannot hold the board: read it with --board
        [rule] { $format } cannot hold the rule: read it with --rule
        [guess] the record names no rule, so the one in this code is a guess: --rule sets it
        [swap2] { $format } cannot hold the choices of Swap2
        [set-up] { $format } cannot hold a set-up: its stones are written as moves
        [foul] { $format } cannot hold the forbidden last move
        [other-properties] { $format } cannot hold the other properties, such as the date
        [control-characters] characters that could steer a terminal are left out
       *[other] { -missing }
    }
guessed-rule = The record names no rule that is known here. This one is a guess, and --rule sets another.
has-variations = { $count ->
        [one] The record has 1 more move, in a variation.
       *[other] The record has { $count } more moves, in variations.
    }
variations-here = Variations here: { $moves }.
variations = Variations
markup-here = Marked: { $marks }.
shape = { $shape ->
        [triangle] triangle
        [square] square
        [circle] circle
        [cross] cross
       *[other] { -missing }
    }
step = { $step ->
        [pass] pass
        [set-up] set-up
        [note] note
       *[other] { -missing }
    }
passes = { $who } passes.
bad-line = This line breaks the rules: { $error }.
ends-in-foul = Black has played a forbidden point: { $foul }.
solving = Solving, for up to { $count } seconds.
unsolved = Nothing was proved in { $count } seconds.
notice = { $notice ->
        [no-variation] There is no other variation here. Play a move to begin one.
        [is-main-line] This is the main line.
        [cannot-add] This line cannot go on. Step back first.
        [cannot-promote] This line breaks the rules, and cannot be the main line.
        [no-move-to-delete] Step to the move that you want to delete.
        [review-is-not-done] The review is not done yet.
        [review-kept] The review is now in the record, as comments and variations.
       *[other] { -missing }
    }
again-to-delete-moves = { $count ->
        [0] Press { KEY("x") } again to delete this step.
        [one] Press { KEY("x") } again to delete this move.
       *[other] Press { KEY("x") } again to delete { $count } moves, from this one on.
    }
not-saved = not saved
comment = Comment
writing-comment = Enter or Esc ends the comment, and keeps it.
ask-comment = Type a line to add to the comment, then Enter.
setting-up = Setting up
about-set-up = Pick a free cell to fill it, and a taken one to empty it.
placing = You place { $who }.
will-move = { $who } is to move.
set-up-keys = c changes the colour, t the side to move, x clears the board, b reads it, and s ends the set-up.
save-record = Save the record
has-changes = This record has changes that are not saved.
where-to-save = Where shall it go?
save-answer = { $answer ->
        [copy] Save as a new file
        [overwrite] Overwrite { $file }
        [discard] Leave without saving
       *[other] { -missing }
    }
leave-question = e: Go back
record-keys = Also: v goes to another variation, ^ makes it the main line, x deletes a move, c adds a comment, s sets a position up, = solves it, e reviews the game, and w saves.
analysis-keys = Give a cell to try it. Or < and > to step, m for the game itself, t for the best moves, b for the board, p to play on, and q to quit.
help-analysis = Step through a game, and play for either side to add a variation. The engine shows its best moves, and how it expects play to go on. ~ marks an estimate. In the list, + marks a move with others beside it, and " one with a comment.
help-stepping = step back and forward
help-choosing = choose among the variations here, or else the best moves
help-analysis-command = { $command ->
        [prompt] type a cell's label, then Enter
        [confirm] take the cell under the cursor
        [undo] step back
        [redo] step forward
        [play-on] play on from here against the machine
        [review] review the game for mistakes
        [back] return to the main line, or else leave
        [quit] quit
        [variation] go to the variation beside this one
        [promote] make this line the main line
        [delete] delete this move and all after it
        [comment] write a comment on this position
        [set-up] set a position up
        [solve] prove who wins from here
        [save] save the record as an SGF file
        [colour] change whose stones you place
        [mover] change whose turn it is
        [clear-board] clear the board
        [done] end the set-up
       *[other] { -missing }
    }

## For a listener at a terminal

after-game-keys = What next? e reviews the game, n starts another, s reads your statistics, g lists your saved games, and q quits.
after-cards-keys = What next? e reviews the game, n deals another, r plays the same deal again, s reads your statistics, g lists your saved games, and q quits.
more-keys = Also: e reviews the game so far, n starts another, s reads your statistics, and g lists your saved games.
review-keys = t tells the best move here, y plays out a forced win, m goes to your next mistake, < and > step through the moves, b reads the board, p plays on from here, w keeps the review in the game's record, and e goes back.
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
