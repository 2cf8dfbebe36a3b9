### The card game's English messages. The card texts are our own wording.
### `-missing` is defined nowhere, so that a value without words of its own fails a test.

## Cards

card-text = { $card ->
        [farming-village] Counts -2 points if it ends up in your domain.
        [apprentice-maid] Dead weight. Setting her costs 2 points but thins your deck.
        [curse] Dead weight.
        [imperial-capital] Play it for coins, or set it for points and a place to keep an action.
        [rampart] Defense: a Military attack takes or reveals one card fewer.
        [contribution] You may pay 1 to banish a card from your hand.
        [wishing-well] Discard any cards from your hand, then draw as many.
        [scout] Everyone, you too, reveals their top card. You discard or leave each.
        [post-horse] Draw 1.
        [trading-ship] Draw 2, or gain 2 coins.
        [buried-treasure] Turn up the supply's bottom card. Take it free, or banish it.
        [government-contractor] What you buy this turn may go face up under your deck.
        [draft-notice] For 1 coin each, put discarded cards other than territories face up on your deck.
        [slash-and-burn-farming] Take a Curse. Farming Villages played after this give 2 coins.
        [battering-ram] Draw 1. Each opponent discards a kept card that you choose.
        [bribery] This turn, for 1 extra, you may buy opponents' actions and succession cards that are discarded, kept or face up on top of a deck.
        [refuge] Take the face-up cards at the top of your deck. Cannot be kept. Defense: put any actions and succession cards from your hand face up on your deck.
        [magic-talisman] Discard any cards for 1 coin each. Counts as a Curse, and cannot be kept. Defense: put it face up on your deck.
        [infantry-battalion] Each opponent holding 5 or more cards discards a territory.
        [library] Draw 1, or put up to 2 discarded cards, not succession ones, face up under your deck.
        [evicted-monster] Draw 1. Each opponent holding 5 or more cards discards one of cost 5 or more.
        [city-development] Pay 1 to swap a Farming Village in hand for a City, or 2 to swap a City for a Large City.
        [moneylender] At the end of the turn you owe 4, which your next coins repay.
        [glamour-witch] Draw 1. Opponents reveal 2 cards, stopping at a Curse, and discard all but territories and Curses. You may take a market card like one of those.
        [shinobi] Copy the effect of an action in your discard pile.
        [stargazing-witch] Look at your top card, and 1 more for each action played before. Discard any, reorder the rest, then draw 1.
        [supply-unit] Draw 1. At the end of the turn you may put another kind of action that you played face up on your deck.
        [adventurer] You may pay 1 to banish a card in hand, not a Curse, and take a market card that costs up to 2 more.
        [curse-witch] Banish a card in hand of cost 2 or more: a Curse goes under each opponent's deck that shows none. Or, with no link, banish her from your hand: each opponent takes a Curse.
        [royal-guard] Each opponent whose top card is face down reveals 3. You leave one on top, and the rest are discarded.
        [bank] Gain 1 coin, and 1 more for each City, Large City and Bank played before.
        [imperial-estate] Can be set. In your domain it keeps an action, and once a turn sells you a point for 3 coins.
        [alchemist] Draw 2.
        [gossipy-duchess] When you set her, each opponent discards a Royal Maid, Senator or Duke that you choose from their domain.
        [first-princess-lulunasaika] Worth 6 points from the start.
        [second-princess-laolily] When you back her, take up to 5 Royal Maids.
        [south-sea-princess-klam-klam] Each card that you buy costs 1 less, but at least 1.
        [scholar-princess-bergamotte] Once a turn, discard a card, not a Curse, to take a discarded action into your hand.
        [princess-general-flammaria] When you back her, take up to 2 market cards of cost 5 or less. Farming Villages stay out of her domain.
        [twin-princesses-lain-and-shion] Give 1 extra turn, and 1 more for each princess backed before them. Never two running.
        [stop] Does nothing and has no link. It is only for trying out chains.
        [city] Play it for coins. In your domain it can keep an action of cost 3 or less for later.
        [large-city] Play it for coins. In your domain it can keep any action for later.
       *[other] Cannot be played. Once you have a princess, set it to score its points.
    }
