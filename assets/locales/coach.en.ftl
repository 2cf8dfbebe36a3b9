### The English messages of the coach's tips and reviews. They stay within ASCII.

## What a move does. $line is how many in a row win.

deed = { $deed ->
        [wins] wins the game
        [unblockable-four] makes a four that Black may not block
        [open-four] { $line ->
            [5] makes an open four
           *[other] makes two ways to win
        }
        [two-threats] { $line ->
            [3] makes a fork, with two ways to win
           *[other] makes two threats at once
        }
        [four] { $line ->
            [3] makes two in a row
            [5] makes a four
           *[other] threatens to win
        }
        [open-three] { $line ->
            [5] makes an open three
           *[other] makes an open run
        }
        [takes-board] takes board { $board }
        [threatens-board] threatens board { $board }
       *[other] { -missing }
    }
step = { $cell } { $deed }
step-again = { $cell } another
steps = { $earlier }, and { $last }
first-then = { $cell } first, then { $steps }
and = {" and "}

## Tips

three-and-block = { $cell } makes an open { $line ->
        [5] three
       *[other] run
    }, and stops their threat as well.
quiet = { $quiet ->
        [prepares-fork] prepares two threats at once, at { $cells }
        [spoils-fork] spoils the two threats that they had coming at { $cells }
        [joins] builds a line with { $cells }
        [cuts] cuts their { $direction ->
            [row] row
            [column] column
           *[other] diagonal
        } through { $cells }
        [alone] { $count ->
            [0] is on no line that can still be made
           *[other] has room to grow, on { $count } lines
        }
       *[other] { -missing }
    }
gain = { $gain ->
        [second-in-a-row] wins board { $board }, which makes two in a row
        [wins-board] wins board { $board }
        [blocks-board] stops them from winning board { $board } there
        [threatens-board] threatens to win board { $board }
       *[other] { -missing }
    }
sending = { $sending ->
        [gives-board] lets them take board { $board }{ $amends ->
            [useless] , but that is no use to them: it is in no line that they can make
            [wins-back] , but then board { $other } can be taken in return
            [free-move] , but taking it costs them a free move
            [unavoidable] , but every move gives some board away
           *[other] {""}
        }
        [trap] sends them to board { $board }, where every reply { $prize ->
            [game] loses the game
            [board] gives board { $other } away
            [some-board] gives a board away
           *[other] gives a free move
        }
        [near-trap] sends them to board { $board }, where every reply but { $other } gives a board away
        [free-move] gives them a free move, but there is no board for them to take
        [keeps-out] keeps them out of board { $board }, which they would take
        [hopeless] sends them to board { $board }, which they can never win
        [harmless] sends them to board { $board }, where they cannot even make a threat
        [empty] sends them to board { $board }, where they start from nothing
       *[other] { -missing }
    }
cell-does = { $cell } { $deed }.
key-to-play = Press { $key } to play it.
it-also = It also { $deed }.
its-price = It { $deed }.
worth-its-price = { $cell } keeps the best chances, even though it { $deed }.
best-of-even = { $cell } keeps the best chances, though it wins nothing yet.
best-of-lost = { $cell } is as good as any move here.
then-wins = It wins by force: next, { $steps }.
plan = Your plan from there: { $steps }.
rival = { $cell } { $lure ->
        [attacks] { $deed }
        [blocks] blocks
        [safe] looks safer
        [natural] looks natural
       *[other] { -missing }
    }, but { $flaw ->
        [loses] it loses by force
        [only-draws] it only draws
        [allows] then their { $step }
        [free-move] it gives them a free move
        [worse] the chances then fall to { $count }%
        [no-better] it does no better in the long run
       *[other] { -missing }
    }.
solved-line = One way it goes: { $moves }.
ordinal = { $count }{ $count ->
        [1] st
        [2] nd
        [3] rd
       *[other] th
    }

## The review

review = Review
grade = { $grade ->
        [turning-point] The game turned here
        [blunder] Blunder
        [mistake] Mistake
        [inaccuracy] Inaccuracy
        [missed-win] Missed win
        [only-move] The only move
       *[other] { -missing }
    }
standing = { $value ->
        [win] won
        [draw] drawn
        [loss] lost
       *[other] { $count }%
    }
graded = { $grade }: from { $before } to { $after }.
graded-alone = { $grade }.
allows-win = Playing { $played } lets { $who ->
        [user] you
        [machine] the machine
       *[other] { $who }
    } win { $steps ->
        [at-once] at once, at { $cell }.
        [none] by force, starting at { $cell }.
       *[other] by force: { $steps }.
    }
allows = { $steps ->
        [none] The best answer to { $played } is { $cell }.
       *[other] { $played } lets { $who ->
            [user] you
            [machine] the machine
           *[other] { $who }
        } in: { $steps }.
    }
missed-win = { $played } lets a forced win go{ $steps ->
        [none] .
       *[other] : { $steps }.
    }
never-had-a-chance = There was no way out, even here.
only-move = Well found: every move but { $played } was far worse.
better = Better: { $reason }
better-in-brief = Better: { $cell }. Press { KEY("t") } to see why.
reviewing = Reviewing: { $count }%
accuracy = Accuracy
mistakes = Mistakes
missed-wins = Missed
side-summary = { $who }: accuracy { $accuracy }, mistakes { $mistakes }, missed wins { $missed }.
no-own-mistakes = The coach found no mistake of yours.
