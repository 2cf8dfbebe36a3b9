### The card game's English messages. The card texts are our own wording.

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
        [city] Play it for coins. In your domain it keeps an action of cost 3 or less.
        [large-city] Play it for coins. In your domain it keeps any action.
       *[other] Cannot be played. Once you have a princess, set it to score its points.
    }
card-type = { $type }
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

## Events

deed = { $deed ->
        [played] plays { $card }
        [imitated] copies { $card }
        [kept] keeps { $card }
        [recalled] recalls { $card }
        [used] uses { $card }
        [bought] buys { $card }
        [lost-to-bribe] loses { $card } to a bribe
        [acquired] takes { $card }
        [backed] backs { $card }
        [set] sets { $card }
        [discarded] discards { $card }
        [banished] banishes { $card }
        [revealed] reveals { $card }
        [defended] defends with { $card }
        [put-on-deck] puts { $card } on the deck
        [put-under-deck] puts { $card } under the deck
       *[took-into-hand] takes { $card } into hand
    }
drew = draws { $count }
looked = looks at { $count }
shuffled = shuffles
showed-hand = shows { $cards }
declared = declares a coronation!
cancelled = falls under 20: no coronation
by-someone = { $who }: { $what }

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
       *[not-offered] that is not one of the choices
    }

## Chains

open-link = open link
opponent = opponent
chose = { $who ->
        [bot] a bot chose { $choices }
       *[user] chose { $choices }
    }
choice-word = { $choice }
chain-totals = Coins: { $coins }. Links open: { $links }.
not-played = Not played: { $card } ({ $why })
adds-nothing = it would add no coin
pile-line = { $pile ->
        [hand] Hand
        [deck] Deck
       *[discard] Discard pile
    }: { $cards }
empty = empty

## Simulations

simulated = { $games } games, { $ties } tied, { $unfinished } cut off after { $limit } rounds
rates-headings = { $by ->
        [bot] Bot
        [seat] Seat
       *[princess] Princess
    }, wins, games, rate, 95% interval
lengths-heading = Games by length in rounds
