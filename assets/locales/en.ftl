### The English messages. They stay within ASCII, so that they suit every terminal.
### `-missing` is defined nowhere, so that a value without words of its own fails a test.

## The game

wrong-position = wrong position
wrong-input = wrong input
wrong-board = wrong position: that board is not open to play
cell-is-taken = Cell { $cell } is taken.
cells-are = The cells are { $range }. Press { KEY("?") } for the keys.
see-the-keys = Press { KEY("?") } for the keys.
enter-plays-again = Enter plays again.
machine-is-thinking = Wait a moment: the machine is still thinking.
prompt = Cell ({ $range }):
letter-or-command = { $letter }_   Now a row number, or { $letter } again: { $command }.
short-letter-or-command = { $letter }_  row, or { $letter }: { $command }
nobody-can-win = Nobody can win. Press { $key } to call it a draw.
label-greeting = Type a cell, { $range }, and Enter. Type q to quit.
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
        [user] You
        [machine] Machine
        [X] Player X
        [O] Player O
       *[other] { $who }
    }
black = Black
white = White
card-thinking = thinking
card-winner = winner
games-won = { $count } won
games-drawn = { $count } drawn
moves-heading = { $who ->
        [user] You
        [machine] Machine
       *[other] { $who }
    }
won-faultlessly = In { $count } moves, without a mistake.
well-played = Well played!
try-next-level = A winning run! Press { KEY("+") } to play { $level }.
won-after = It took { $count } moves.
drawn-faultlessly = Not one mistake.
even-game = An even game.
play-again = Press { KEY("n") } to play again.
see-why-lost = Press { KEY("e") } to see why.
game-kept = Your unfinished game is under Games in the menu.
greet-unfinished = You left a game unfinished ({ $game }). It is under Games in the menu.
greet-lessons = Want to win more? Press Esc for easier levels and short lessons.
greet-streak = Keep your streak! Today's puzzle makes { $count } in a row: Esc, Tab, Enter.
numbered-level = level { $count }
farewell = The game is kept. To go on with it: sanmoku resume
game-is-over = The game is over. Press { KEY("e") } to review it.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
comma = {", "}
too-small = Needs { $columns }x{ $rows }. Enlarge the window, or press { KEY("q") }.
line-greeting = Press { $range } to take a cell, or q to quit.
input-ended = the input ended before the game did

## Larger boards

custom-board = { $size }, line { $line }{ $misere ->
        [1] , misere
        [0] {""}
       *[other] { -missing }
    }
grid-rules = { $count } in a row wins.
misere-rules = { $count } in a row loses.
ultimate-rules = Win three small boards in a row. The cell that you take sends them to the board in the same place. If that board is finished, they may play anywhere.
sends = { $board ->
        [any] This cell lets them play anywhere.
       *[other] This cell sends them to board { $board }.
    }
open-boards = { $count ->
        [1] Play in board { $boards }.
       *[other] Play in any of boards { $boards }.
    }
ruled-board = { $rule ->
        [standard] Standard
        [renju] Renju
       *[other] { -missing }
    } { $size }
foul = { $foul ->
        [overline] six or more in a row
        [double-four] two fours at once
        [double-three] two open threes at once
       *[other] { -missing }
    }
forbidden = wrong position: Black may not make { $foul }
forbidden-points = Forbidden to Black: { $cells }.
first-seat = First player
second-seat = Second player
swap-place = { $who ->
        [user] Swap2: place
        [machine] Swap2: place
       *[other] { $who }: place
    } stone { $number } of { $total }, for { $colour }. The other side picks a colour, so keep it even.
swap-choose = { $who ->
        [user] Swap2: pick
        [machine] Swap2: pick
       *[other] { $who }: pick
    } a colour. White moves next.
swap-choice = { $choice ->
        [black] Black
        [white] White
        [two-more] Add two
       *[other] { -missing }
    }
swap-settled = The colours are chosen: you have { $colour }.
swap-settled-for-two = Whoever placed the first stones has { $colour }.
stone-placed = { $colour } stone on { $cell }.
coach-waits-for-colours = The coach can help once the colours are chosen.
nothing-to-resign = The game has not begun.
ask-resign = { $who ->
        [user] Resign
        [machine] Resign
       *[other] { $who }, resign
    }? y or n
