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
        [master] Hold master
        [misere] Misere
        [ultimate] Ultimate
        [fours] Fours
        [open-threes] Open threes
        [double-threats] Double threats
        [chains] Chains of fours
       *[other] { -missing }
    }
lesson-about = { $lesson ->
        [win] Seven short lessons, after which you need never lose again. First: see a win, and take it.
        [block] Before every move, look at the opponent's lines.
        [fork] One threat can be blocked. Two at once cannot.
        [stop-fork] Most games are lost to a fork. See it one move early.
        [openings] Centre, corner or side: each first move has its answer.
        [opposite-corners] The one trap that catches good players too.
        [master] All the rules together, in two whole games against a machine that never errs.
        [misere] Three in a row loses. Learn to keep a safe cell for last.
        [ultimate] Your cell picks the opponent's board. Learn to send them somewhere harmless.
        [fours] Five in a row wins, so four must be answered at once.
        [open-threes] Three with both ends free is a threat already.
        [double-threats] Games are won where two lines cross.
        [chains] While you make fours, the opponent has no say.
       *[other] { -missing }
    }
task = { $task ->
        [win-row] Three in a row wins. You have two: complete the line.
        [win-diagonal] Diagonals count too. Find the cell that wins at once.
        [block-row] The machine has two in a row. Block it.
        [block-gap] Look along the columns too. Where would the machine win?
        [win-first] Both sides have two in a row. Do you need to block?
        [fork-first] A fork is two threats at once. Make one, and then win.
        [fork-again] Find a cell where two of your open lines cross. Then win.
        [fork-by-force] No fork yet. Make two in a row, so that after the block you can fork.
        [spoil-fork] The machine is about to fork. Find where, and spoil it.
        [force-safely] You cannot spoil every fork. Make two in a row, but do not let the block be a fork.
        [answer-centre] The machine opens in the centre. The four edge cells lose, so take a corner.
        [answer-corner] The machine opens in a corner. Every cell loses but the one on most lines.
        [answer-side] The machine opens on a side. The same answer is good here.
        [avoid-trap] You are between opposite corners. Make a threat, but mind where it is blocked.
        [spring-trap] Now the machine has fallen into the same trap. Win.
        [hold-first] Draw a whole game. With nothing urgent, take the centre, or else a corner.
        [hold-second] Now master opens. Each move: win, block, fork, stop a fork, in that order.
        [avoid-line] Here three in a row loses. Take a cell that leaves you a safe last one.
        [run-out] Take the only cell that is safe for the machine, and win.
        [misere-opening] Every first move loses but the one after which you can mirror every move.
        [third-board] Three small boards in a row win the game. Take your third.
        [safe-send] Your cell picks the machine's board. Do not send it where it wins.
        [winning-send] Send the machine where every reply lets you win.
        [five] Five in a row wins, and you have four.
        [block-four] The machine has a four. It must be blocked at once.
        [open-four] Your three is open at both ends. Make a four that cannot be blocked.
        [stop-three] The machine has an open three. Block it now: the four would be too late.
        [four-three] Make a four and an open three with one stone, and win.
        [two-fours] The machine has an open three, but fours come first. Make two at once.
        [chain] No double threat yet. Play a four that prepares one.
        [long-chain] Now a longer chain. One quiet move, and the machine wins first.
       *[other] { -missing }
    }
lesson-heading = Lesson { $number }: { $title }
step-number = step { $number } of { $total }
lesson-done = Lesson complete
course-done = { $course ->
        [classic] You need never lose at tic-tac-toe again. Puzzles are next.
        [misere] That is the course. The game is in the menu.
        [ultimate] That is the course. Its puzzles go further.
        [gomoku] That is the course. Its puzzles go further.
       *[other] { -missing }
    }

## Puzzles

puzzle-heading = Puzzle { $count }
daily = Daily puzzle
own-mistakes = Your mistakes
own-mistake = From your own game
difficulty = difficulty { $number } of { $total }
aim = { $aim ->
        [win] Find the win, and play it out.
        [hold] Most moves lose here. Find one that does not.
       *[other] { -missing }
    }
aim-in-own-game = { $aim ->
        [win] You missed a win here. It is turned round: find it now.
        [hold] You went wrong here. It is turned round: find a move that does not lose.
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
enter-goes-on = Enter goes on.
enter-tries-again = Enter tries again.
keep-going = Good. Now finish it.
held-master = A draw against perfect play.
wrong-move = { $cost ->
        [loses] Cell { $cell } loses.
        [draws] Cell { $cell } lets the win go.
        [slow] Cell { $cell } gives the machine time.
       *[other] { -missing }
    }
hint-rule = Hint: { $maxim }
help-exercise = Each task is to win, or to find a move that does not lose. The machine defends as well as it can, and plays a wrong move out.
help-exercise-command = { $command ->
        [confirm] take the cell under the cursor
        [prompt] type a cell's label, then Enter
        [tip] a hint; press again for the move
        [undo] start this task again
        [skip] skip this task
        [retry] try again
        [continue] go on
        [back] go back to the menu
        [quit] quit
       *[other] { -missing }
    }
exercise-keys = Give a cell, { $range }. Or b for the board, t for a hint, u to start again, s to skip, and q to quit.
try-again = Try again.

## The page in the menu

group = { $group ->
        [classic] Never lose again
        [puzzles] Puzzles
        [others] Other games
        [gomoku] Gomoku
       *[other] { -missing }
    }
about-daily = The same for everybody, and new at midnight UTC.
about-mistakes = Where you went wrong comes back, turned and mirrored, until you get it right on four days.
about-puzzles = Win, or hold. They get harder as you solve them.
done = done
tasks = { $count } tasks
streak = Streak: { $count ->
        [1] 1 day
       *[other] { $count } days
    }
due = { $count } due
solved-count = { $count } solved
learn-status = Enter starts this lesson or puzzle.
no-mistakes-due = None of your mistakes is due for practice today.
common-mistake = Your most common mistake ({ $count ->
        [1] once
       *[other] { $count } times
    }) breaks this rule: { $maxim }
offer-lesson = Enter opens its lesson, "{ $title }".
lesson-command = Its lesson: sanmoku learn { $name }
medals = { $medal ->
        [beaten] Beaten: { $levels }
        [held] Held: { $levels }
       *[other] { -missing }
    }