card-brief = { $card ->
        [curse] no use
        [rampart] defends
        [contribution] banish 1
        [wishing-well] redraw
        [scout] sift tops
        [post-horse] draw 1
        [trading-ship] 2 or +2
        [buried-treasure] free card
        [government-contractor] buys sooner
        [draft-notice] restack
        [slash-and-burn-farming] villages +2
        [battering-ram] draw, smash
        [bribery] buy theirs
        [refuge] defends
        [magic-talisman] sell cards
        [infantry-battalion] attacks
        [library] draw 1
        [evicted-monster] draw, raid
        [city-development] upgrade
        [moneylender] owe 4
        [glamour-witch] draw, charm
        [shinobi] copy
        [stargazing-witch] sift, draw
        [supply-unit] draw 1
        [adventurer] trade up
        [curse-witch] curses
        [royal-guard] attacks
        [bank] +1 a city
        [imperial-estate] sells points
        [alchemist] draw 2
        [gossipy-duchess] gossips
       *[other] {""}
    }
card-type = { $type ->
        [princess] princess
        [territory] territory
        [action] action
        [attack] attack
        [defense] defense
        [succession] succession
        [calamity] calamity
        [military] military
        [magic] magic
        [plot] plot
        [merchant] merchant
        [maid] maid
       *[other] { -missing }
    }
card-cost = cost { $count }
card-links = { $count ->
        [0] no link
        [1] 1 link
       *[other] { $count } links
    }
card-coins = { $count ->
        [1] +1 coin
       *[other] +{ $count } coins
    }
card-points = { $count } points
cards-headings = card, cost, links, coins, points, types

## Events. They are in the past tense, which suits both "You" and a bot.

deed = { $deed ->
        [played] played { $card }
        [imitated] copied { $card }
        [kept] kept { $card }
        [recalled] recalled { $card }
        [used] used { $card }
        [bought] bought { $card }
        [lost-to-bribe] lost { $card } to a bribe
        [acquired] took { $card }
        [backed] backed { $card }
        [set] set { $card }
        [discarded] discarded { $card }
        [banished] banished { $card }
        [revealed] revealed { $card }
        [defended] defended with { $card }
        [put-on-deck] put { $card } on the deck
        [put-under-deck] put { $card } under the deck
        [took-into-hand] took { $card } into hand
       *[other] { -missing }
    }
drew = drew { $count }
looked = looked at { $count }
shuffled = shuffled
showed-hand = showed { $cards }
declared = declared a coronation!
cancelled = fell under 20: no coronation
labelled = { $label }: { $words }

## Refusals

illegal = { $reason ->
        [game-over] the game is over
        [not-in-hand] { $card } is not in the hand
        [not-playable] { $card } cannot be played: only actions and territories can
        [no-link] no link is open
        [main-phase-over] too late: you have begun to buy or set
        [other-second-phase] a turn is for only one of buying, backing and setting
        [too-dear] costs { $price }, you have { $coins }
        [not-on-sale] { $card } is sold out
        [no-princess] that needs a princess: back one with 6 coins first
        [has-princess] you already have a princess
        [not-succession] { $card } is not a succession card
        [not-keepable] { $card } cannot be kept
        [no-room] no free territory in your domain costs as much as { $card }
        [ability-spent] the ability of { $card } cannot be used now
        [not-offered] that is not one of the choices
       *[other] { -missing }
    }

## Chains

open-link = open link
opponent = opponent
chose = { $who ->
        [bot] a bot chose { $choices }
        [user] chose { $choices }
       *[other] { -missing }
    }
choice-word = { $choice ->
        [draw] draw
        [coins] coins
        [none] none
       *[other] { -missing }
    }
chain-totals = Coins: { $coins }. Links open: { $links }.
not-played = Not played: { $card } ({ $why })
adds-nothing = playing it would add no coin
pile-line = { $pile ->
        [hand] Hand
        [deck] Deck
        [contents] Deck, in no order
        [face-up] Face up in the deck
        [domain] Domain
        [kept] Kept
        [discard] Discard pile
       *[other] { -missing }
    }: { $cards }
empty = empty

## Simulations

simulated = { $games } games, { $ties } tied, { $unfinished } cut off after { $limit } rounds
rates-headings = { $by ->
        [bot] Bot
        [seat] Seat
        [princess] Princess
       *[other] { -missing }
    }, wins, games, rate, 95% interval
lengths-heading = Games by length in rounds

## The table