ask-draw = { $who } offers a draw. Accept? y or n
resigned = { $who ->
        [user] You
        [machine] The machine
       *[other] { $who }
    } resigned.
out-of-time = { $who ->
        [user] You
        [machine] The machine
       *[other] { $who }
    } ran out of time.
agreed-draw = By agreement.
time-left = { $who ->
        [user] You have
        [machine] The machine has
       *[other] { $who } has
    } { $time }.

## Keys

key-arrows = arrows
key-arrow = { $direction }
key-space = Space
key-other = (another key)
key-click = click
bar-play = play
bar-choose = move
bar-scroll = scroll
bar-step = step
bar-pick = choose
bar-done = done
bar-their-code = their code
bar-menu = menu
bar-command = { $command ->
        [new-game] new
        [territories] territories
        [next-mistake] mistakes
        [undo] undo
        [redo] redo
        [tip] tip
        [values] values
        [review] review
        [answer] better
        [finish] finish
        [skip] skip
        [piles] piles
        [retry] retry
        [delete] delete
        [help] help
        [back] back
        [quit] quit
        [menu] more games
        [prompt] type
        [play-again] play again
        [start] start
        [continue] continue
        [next-task] next
        [next-page] next page
        [draw] draw
        [toggle-keys] numbers
        [confirm] play
        [why] why
        [next-level] next level
        [resign] resign
        [accept] yes
        [decline] no
        [analyse] analyse
        [play-on] play on
        [export] export
        [copy] copy
        [erase] erase
        [several] all
        [other-list] market
        [log] log
        [redeal] same deal
        [clear] clear
        [another-run] another run
        [variation] variation
        [promote] make main
        [comment] comment
        [set-up] set up
        [solve] solve
        [save] save
        [keep] keep
        [colour] colour
        [mover] turn
        [done] done
        [clear-board] clear
        [turns] turns
       *[other] { -missing }
    }

## The menu

menu = Menu
welcome = New to Heart of Crown?
guided-game = Guided game
just-play = Just play
tab = { $tab ->
        [play] Play
        [games] Games
        [progress] Progress
        [settings] Settings
        [learn] Learn
        [friends] Friends
       *[other] { -missing }
    }
family = { $family ->
        [classic] Tic-tac-toe
        [misere] Misere
        [four] Four in a row
        [ultimate] Ultimate
        [gomoku] Gomoku
        [any-size] Any size
        [crown] Heart of Crown
       *[other] { -missing }
    }
game-option = { $option ->
        [size] Board
        [width] Width
        [height] Height
        [line] In a row
        [misere] Misere
        [opponent] Against
        [level] Level
        [opener] Who opens
        [guided] Guide
        [crown-level] Level
        [players] Players
        [set] Cards
        [rule] Rule
        [swap2] Swap2
        [clock] Clock
        [style] Style
        [people] People
        [seat] Your seat
        [own-cards] Own cards
        [rares] Rare cards
        [chosen-hands] Pick hands
       *[other] { -missing }
    }
setting = { $setting ->
        [level] Level
        [marks] Marks
        [keys] Cell keys
        [delay] Pause
        [theme] Theme
        [lang] Language
        [ascii] ASCII
        [motion] Motion
        [warn] Warnings
        [bell] Bell
        [large-level] Level on large boards
        [gomoku-level] Level in gomoku
        [ultimate-level] Level in Ultimate
       *[other] { -missing }
    }
