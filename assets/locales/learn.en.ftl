### The English messages of the lessons and puzzles. They stay within ASCII.
### A task fits three rows of the smallest window.

## Lessons

lesson-title = { $lesson ->
        [win] Win
        [block] Block
        [fork] Fork
        [stop-fork] Stop a fork
        [openings] Three openings
        [opposite-corners] The corner trap
        [master] Face the master
        [misere] Safe cells
        [ultimate] Sending
        [free-move] The free move
        [safe-boards] Safe boards
        [giving-up] Give up a board
        [key-boards] The best boards
        [endgames] Endgames
        [fours] Fours
        [open-threes] Open threes
        [double-threats] Double threats
        [chains] Chains of fours
        [defence] Defence
        [renju] Forbidden moves
       *[other] { -missing }
    }
lesson-about = { $lesson ->
        [win] Seven short lessons, after which you need never lose again. First: see a win, and take it.
        [block] Before every move, look for two in a row of theirs.
        [fork] One way to win can be blocked. Two at once cannot.
        [stop-fork] Most games are lost to a fork. Learn to see it coming.
        [openings] Centre, corner or side: each first move has its answer.
        [opposite-corners] The one trap that catches good players too.
        [master] Put it all together, and draw twice with a machine that never makes a mistake.
        [misere] Three in a row loses. Learn to keep a safe cell for last.
        [ultimate] Nine small boards in one. The cell that you take decides where they play next.
        [fours] Five in a row wins, so four must be answered at once.
        [open-threes] Three with both ends free is a threat already.
        [double-threats] Games are won where two lines cross.
        [chains] While you make fours, the opponent has no say.
        [free-move] Whoever is sent to a finished board may play anywhere.
        [safe-boards] Before you move, look at the board that you are sending them to.
        [giving-up] Sometimes a board has to go. Choose which, and get something for it.
        [key-boards] Only three boards in a row win, so some boards are worth more than others.
        [endgames] With few cells left, you can work everything out.
        [defence] See their attack a move early, and stop it in the right place.
        [renju] In renju Black may not make two open threes, two fours or six in a row.
       *[other] { -missing }
    }
task = { $task ->
        [win-row] Three in a row wins, and you have two. Take the third.
        [win-diagonal] Diagonals count too. Where can you win right now?
        [block-row] The machine has two in a row. Get in its way!
        [block-gap] Two marks with a gap between them are a threat too. Block it.
        [win-first] You both have two in a row. Do you need to block?
        [fork-first] One move can give you two ways to win. That is a fork. Find it!
        [fork-again] Another fork: find a cell that makes two in a row twice.
        [fork-by-force] No fork yet. Make two in a row, let the machine block, and then fork.
        [spoil-fork] The top left corner would give the machine a fork. Take it first.
        [find-fork] Your turn to look. Where would the machine fork? Stop it.
        [keep-busy] Now it could fork in several cells. Keep it busy: make two in the middle row.
        [force-safely] Make two in a row again. Careful: the block must not give it a fork.
        [answer-centre] The machine starts in the centre. A side would lose, so what is left?
        [answer-corner] It starts in a corner. Only one cell is safe: the one on the most lines.
        [answer-side] It starts on a side. Find a safe answer. There are four.
        [avoid-trap] The machine has two opposite corners. Make two in a row, but watch where it blocks.
        [spring-trap] Now the machine has fallen into that trap. Show it why.
        [hold-first] Play a whole game, and do not lose. The centre is a good start.
        [hold-second] Now the master starts. Ask: can I win? Must I block? Is a fork coming?
        [avoid-line] Here three in a row loses. Move so that a safe cell is left for your last turn.
        [run-out] The machine has only one safe cell left. Take it, and win.
        [misere-opening] Only one first move is safe: the cell with no other across from it.
        [send-away] Your cell picks the machine's board. Send it to the bottom right board.
        [send-back] It has sent you to the top right board. Make it play there too.
        [take-board] Three in a row wins a small board. Take this one.
        [use-free-move] You were sent to a finished board, so you may play anywhere. Take a board!
        [deny-free-move] Do not give the machine a free move. Send it to a board that is still open.
        [safe-board] The machine has two in a row in some boards. Do not send it there.
        [trap-board] Set a trap: send it to a board where every move that it has lets you win a board.
        [useless-board] Every move gives a board away. Give the one that is no use to the machine.
        [swap-boards] Let the machine win a board, but pick one that lets you win one straight back.
        [centre-board] You can take either of two boards. Take the one that lies on more lines.
        [two-boards] You have a choice of boards to take. Make two boards in a row.
        [third-board] Three small boards in a row win the game. Take your third.
        [safe-send] The machine needs one more board. Do not send it where it wins.
        [winning-send] Send the machine where every reply lets you win.
        [five] You have four in a row. Make it five.
        [block-four] The machine has four in a row. Block it now.
        [open-four] Your three is open at both ends. Make a four that cannot be blocked.
        [stop-three] The machine has an open three. Block it before it becomes a four.
        [four-three] Make a four and an open three with one stone, and win.
        [two-fours] The machine has two open threes, but fours come first. Make two at once.
        [chain] No double threat yet. Play a four that prepares one.
        [long-chain] Now a longer chain. Keep making fours, or the machine wins first.
        [split-three] Three stones with a gap can be an open three too. Stop the machine.
        [stop-crossing] The machine is about to make two open threes at once. Stop it.
        [right-end] Block the open three, but choose the end with care. The other one loses.
        [no-double-three] You are Black, so j8 is forbidden: it makes two open threes. Defend instead.
        [allowed-four-three] A four with an open three is allowed. That is how Black wins. Find it.
        [forbidden-block] j8 is forbidden to Black. Make a four that can be blocked only there.
       *[other] { -missing }
    }