title = Heart of Crown
own-set = Own cards
short-title = Crown
round = round { $count }
rounds = { $count } rounds
seat = { $kind ->
        [you] You
        [person] Player { $count }
        [bot] Bot { $count }
        [rush] Rush { $count }
        [engine] Engine { $count }
        [attack] Attack { $count }
       *[other] { -missing }
    }
whose = { $person ->
        [you] your
       *[other] { $who }'s
    }
turn-of = { $person ->
        [you] Your turn
       *[other] { $who }'s turn
    }
extra-turn-of = { $person ->
        [you] Your extra turn
       *[other] { $who }'s extra turn
    }
chain-of = { $person ->
        [you] Your chain
       *[other] { $who }'s chain
    }
stocked = { $card } comes to the market
purse = coins { $coins }  links { $links }{ $debt ->
        [0] {""}
       *[other] {"  "}debt { $debt }
    }
coins = { $count ->
        [1] 1 coin
       *[other] { $count } coins
    }
situation = Points ({ $points }). Your hand: { $hand }. Now: { $purse }.
hand = { $person ->
        [you] Your hand
       *[other] { $who }'s hand
    }
pile-sizes = deck { $deck }   discard { $discard }
market = Market
supply = supply { $count }
market-columns = cost left
left = { $count } left
princesses = Princesses
your-choice = Your choice
log = Log
recap = Since your last turn
did-nothing = nothing
and-then = { $first }; { $next }
guide = Guide
tip = Tip
your-turn = A turn
back-a-princess = Back a princess
about-princesses = Pay 6 coins, once a game, to found your domain. Only cards in a domain score, and 20 points bring a coronation.
princesses-in-brief = Found your domain, so that you can score.
about-turn = Play cards while a link is open. Then do one thing: buy, back a princess, or set succession cards.
founding = Moves to your domain: { $cards }. This ends your turn.
verb = { $answer ->
        [play] play
        [keep] keep
        [recall] recall
        [use] use
        [set] set
       *[other] { -missing }
    }
coronation = { $person ->
        [you] You have declared a coronation! You win unless a bot reaches 20 first.
       *[other] { $who } has declared a coronation! Reach 20 in your next turn, or lose.
    }
ceremony = The crown is carried in for { $princess }.
contested = Rival coronations! Overtime is coming: the first to 30 points will win.
overtime-begins = Overtime!
overtime = Overtime! The first to reach 30 points wins.
overtime-without-you = Overtime, and you are out. The first bot to reach 30 points wins.
out = out of the game
no-princess = no princess
twin-turns = { $count ->
        [1] +1 turn
       *[other] +{ $count } turns
    }
next-step = { $step ->
        [play] Play a card by its letter, or all your territories with { KEY("p") }.
        [set] Set succession cards to score, or buy instead.
        [buy] Buy a card by its key, or press { KEY("f") } to finish your turn.
        [back] Press { $key } to back a princess, or buy.
        [done] Press Enter or { KEY("f") } to finish your turn.
        [play-one] Play a card by its letter.
       *[other] { -missing }
    }
choose-at-left = Choose an answer.
choose-princess = Back a princess for 6 coins, or press Esc to go back.
thinking = Thinking...
waiting = Waiting for the others.
curtain = { $who }, take the keyboard and press Enter.
hidden-hand = The hands are hidden.
bot-plays = { $who } is playing.
bot-is-playing = It is not your move yet. Press { KEY("s") } to skip ahead.
no-territories = There is no territory to play now.
ten-kinds-at-most = Ten kinds are chosen already. Take one out first.
kinds-chosen = { $count } of 10 chosen; any others are drawn. Enter picks, and Esc goes back.
follow-the-guide = For now, do what the guide says.
back-to-guide = Press { KEY("t") } to see the guide.
cannot-undo-further = You cannot undo further: you have seen a hidden card since.
caution = { $caution ->
        [can-play] You can still play { $card }.
        [can-set] You can still set { $card }.
        [can-buy] You still have coins, and have not bought anything.
        [wants-territories] { $card } needs a territory in your hand.
        [strands-territory] { $card } would end the chain with a territory unplayed.
        [forfeits-buying] If you set now, you cannot buy, and your coins are lost.
        [moves-villages] { $count ->
            [1] A Farming Village
           *[other] { $count } Farming Villages
        } would cost you { $points } points.
        [needs-coins] { $card } needs coins, and a territory in hand.
       *[other] { -missing }
    } Press again to go on.