start = Start
options = options
gallery-status = Enter starts this game, and the right arrow goes to its options.
options-status = Left and right change an option, and Enter starts the game.
settings-status = Left and right change a setting, which is remembered.
menu-status = Esc goes back to your game.
short-menu-status = Tab turns the page.
choice = { $choice ->
        [um] U and M
        [xo] X and O
        [classic] 3x3
        [grid-4x4] 4x4, line 4
        [grid-5x5] 5x5, line 4
        [grid-6x5] 6x5, line 4
        [grid-9x9] 9x9, line 5
        [en] English
        [ja] Japanese
        [naive] naive
        [easy] easy
        [medium] medium
        [hard] hard
        [master] master
        [index] index
        [phone] phone
        [numpad] numpad
        [auto] auto
        [misere] misere
        [gomoku] gomoku
        [ultimate] ultimate
        [on] on
        [off] off
        [user] you
        [machine] machine
        [person] a friend
        [alternate] take turns
        [freestyle] freestyle
        [standard] standard
        [renju] renju
        [network] network
        [message] by message
        [plain] plain
        [rush] rush
        [engine] engine
        [attack] attack
        [mixed] mixed
        [by-lot] by lot
        [choose] choose...
       *[other] { -missing }
    }
theme-name = { $name }
about-level = { $choice ->
        [naive] Takes the first free cell.
        [easy] Never blocks on purpose. A small child can beat it.
        [medium] Always blocks, but falls for a fork.
        [hard] Hardly ever slips. Be ready when it does.
        [master] Never loses, and sets traps.
       *[other] { -missing }
    }
about-level-elsewhere = { $choice ->
        [naive] Takes the first free cell.
        [easy] Plays carelessly, and overlooks threats.
        [medium] Sees the next move, but makes no plans.
        [hard] Looks a few moves ahead.
        [master] Thinks as deeply as it can.
       *[other] { -missing }
    }
about-auto = Follows your results, so that you win about half. Next: { $level }.
about-rung = { $manner ->
        [careless] Overlooks a lot. A child can beat it.
        [overlooks] Plays sensibly, but overlooks things.
        [compares] Compares a few moves before it plays.
        [reads] Reads far ahead, and seldom slips.
       *[other] { -missing }
    }
about-opener = { $choice ->
        [user] You move first.
        [machine] The machine moves first.
        [alternate] The first move changes sides each game.
       *[other] { -missing }
    }
about-opponent = { $choice ->
        [machine] Play against the machine.
        [person] Two people at one keyboard. Names and matches are on the Friends page.
        [network] Host a game for a friend on another computer.
        [message] Send each other a short code after every move.
       *[other] { -missing }
    }
about-board = { $choice ->
        [grid-9x9] Five in a row: a short gomoku.
        [gomoku] Five in a row on 15x15. A game for life.
        [ultimate] Nine boards in one. Your cell picks the opponent's board.
        [classic] Three in a row. Easy to learn, and you can learn never to lose.
        [misere] Upside down: whoever makes three in a row loses.
        [grid-4x4] A draw, if nobody slips.
        [grid-5x5] One more than usual, with room for traps.
        [grid-6x5] The first player can force a win. Can you?
       *[other] { -missing }
    }
about-any-size = Make a board of your own, up to 20x20.
about-rule = { $choice ->
        [freestyle] Five or more in a row wins.
        [standard] Exactly five in a row wins. Six wins nothing.
        [renju] Five wins. Black may not make two threes, two fours, or six in a row.
       *[other] { -missing }
    }
about-swap2 = One side places three stones, and the other picks a colour.
about-clock = Minutes for the game, and seconds added for each move.
about-motion = Marks draw themselves in, and a winning line lights up.
about-warn = The coach warns you of threats. Such a game counts as helped.
about-bell = It rings when a friend joins your game, or moves after a long wait.
about-marks = { $choice ->
        [um] You are U and the machine is M.
        [xo] Whoever opens is X.
       *[other] { -missing }
    }
about-keys = { $choice ->
        [index] 0 to 8, from the top left.
        [phone] 1 to 9, from the top left.
        [numpad] As on a numeric keypad, with 7 at the top left.
       *[other] { -missing }
    }
about-pause = How long the machine waits before it answers.
about-theme = { $name ->
        [terminal] Your terminal's own colours.
        [night] Soft colours on deep blue.
        [paper] Indigo and vermilion on paper.
        [colour-blind] Never red against green.
        [light] Clear inks on white.
       *[other] A theme of your own.
    }
about-language = Auto follows the language of your system.
about-crown-level = { $choice ->
        [easy] The bots buy only territories and succession cards.
        [medium] The bots use every card, by quick rules.
        [hard] The bots look ahead.
       *[other] { -missing }
    }