moral = { $task ->
        [win-row] Before anything else, look for a win.
        [win-diagonal] There are eight lines: three across, three down and two diagonals.
        [block-row] When they have two in a row, take the third cell.
        [block-gap] Look down the columns too, and into the gaps.
        [win-first] If you can win, there is no need to block.
        [fork-first] They can block only one way, so a fork always wins.
        [fork-again] Look for a cell where two of your lines cross.
        [fork-by-force] Two in a row makes them block, so you can plan your next move too.
        [spoil-fork] Find the cell where two of their lines cross. Take it, or spoil one of those lines.
        [find-fork] Before each move, ask where they could make two in a row twice.
        [keep-busy] Now it must block, and has no time to fork. That is a second way to stop a fork.
        [force-safely] Make two in a row, so that they must block. Check first that their block is not a fork.
        [answer-centre] Answer the centre with a corner. Any of the four will do.
        [answer-corner] Answer a corner with the centre.
        [answer-side] After a side, the centre is safe. So are the corners beside their mark, and the side across from it.
        [avoid-trap] Between two opposite corners, take a side. If you take a corner, their block makes a fork.
        [spring-trap] That is the trap: the block that you had to make was a fork as well.
        [hold-first] When nothing is urgent, take the centre, or else a corner.
        [hold-second] Nobody can beat the master, and now nobody can beat you.
        [avoid-line] Count your safe cells. Whoever runs out first loses.
        [run-out] Use up their safe cells, and save your own.
        [misere-opening] Start in the centre, and then always play straight across from them.
        [send-away] The bottom right cell sends them to the bottom right board. Every cell works like that.
        [send-back] Their cell picks your board, just as yours picks theirs.
        [take-board] That board is yours for good. Three boards in a row win the game.
        [use-free-move] With a free move, look at every board before you choose.
        [deny-free-move] A free move is a gift. Do not give one for nothing.
        [safe-board] A board is safe if they cannot win it with one move.
        [trap-board] Look at the free cells of a board before you send them there. Where would each send you?
        [useless-board] A board is no use to them if all its lines are blocked. Let them have it.
        [swap-boards] See where their winning cell would send you. A board for a board is a fair trade.
        [centre-board] The centre board lies on four lines, a corner on three, and a side on only two.
        [two-boards] Boards count only in a line. With two in a row, they must keep you out of the third.
        [third-board] Always know which board would give you three in a row.
        [safe-send] Near the end, check every move: could they win where it sends them?
        [winning-send] The fewer cells they have, the easier it is to try them all.
        [five] Before anything else, look for a five.
        [block-four] A four must be blocked at once.
        [open-four] A four with both ends open cannot be stopped.
        [stop-three] Block an open three at once, unless you have a four to play.
        [four-three] With a four and an open three at once, they must block the four, and the three wins.
        [two-fours] Look for the cell where two of your lines cross.
        [chain] Each four forces a reply, and leaves you one more stone to build with.
        [long-chain] Work the whole chain out before you play its first four.
        [split-three] Block such a three in its gap, or at either end.
        [stop-crossing] Find the cell where two of their lines cross. Take it, or spoil one of those lines.
        [right-end] Before you block, see what they could still build at the end that you leave.
        [no-double-three] Black may not make two open threes, two fours, or six in a row. White may.
        [allowed-four-three] Black wins at renju with a four and an open three at once.
        [forbidden-block] Aim your fours at the cells that are forbidden to Black.
       *[other] { -missing }
    }