line-keys = Answer with a number. Or: p plays your territories, f finishes, t gives a tip, u undoes, o shows the piles, ? the rules, q quits.
more-line-keys = Also: m sets or takes several cards at once, g tells the whole log, and ? before a number reads that card.

## Questions and answers

question = { $question ->
        [trade] Trading Ship: cards or coins?
        [contribute] Pay 1 to banish a card from your hand for good?
        [wish] Discard a card? You will draw one for each. So far: { $count }.
        [draft] Pay 1 to put a discarded card on top of your deck?
        [pawn] Discard a card for a coin?
        [shelve] { $count ->
            [0] Draw a card, or put a discarded one under your deck?
           *[other] Put one more under your deck?
        }
        [develop] Swap a Farming Village for 1 coin, or a City for 2?
        [imitate] Which discarded action does the Shinobi copy?
        [venture] Pay 1 to banish a card and take one that costs up to 2 more?
        [discover] Take a card that costs { $count } or less.
        [gaze-discard] On top of your deck: { $card }. Discard one?
        [gaze-return] { $count ->
            [0] Which goes on top? You will draw it.
           *[other] Which goes under that?
        }
        [treasure] You dug up { $card }. Take it, or banish it?
        [deliver] Put { $card } under your deck, to draw it sooner?
        [resupply] Put an action that you played on top of your deck?
        [scout] Discard the top card of { $whose } deck?
        [ram] Which kept card does { $who } discard?
        [charm] Take a card like one just discarded?
        [sacrifice] Banish a card from your hand to spread Curses.
        [guard] Which card stays on top of { $whose } deck? The rest are discarded.
        [gossip] Which card leaves { $whose } domain?
        [maids] Take a Royal Maid? You may still take { $count }.
        [recruit] Take a card that costs 5 or less? You may still take { $count }.
        [study] Discard a card, to take back a discarded action.
        [fetch] Which discarded action do you take?
        [defend] { $who } attacks with { $card }. Show a defense?
        [shelter] Put a card from your hand on top of your deck?
        [surrender] { $whose } Infantry Battalion: you must discard a territory.
        [flee] { $whose } Evicted Monster: you must discard a card of cost 5 or more.
        [turn] What do you do?
        [opening-hand] Your opening hand: hold Apprentice Maids in place of Farming Villages? The most maids go first.
       *[other] { -missing }
    }
answer = { $answer ->
        [play] Play { $card }
        [keep] Keep { $card }
        [recall] Recall { $card }
        [use] Use { $card }
        [buy] Buy { $card } for { $price }
        [bribe] Buy { $card } for { $price } from { $whose } { $place ->
            [0] discard pile
            [1] deck
            [2] domain
           *[other] { -missing }
        }
        [back] Back { $card }
        [set] Set { $card }
        [pick] Choose { $card }
        [draw] { $question ->
            [trade] Draw 2 cards
           *[other] Draw a card
        }
        [coins] Gain 2 coins
        [done] { $question ->
            [turn] Finish the turn
            [treasure] Banish it
            [deliver] No, to the discard pile
            [scout] Leave it there
            [defend] No, face the attack
            [wish] Stop and draw
            [opening-hand] Keep the Farming Villages
           *[other] No, that is all
        }
       *[other] { -missing }
    }
batch = { $batch ->
        [territories] Play the territories
        [points] Set all: { $count } points
        [exactly] Take { $cards }
        [copies] Choose { $cards }
        [dead-cards] Every dead card
       *[other] { -missing }
    }