about-style = { $choice ->
        [plain] The bots play as their level does.
        [rush] They back a princess early and race for points.
        [engine] They buy actions and build long chains.
        [attack] They buy every attack that they can use.
        [mixed] One builds chains, the next attacks, and the third races.
       *[other] { -missing }
    }
about-players = You, and bots in the other seats.
about-people = How many share this keyboard. A curtain hides each hand from the others.
about-seat = The first seat has the first turn, and wins more often.
about-set = Which ten kinds of card come to the market. First Play has the simplest.
about-own-cards = Name up to ten kinds yourself. The rest are drawn.
about-rares = The official variant for two players leaves out the Imperial Capital and Crown.
about-chosen-hands = An official variant: each picks an opening hand, and the most Apprentice Maids go first.
about-guided = Six short turns that teach the whole game by playing it.
about-skip-guide = Go straight to the table. The guided game stays in the menu, and { KEY("?") } has the rules.
about-crown = A deck-building card game against bots. Chain your cards, back a princess, and crown her.
milliseconds = { $count } ms

## Help

help = Help
help-rules = Take turns to mark a free cell. Three in a row wins: across, down or diagonally. A fork is two ways to win at once, and only one can be blocked.
help-cell = take the cell with that number
help-label = take the cell with that label
help-ultimate-digits = take a cell of the open board; or pick a board first
help-move = move the cursor
help-click = take the cell under the pointer
help-command = { $command ->
        [confirm] take the cell under the cursor
        [prompt] type a cell's label, then Enter
        [undo] take your last move back
        [redo] put it down again
        [tip] show the best move, and why
        [values] show whether each cell wins, draws or loses
        [review] see where the game was won and lost
        [new-game] start a new game
        [toggle-keys] show or hide the numbers on cells and stones
        [quit] quit
        [play-again] play again
        [menu] more games, lessons, saved games and settings
        [draw] offer a person a draw, or end a game that nobody can win
        [next-level] play again, one level up
        [resign] resign
        [accept] yes
        [decline] no
        [export] show and copy the game's code, for play by message
        [copy] copy the command
       *[other] { -missing }
    }
help-review = The review opens where the game turned, and numbers on the board what the move allowed. ?! marks an inaccuracy, ? a mistake, ?? a blunder, x a missed win, and ! the only good move.
help-step = step back and forward
help-menu = The menu has pages for the games to play, lessons and puzzles, playing with friends, your stored games, your progress and the settings. A star marks a win without help. In the calendar it marks a puzzle solved at the first try, and a disc one that took longer.
help-menu-move = up and down choose a row; left and right change a value
help-menu-click = show a game; click it again to open it
help-menu-command = { $command ->
        [start] start the game, lesson or puzzle
        [confirm] open the row, or change its value
        [continue] go on with the game
        [review] review the game
        [delete] delete the unfinished game
        [next-page] the next page
        [previous-page] the page before
        [back] go back
        [quit] quit
        [analyse] open the game in the analysis board
        [export] save the game as an SGF file
        [clear] take out every chosen card
        [copy] copy the picture of that day's puzzle
       *[other] { -missing }
    }
help-review-command = { $command ->
        [next-mistake] go to your next mistake
        [answer] show the best move, and why
        [retry] play on from before this move
        [new-game] start a new game
        [back] leave the review
        [quit] quit
        [why] play the forced win out on the board; the arrows step through it
        [keep] keep the review in the game's record
       *[other] { -missing }
    }
more = more
esc-goes-back = Esc goes back.

## The coach

coach = Coach
line = { $index ->
        [0] top row
        [1] middle row
        [2] bottom row
        [3] left column
        [4] middle column
        [5] right column
       *[other] diagonal
    }