lesson-heading = Lesson { $number }: { $title }
step-number = step { $number } of { $total }
lesson-done = Lesson complete
course-complete = Course complete!
course-done = { $course ->
        [classic] You need never lose at tic-tac-toe again. Now go and win: medium falls for a fork.
        [misere] You know how to stay safe. Now try it in a game.
        [ultimate] You know all that a first game needs. Try the easy machine.
        [gomoku] You can attack and defend. Try it against the easy machine.
       *[other] { -missing }
    }

## Puzzles

puzzle-heading = Puzzle { $count }
daily = Daily puzzle
own-mistakes = Your mistakes
own-mistake = From your own game
difficulty = difficulty { $number } of { $total }
aim = { $aim ->
        [win] You can win from here. Show how.
        [hold] Most moves lose here. Can you find a safe one?
       *[other] { -missing }
    }
aim-in-own-game = { $aim ->
        [win] You missed a win here in one of your games. Can you find it now?
        [hold] You went wrong here in one of your games. Can you find a safe move now?
       *[other] { -missing }
    }
you-play = You are { $side }.
share = sanmoku { $date }, { $board }: solved { $tries ->
        [1] at the first try
       *[other] in { $tries } tries
    }{ $hint ->
        [1] , with a hint
       *[other] {""}
    }. Streak: { $streak }.

## Solving

solved = Solved
not-solved = Not that one
enter-goes-on = Enter: next
enter-plays = Enter: play a game
enter-tries-again = Enter: try again
keep-going = Good. Keep going.
fork-made = { $line ->
        [5] Two threats at once! The machine could stop only one. Now use the other.
       *[other] A fork! You had two ways to win, and the machine could block only one. Take the other.
    }
held-master = You drew with the master!
wrong-move = { $cost ->
        [loses] Cell { $cell } loses.
        [draws] Cell { $cell } lets the win slip away.
        [slow] Cell { $cell } gives the machine time to defend.
        [other-aim] Cell { $cell } is not the answer.
       *[other] { -missing }
    }
punishment = Look what the machine can do now: { $steps }.
hint-rule = Tip: { $maxim }
help-exercise = The machine plays as well as it can. If you go wrong, it shows you why, and you can try again.
help-exercise-command = { $command ->
        [confirm] take the cell under the cursor
        [prompt] type a cell's label, then Enter
        [tip] get a tip; press again to see the move
        [undo] start this task again
        [skip] skip this task
        [retry] try again
        [next-task] go on
        [back] go back to the menu
        [quit] quit
        [copy] copy a picture of your result, to paste into a chat
       *[other] { -missing }
    }
exercise-keys = Give a cell, { $range }. Or b for the board, t for a tip, u to start again, s to skip, and q to quit.
try-again = Try again.

## The page in the menu

group = { $group ->
        [classic] Tic-tac-toe
        [daily] Every day
        [misere] Misere
        [four] Four in a row
        [ultimate] Ultimate
        [gomoku] Gomoku
        [crown] Heart of Crown
       *[other] { -missing }
    }
puzzles-title = { $board ->
        [classic] 3x3 puzzles
        [four] 5x5 puzzles
        [ultimate] Endgame puzzles
        [gomoku] Gomoku puzzles
        [renju] Renju puzzles
       *[other] { -missing }
    }