advice = { $answer }: { $reason ->
        [forks] it forks the chain, so more can follow.
        [free-coins] it gives coins and keeps the link open. { KEY("p") } plays all your territories.
        [free-effect] you get its effect and keep the link open.
        [spare-link] it ends a branch, but you have a link to spare.
        [ends-chain] it ends the chain, and nothing better is left to play.
        [saves-for-later] it would be wasted this turn, and can wait for another.
        [can-be-played] you can play it now, and keep it again if you do not.
        [ability] the ability uses no link.
        [too-late] it comes too late, for a rival has 20 points and you cannot match them this turn.
        [income] your average hand goes from { $before } to { $after } coins.
        [points-to-set] you need { $total } more points, and with it you have { $count } to set. { $text }
        [starts-scoring] only a domain can score. Yours starts at { $count } points, and takes { $total } territories out of your deck. { $text }
        [scores] that brings you to { $count } points, and the card leaves your deck.
        [reaches-goal] the points in your hand reach the goal.
        [thins] it leaves your deck, and your average hand goes from { $before } to { $after } coins.
        [nothing-left] there is nothing left to afford or to score.
        [would-clog] nothing on offer is better than the cards that you have.
        [defends] showing it costs nothing, and blunts the attack.
        [no-useful-defense] no further defense would change what this attack does.
        [shelters] it is safe there, and you will draw it again.
        [draws-to-play] a link is open, so you can play what you draw.
        [draws-for-points] what you draw can still be set or kept.
        [coins-now] the coins are sure, and a draw is not.
        [gives-up-least] it is the card that you will miss least.
        [trades-up] a weak card leaves your deck, and a better one comes in.
        [sees-sooner] you will draw it before the next shuffle.
        [skips-draw] it would waste a draw.
        [hurts-rival] of these, it is the one to take from them.
        [leaves-rival-little] they must then draw a weak card.
        [not-worth-it] you would gain nothing by going on.
        [goes-first] the worse hand goes first, and your next one is richer for it.
        [richer-start] with another maid you could not buy a City.
        [coins-first] it gives coins and keeps the link open. Play them one by one: { $card } needs one left in hand.
        [adds-forks] it opens two links. Of your cards, { $count } can end a chain and { $total } can fork one. { $text }
        [adds-draws] it draws more cards, and your average hand gives { $before } coins. { $text }
        [adds-coins] your average hand goes from { $before } to { $after } coins. { $text }
        [adds-thinning] { $count } of your { $total } cards are villages, maids or Curses, and it rids you of weak cards for good. { $text }
        [adds-sifting] { $count } of your { $total } cards are villages, maids or Curses, and it gets you past them. { $text }
        [adds-attack] it attacks, and your rivals own { $count ->
            [0] no defense
            [1] only one defense
           *[other] { $count } defenses
        }. { $text }
        [adds-defense] it defends, and your rivals own { $count ->
            [0] no attack yet
            [1] an attack
           *[other] { $count } attacks
        }. { $text }
        [adds-effect] you own { $count } of it, among { $total } cards. { $text }
        [spoils-rivals-draw] it is worth more to them than a Farming Village, and now they will not draw it.
        [sells-card] it gives a coin, and goes only to your discard pile.
       *[other] { -missing }
    }
chance = That gives you about { $count }%. "{ $other }" would give you { $rival }%.
equal-chance = That gives you about { $count }%, and "{ $other }" is just as good.

## The end

won-by = { $person ->
        [you] won by user.
       *[other] won by { $who }.
    }
long-live = Long live { $princess }!
deck-of = { $count } cards: { $cards }
after-game = Press { KEY("e") } to review this game, { KEY("r") } for the same deal, or { KEY("n") } for a new one.
no-replay = This game cannot be reviewed or dealt again.
replay = Replay
replay-turn = Turn { $count } of { $turns }. Left and right step through them.
help-replay = go a turn back or forward; Home and End go to the first and the last
ended-by = { $by ->
        [coronation] Crowned
        [overtime] Decided in overtime
        [judgement] The succession cards ran out
       *[other] { -missing }
    } after { $rounds } rounds.
points-by-round = Points by round
results-headings = Level, won, drawn, lost, games, helped, fastest win

## The review, the drills, and the pages

seed = seed { $seed }
daily-game = game of { $date }
review = Review
reviewing = Going through your choices...
your-chances = Your chances after each turn
account = { $part ->
        [start] At the deal
        [choices] Your choices
        [luck] Your draws
        [others] The others' turns
        [end] At the end
       *[other] { -missing }
    }
costliest = The choices that cost the most
no-costly-choice = No choice of yours cost much.
you-chose = In round { $round } you chose: { $chose }. That took your chances from { $before }% to { $after }%.
better-choice = The better choice was this. { $advice }
what-you-had = You had { $points } points and { $coins }. In hand: { $hand }.
review-status = Enter plays on from before this choice, and { KEY("t") } shows that turn.
review-keys = A number plays on from before that choice. t goes through the turns, r plays the same deal, and e goes back.
help-review = A choice is judged by what you could know, as the hard bot would judge it. Your draws are how much better or worse your cards came than could be expected. Each part adds up the whole game, and so can pass 100%. The chances are those among strong players.
no-game-to-review = there is no such finished card game with its deal stored
card-study = { $study ->
        [guided] The guided game
        [lesson] A thin deck
        [chains] Chain puzzles
        [daily] Today's game
       *[other] { -missing }
    }