completes-line = Cell { $cell } completes the { $line } and wins.
blocks-line = Cell { $cell } blocks their { $line }.
makes-fork = Cell { $cell } makes a fork: two ways to win, at { $a } and { $b }.
stops-fork = Cell { $cell } spoils their fork: { $other } would have given them two ways to win.
takes-fork-cell = Take { $cell } before they do: it would give them two ways to win.
forces-reply = Cell { $cell } makes two in a row, so they must block at { $other }.
averts-fork = Cell { $cell } makes two in a row. They must block at { $other }, and have no time to fork.
centre = Cell { $cell } is the centre, where four lines cross.
opposite-corner = Cell { $cell } takes the corner across from their { $other }.
corner = Cell { $cell } is a corner, where three lines meet.
side = Cell { $cell } is only a side, but nothing does better here.
second-threat = They have two ways to win, at { $cell } and { $other }, and only one can be blocked.
block-and-fork = Cell { $cell } blocks, and makes a fork too: two ways to win, at { $a } and { $b }.
safe-cells = Cell { $cell } is safe. It leaves you { $own } safe { $own ->
        [1] cell
       *[other] cells
    }, and them { $theirs }.
danger = { $danger ->
        [line] Careful! They can win at { $cell }.
        [fork] Careful! { $cell } would give them two ways to win.
        [traps] Careful! { $count ->
            [1] Only one cell is safe.
            [2] Only two cells are safe.
            [3] Only three cells are safe.
            [4] Only four cells are safe.
           *[other] Not every cell is safe.
        }
       *[other] { -missing }
    }
maxim = { $maxim ->
        [win] If you can win right now, do it.
        [block] If they can win next move, block them.
        [fork] Make two ways to win at once. They can block only one.
        [opposite-corners] Between two opposite corners, take a side.
        [stop-fork] Take the cell where they could fork, or keep them busy blocking you.
        [answer-centre] Answer the centre with a corner.
        [answer-corner] Answer a corner with the centre.
        [answer-side] After a side, the centre is always safe.
        [best-cell] When nothing is urgent, take the centre, or else a corner.
        [forcing-moves] Make a threat of your own. While they block, you keep the lead.
        [look-ahead] Before you move, ask what they would do next.
        [count-safe-cells] Count your safe cells. Whoever runs out first loses.
        [mind-the-send] Before you move, look at the board that you are sending them to.
        [open-four] A four with both ends open cannot be stopped.
        [stop-open-three] Block an open three at once, unless you have a four to play.
        [double-threat] Look for the cell where two of your lines cross.
        [chain-of-fours] Each four forces a reply. Chain them until one makes two threats.
       *[other] { -missing }
    }
remember = Remember: { $maxim }
reason = { $cell } { $reason ->
        [completes-line] completes a line and wins.
        [blocks-line] blocks their { $line ->
            [5] four
           *[other] line
        }.
        [open-four] makes an open { $line ->
            [5] four
           *[other] run
        }: it threatens to win at two cells.
        [double-threat] makes a double threat: one move cannot stop both.
        [four] { $line ->
            [5] makes a four
           *[other] threatens to complete a line
        }, which forces a reply.
        [stops-open-three] stops their open { $line ->
            [5] three
           *[other] run
        }.
        [stops-double-threat] gets there first: it would give them two threats at once.
        [open-three] makes an open { $line ->
            [5] three, which threatens an open four.
           *[other] run, which threatens to become unstoppable.
        }
        [avoids-line] makes no line, and the game is drawn.
        [loses-by-line] completes a line and loses, as every cell does.
        [wins-game] wins a third board in a row, and the game.
        [draws-game] closes the last board, and the game is drawn.
        [unblockable-four] makes a four that Black is forbidden to block.
       *[other] { -missing }
    }
short-reason = { $reason ->
        [open-four] open four
        [double-threat] double threat
        [open-three] open three
        [stops-open-three] stops an open three
        [stops-double-threat] stops a double threat
        [loses-by-line] completes a line
        [wins-game] wins the game
        [draws-game] ends the game
        [wins-board] wins a board
        [blocks-board] blocks a board
        [frees-opponent] gives a free move
        [quiet] {""}
        [avoids-line] {""}
        [sends-opponent] {""}
        [completes-line] completes a line
        [blocks-line] blocks a line
        [makes-fork] makes a fork
        [stops-fork] stops a fork
        [forces-reply] forces a reply
        [opposite-corner] opposite corner
        [four] four
        [centre] centre
        [corner] corner
        [side] side
        [unblockable-four] unblockable four
       *[other] { -missing }
    }