about-daily = The same for everybody, and new at midnight.
about-mistakes = Moves that you got wrong come back, with the board turned round, until you have got them right on four days.
about-puzzles = Find the win, or find the move that saves you. They get harder as you solve them.
done = done
tasks = { $count } steps
streak = Streak: { $count ->
        [1] 1 day
       *[other] { $count } days
    }
due = { $count } to practise
solved-count = { $count } solved
learn-status = Enter starts this lesson or puzzle.
no-mistakes-due = You have no mistakes to practise today.
common-mistake = { $maxim ->
        [win] You most often overlook a win.
        [block] You most often miss a block.
        [fork] You most often miss a chance to fork.
        [opposite-corners] You most often fall into the corner trap.
        [stop-fork] You most often let the machine fork.
        [answer-centre] You most often go wrong when the machine starts in the centre.
        [answer-corner] You most often go wrong when the machine starts in a corner.
        [answer-side] You most often go wrong when the machine starts on a side.
        [best-cell] You most often go wrong when nothing seems urgent.
        [forcing-moves] You most often miss a win that starts with two in a row.
       *[other] { -missing }
    }
offer-lesson = Enter opens the lesson "{ $title }".
lesson-command = There is a lesson for that: sanmoku learn { $name }
medals = { $medal ->
        [beaten] Beaten: { $levels }
        [held] Drawn with: { $levels }
       *[other] { -missing }
    }

## Ratings, runs of puzzles and the Progress page

puzzle-of-run = Puzzle { $number } of { $total }
copied-result = Copied, if your terminal allows that. Paste it into a chat.
run-solved = You solved { $number } of { $total }.
run-clean = { $count } at the first try.
run-status = Enter starts another run.
first-win = Your first win against { $level }!
streak-reminder = Today's puzzle would make { $count } in a row. To solve it: sanmoku puzzle --daily
more-rivals = and { $count } more
not-rated = With help, so not rated.
rating-change = Rating { $points } ({ $gain }).
unrated = none yet
first-rating = Your rating starts at { $count }.
rating-of = { $game }: your rating is { $points }.
best-win = Best win: { $level }.
puzzles = Puzzles
puzzles-solved = Puzzles solved: { $count }.
dailies-solved = Daily puzzles solved: { $count }. Streak: { $streak }.
course-title = { $course ->
        [classic] Never lose again
        [ultimate] Ultimate
        [gomoku] Gomoku
        [misere] Misere
       *[other] { -missing }
    }
course-stands = Course "{ $title }": { $count }.
part-of = { $number } of { $total }
rivalry = { $player } against { $name }: { $won } won, { $drawn } drawn, { $lost } lost.
table-headings = Game, Rating, Best so far
other-games = Other games
unbeaten-in = unbeaten in { $count }
beat-level = beat { $level }
games-count = { $count ->
        [1] 1 game
       *[other] { $count } games
    }
results-caption = { $won } won, { $drawn } drawn, { $lost } lost
puzzles-caption = { $count ->
        [1] 1 puzzle tried
       *[other] { $count } puzzles tried
    }
invitation = { $pursuit ->
        [classic] Play a game, and your results will show here. Can you beat medium?
        [rated] One game gives you a rating. The machine then finds your level, and climbs with you.
        [puzzles] Solve a few puzzles for a rating. They get harder as you get better.
       *[other] { -missing }
    }
courses = Courses
against-friends = Against friends
no-rivals = Play a friend with a name, and your score is kept here.
moves-owed = { $count ->
        [1] Your move in 1 game
       *[other] Your move in { $count } games
    }
in-a-row = { $count } in a row
weekdays = Mo, Tu, We, Th, Fr, Sa, Su
short-date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
        [12] Dec
       *[other] { -missing }
    }
enter-plays-game = Enter plays { $game } against { $level }.
enter-starts-run = Enter starts a run: { $title }.
enter-opens-day = Enter opens the puzzle of { $date }.
tries-taken = { $tries ->
        [1] First try
       *[other] { $tries } tries
    }
with-tip = with a tip