about-card-study = { $study ->
        [guided] Six short turns that teach the whole game by playing it.
        [lesson] Why a strong player goes below 0 points on purpose, and when it is time for a princess.
        [chains] Get the most coins out of a hand. The order is everything, and the hands grow as you solve them.
        [daily] The same market, deal and opponent for everybody, with a result to share.
       *[other] { -missing }
    }
chain-goal = Reach { $count } coins with this hand.
chain-number = puzzle { $count }
chain-deck = Your deck has only Apprentice Maids.
chain-solved = { $count } coins! No order gives more.
chain-missed = The goal is out of reach from here. { KEY("u") } takes a card back, and { KEY("n") } starts again.
chain-tip = { $answer }.
help-chains = Play the cards in the order that gives the most coins. Each needs an open link. A search has proved that the goal can be reached, and that no order gives more.
help-drill-command = { $command ->
        [confirm] pick the card under the cursor
        [finish] finish the turn, or stop choosing
        [undo] take the last card back
        [retry] start this hand again
        [tip] show the next card to play
        [other-list] switch between the hand and the market
        [skip] go on to the next one
        [next-task] go on
        [back] go back
        [quit] quit
       *[other] { -missing }
    }
drill-keys = Answer with a number. Or: s skips, and q quits. In a puzzle u undoes, n starts again, and t gives a tip.
drill-goes-on = Press Enter to go on.
step-number = step { $count } of { $total }
step-task = { $step ->
        [too-dear] Your only three Cities have given 6 coins. Backing moves three territories that you played out of your deck. Back a princess, or buy?
        [in-time] This time the 6 coins are mostly from villages. Backing would move a City and two of them, for -4 points. Back a princess, or buy?
        [thinning] You have -4 points, three Apprentice Maids and 2 coins. Each maid that you set costs 2 more points. What do you do?
        [enough] You have 15 points, a Duke in your deck, and two Apprentice Maids in hand. Thin them out too?
       *[other] { -missing }
    }
step-wrong = { $step ->
        [too-dear] Not the best. Backing would leave your deck only villages, and what it needs is more coins.
        [in-time] Not the best. Losing two villages does your deck good, and Klam-Klam would make every card cheaper.
        [thinning] Not that. 2 coins buy little, and these maids will be back in a later hand.
        [enough] Not now. Count what the Duke brings you to, with the maids and without.
       *[other] { -missing }
    }
step-moral = { $step ->
        [too-dear] Right. Backing would take your three best cards. Back when weak territories pay for it.
        [in-time] Right. The villages cost 4 points, but leave your deck for good, and you get an early pick of the princesses.
        [thinning] Right. All three take you to -10, but then every card gives coins, and Dukes come sooner. A hard bot at -10 is not losing.
        [enough] Right. The Duke makes 21 points, and with one maid only 19. Thinning pays only while many turns are left.
       *[other] { -missing }
    }
outcome = { $question ->
        [contribute] gone, for 1
        [wish] draw 1
        [pawn] +1 coin
        [develop] { $card }
        [venture] any up to { $count }
        [sacrifice] Curses
        [study] an action
        [defend] defends
        [shelter] safe
        [surrender] discarded
        [flee] discarded
       *[other] { -missing }
    }
lost-from-domain = lost { $card } from the domain
because-of = { $whose } { $card }
coins-each = +{ $count } each
owns = Owns, outside the domain: { $cards }
own-pile-headings = card, owned, hand, deck, discard, in play, domain
pile-headings = card, owned, hand or deck, discard, in play, domain
market-headings = card, cost, left
choose-card = Choose a card by its key.

## The guided game