outlook = { $value ->
        [win] You can win from here.
        [draw] If nobody slips, it is a draw.
        [loss] You need them to slip now.
       *[other] { -missing }
    }
value = { $value ->
        [win] wins
        [draw] draws
        [loss] loses
       *[other] { -missing }
    }
cell-result = { $value ->
        [win] win
        [draw] draw
        [loss] loss
       *[other] { -missing }
    }
in-plies = in { $plies }
score = { $value ->
        [win] wins
        [draw] draws
        [loss] loses
       *[other] { -missing }
    } in { $plies }
score-in-moves = { $plies ->
        [1] { value } at once
       *[other] { value } in { $plies } moves
    }
gives-chances = gives you about { $count }%
estimated = is estimated at { $count }%
unknown = has no known value
estimated-outlook = Your chances are about { $count }%.
estimates-legend = ~ is the coach's guess at your chances.
tenths-legend = A digit is the coach's guess at your chances, out of ten.
coach-is-thinking = The coach is thinking...
nothing-known = The coach had no time to look.
chances-about = chances { $count }%
cell-value = Cell { $cell } { $score }.
values-legend = How the game ends after each cell, if nobody slips.
signs-legend = + wins, = draws, - loses; a number says in how many moves.

## The review

review-title = Move { $number } of { $total }
verdict = { $who ->
        [user] You
        [machine] The machine
       *[other] { $who }
    } took { $cell }{ $thrown ->
        [win] , which threw away a win.
        [draw] , which threw away a draw.
        [losing] , which loses, though there was a win.
        [missed-win] , and could have won right away.
        [missed-block] , and missed a block.
        [missed-win-and-lost] , which loses, and could have won right away.
        [nothing] .
       *[other] { -missing }
    }
chances = { $who ->
        [user] Your chances
       *[other] { $who }'s chances
    }
again-to-delete = Press the same key again to delete this game for good.
nothing-to-review = There are no moves to review yet.
no-mistakes = The coach found no mistake.
no-win-to-show = The coach sees no sure win to show here.
playback-title = How it goes: move { $number } of { $total }
playback-step = { $who ->
        [user] You take
        [machine] The machine takes
       *[other] { $who } takes
    } { $cell }{ $reason ->
        [completes-line] , and the line is complete.
        [wins-game] , and the game is won.
        [loses-by-line] , and cannot avoid a line.
        [blocks-line] {" "}to block.
        [second-threat] , but can block only one threat.
        [makes-fork] : a fork, with two ways to win.
        [open-four] : two ways to win.
        [double-threat] : two threats at once.
        [forces-reply] : two in a row, which must be blocked.
        [four] : a threat, which must be blocked.
        [open-three] : an open three.
        [wins-board] , and with it a board.
        [unblockable-four] : a four that Black may not block.
        [block-and-fork] : a block that makes two threats at once.
       *[other] .
    }

## Analysis

position-value = { $who } to move { $score }.
at-line = line { $line }: { $error }
line-too-long = the line is longer than { $limit } characters
unknown-sign = '{ $sign }' is not a cell: write x, o, or . for an empty one
unknown-encoding = the text is not in UTF-8 or UTF-16: save it as UTF-8
cell-count = a position has { $wanted } cells, and this has { $count }: write . for an empty one
field-count = a position has { $wanted } cells, and the separators here make { $count } fields, counting the blank ones
uneven-rows = the rows are not { $count } cells each
mark-counts = wrong counts: { $x } x and { $o } o, but x moves first and so has as many as o or one more
play-after-win = play went on after { $who } had won
not-a-cell = '{ $sign }' is not a move: the cells are { $range }
move-taken = move { $number } is illegal: cell { $cell } is taken
move-forbidden = move { $number } is illegal: on { $cell } Black makes { $foul }
move-in-wrong-board = move { $number } is illegal: { $cell } is not in a board that is open to play
solving = Solving for { $count } s. Ctrl-C stops.
solved-move = Play { $cell }.
solved-in = ({ $nodes } nodes, { $seconds } s)
more-moves = The other { $count } moves are listed by --all.
move-too-late = move { $number } comes after the end of the game

## Sentences for screen readers

describe-keys = Press { $range } to take a cell. The top row is { $first }. Press b for the board, t for a tip, v for every cell's value, u to undo, r to redo, ! to resign, and q to quit.
describe-move = { $who ->
        [user] You take
        [machine] Machine takes
       *[other] { $who } takes
    } { $cell }{ $place ->
        [none] .
       *[other] , { $place }.
    }
place = { $index ->
        [0] the top left corner
        [1] the top side
        [2] the top right corner
        [3] the left side
        [4] the centre
        [5] the right side
        [6] the bottom left corner
        [7] the bottom side
        [8] the bottom right corner
       *[other] { -missing }
    }
describe-row = { $row ->
        [0] Top
        [1] Middle
        [2] Bottom
       *[other] { -missing }
    } row: { $cells }.
describe-cell = { $cell } is { $who ->
        [free] free
        [user] yours
        [machine] the machine's
       *[other] { $who }
    }
describe-labels = Type a cell, { $range }, and Enter. { $layout ->
        [ultimate] The first digit is the board, and the second is the cell in it. The top row
        [stones] The bottom row
       *[other] The top row
    } begins { $first }. Type b for the board, t for a tip, v for the cells' values, u to undo, r to redo, ! to resign, and q to quit.
describe-side = { $who ->
        [user] You hold
        [machine] The machine holds
       *[other] { $who } holds
    } { $count ->
        [0] no cell in play
       *[other] { $cells }
    }.
describe-closed-board = Board { $board } is { $who ->
        [nobody] drawn
        [user] won by you
        [machine] won by the machine
       *[other] won by { $who }
    }.
describe-line = The line is { $cells }.
describe-undo = The move is taken back.
describe-wrong-position = wrong position: that cell is taken.
describe-wrong-board = wrong position: that board is not open to play.
describe-wrong-input = wrong input: press the question mark to hear the keys.

## Stored games

unfinished = To continue
history = Finished
no-games = The games that you finish, or leave for later, will be here.
nothing-to-resume = there is no unfinished game to resume
no-finished-games = No game has been finished yet.
helped-legend = * with tips or undo
moves-made = { $count ->
        [1] 1 move
       *[other] { $count } moves
    }
short-result = { $who ->
        [user] won
        [machine] lost
        [nobody] drawn
       *[other] { $who } won
    }
age = { $unit ->
        [now] just now
        [minutes] { $count } min ago
        [hours] { $count } h ago
        [days] { $count } d ago
       *[other] { -missing }
    }

## Statistics

results-headings = Level, won, drawn, lost, games, helped, accuracy
all-levels = all
by-level = By level
two-people = Two people
first-player = first player
bars-headings = won, drawn, lost
winning-streak = Winning streak: { $current } now, { $best } at best
unbeaten-streak = Unbeaten streak: { $current } now, { $best } at best
accuracy-heading = Accuracy
accuracy-caption = From your first game, at the left, to game { $games }.
two-player-results = Between two people: X won { $x }, O won { $o }, drawn { $drawn }

## Warnings about files

bad-value = { $key } must be one of: { $allowed }
unknown-key = '{ $key }' is not one of: { $allowed }
not-a-key = { $key } must be a letter or a sign, such as "w", or a list of up to 8
key-taken = { $key } has a key that an earlier line has taken
syntax = expected a line like: name = "value"
not-rewritten = not valid TOML in UTF-8, so the change was not saved
not-a-value = { $key } is a table or a list here, so the change was not saved
more-problems = { $count ->
        [1] and one more problem
       *[other] and { $count } more problems
    }
damaged = damaged; skipped and left as it is
newer = written by a newer sanmoku; skipped and left as it is
too-large = larger than { $limit } KiB; skipped and left as it is
cannot-read = cannot be read ({ $cause })
cannot-save = cannot save ({ $cause }); play goes on without saving
cannot-save-settings = cannot be written ({ $cause }); changes last until you quit
cannot-write = cannot be written ({ $cause })
has-changed = has changed since it was opened; save as a new file