lesson = { $topic ->
        [first-card] Welcome! Build a deck, back a princess, and crown her with 20 points. Territories give coins: press Enter to play a Farming Village.
        [links] It gave a coin, and its link is open: one more card may follow. Press { KEY("p") } to play all your territories.
        [buying] You have 3 coins. Press Enter to buy a City, which gives 2. It joins your discard pile, and later your hand.
        [finishing] A deck starts with 7 Farming Villages and 3 useless Apprentice Maids. For this lesson yours has better cards too. Press { KEY("f") } to finish, and draw 5.
        [fork] Actions use links too. Post Horse has two, so it forks the chain. Press Enter to play it.
        [dead-end] Now two links are open. Trading Ship has none, so it ends a branch. You can spare one: play it.
        [choice] Some cards ask you to choose. Take the coins.
        [other-branch] That branch has ended, but the other is open. Press { KEY("p") } to play your territories there.
        [buying-better] 6 coins. Buy a Large City, which gives 3.
        [finish] Press { KEY("f") } to finish your turn.
        [gathering] A rich hand: it is time for a princess. Press { KEY("p") } to gather the 6 coins that she costs.
        [backing] Backing takes the place of buying. The 3 costliest territories that you played become her domain. Back Lulunasaika, who is worth 6 points.
        [keeping] A domain's territories can each keep an action for a later turn. Keep the Alchemist.
        [setting] Succession cards, bought like any other, score only once set in your domain. Setting also takes the place of buying. Set a Senator.
        [setting-more] You may set as many as you hold. Press { KEY("m") } to set the rest.
        [recalling] 16 points, and none in your hand. Recall the Alchemist to look for more.
        [drawing] Play it. Cards that you draw can be used at once.
        [crowning] A Duke! Set him to pass 20 points.
        [waiting] That declares a coronation. Everyone else gets one turn to reach 20 too. Press { KEY("f") } and see.
        [defending] An attack! It would make you discard a territory. Press Enter to show your Rampart: that stops it, and the Rampart stays in your hand.
        [attacking] Now strike back. Play your Infantry Battalion: the bot has no defense, and must discard a territory.
        [overtime] The bot has 20 too, so this is overtime: the first to 30 wins at once. Press { KEY("m") } to set all your points.
       *[other] { -missing }
    }
guide-done = That is the whole game. In a real one you buy every card yourself: Cities first, then Dukes. Press { KEY("n") } to play, and { KEY("t") } whenever you want a tip.

## Help and piles

help-label = buy that card of the market; { $key } shows the princesses
help-hand = play or set that card of your hand, or give that answer
help-click = show a card; click it again to pick it
bar-buy = buy
bar-turns = turns
help-move = move through the cards, and read their texts
help-command = { $command ->
        [confirm] pick the row under the cursor
        [territories] play all your territories
        [finish] finish your turn, or stop choosing
        [skip] skip to your next move
        [undo] undo, back to the last hidden card seen
        [tip] ask for advice
        [piles] look through the piles, your deck and this game's ten kinds
        [new-game] start a new game
        [menu] more games, and the level, players, cards and guided game
        [help] this page; scroll down for the rules and the cards
        [quit] quit; the game is saved
        [several] set all your points, or take several cards at once
        [other-list] switch between the hand and the market
        [log] read the whole log
        [redeal] play again with the same deal
        [review] see where the game was won or lost
        [back] go back
        [play-again] start a new game
        [turns] go through the game turn by turn
        [retry] try again from before
        [copy] copy the day's result
       *[other] { -missing }
    }
rules =
    = The aim
    Build a deck, back a princess, and gather 20 points in her domain.
    = First, play cards
    Territories give coins and actions have effects. Your first play is free. Each card then opens as many links as it shows: one passes the chain on, two fork it, and none ends that branch.
    = Then do one of these
    Buy any market cards that your coins cover. They go to your discard pile.
    Back a princess for 6 coins, once a game. The 3 costliest territories that you played move to her domain, where a Farming Village counts -2.
    Set succession cards from your hand into your domain. This is how you score. It needs a princess, and no coins.
    = Then finish
    Your hand and your chain are discarded, unspent coins are lost, and you draw 5. When your deck runs out, the discard pile is shuffled into a new one.
    = Keeping
    Each territory in your domain can keep one action that costs no more than it does. Recall it in a later turn. Neither uses a link.
    = Attacks
    When an attack is played, you may show defense cards from your hand or your domain. A banished card leaves the game.
    = Winning
    At 20 points you declare a coronation, and you win when your next turn comes. If others reach 20 before then, the rest are out, and the first to 30 wins. If the Dukes, Senators and Royal Maids run out, the most points win.
cards-in-play = The cards in this game
other-cards = Other cards
piles = Piles
player-heading = { $who }: { $points } points, { $hand } in hand, { $deck } in the deck
debt = Debt: { $count }
extra-turns-left = Extra turns left: { $count }
market-pile = { $card } (cost { $cost }, { $count } left)
curses-left = Curses left: { $count }
kinds = The ten kinds: { $cards }. Cards in the supply: { $count }.
