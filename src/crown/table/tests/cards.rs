//! A test for each card whose effect the rulings do not already cover in full.

use super::*;

#[test]
fn territories_and_the_rampart_give_their_coins_and_pass_the_chain_on() {
    for (card, coins) in [
        (Village, 1),
        (City, 2),
        (LargeCity, 3),
        (ImperialEstate, 1),
        (ImperialCapital, 3),
        (Rampart, 1),
    ] {
        assert_eq!(duel(&[card]).play(&[card]).coins_and_links(), (coins, 1), "{card}");
    }
}

#[test]
fn succession_cards_count_once_set() {
    let cards = [
        (ApprenticeMaid, -2),
        (RoyalMaid, 2),
        (Senator, 3),
        (Duke, 6),
        (GossipyDuchess, 3),
        (ImperialCapital, 8),
        (ImperialCrown, 14),
    ];
    for (card, points) in cards {
        let game = duel(&[card]).domain(A, KlamKlam, &[]).then(&[Set(card)]);
        assert_eq!(game.points(A), points, "{card}");
    }
    let game = duel(&[Village]).domain(A, KlamKlam, &[]);
    assert_eq!(game.check(Set(Village)), Err(Illegal::NotSuccession(Village)));
}

#[test]
fn a_curse_can_do_nothing() {
    assert_eq!(duel(&[Curse]).domain(A, KlamKlam, &[LargeCity]).answers(), [Done]);
}

#[test]
fn contribution() {
    let game = duel(&[Contribution, Curse]).coins(1).play(&[Contribution]).then(&[Pick(Curse)]);
    assert_eq!(game.coins_and_links(), (0, 1));
    assert_eq!(game.market.outskirts, [Curse]);
}

#[test]
fn wishing_well_shuffles_its_own_discards_in() {
    let game = duel(&[WishingWell, Duke, Duke, City]).deck(A, &[Bank]);
    let game = game.play(&[WishingWell]).then(&[Pick(Duke), Pick(Duke), Done]);
    assert_eq!(game.own().hand, [City, Bank, Duke]);
}

#[test]
fn scout() {
    let game =
        scene(3, &[Scout]).deck(A, &[Curse]).deck(B, &[Duke]).hand(C, &[Rampart]).play(&[Scout]);
    let game = game.then(&[Pick(Rampart), Pick(Curse), Done]);
    assert_eq!(game.own().discard(), [Curse]);
    assert_eq!(game.showing(B)[0], Some(Duke));
    assert_eq!(game.showing(C)[0], None);
    assert_eq!(game.coins_and_links(), (0, 2));
}

#[test]
fn post_horse_and_alchemist_draw_and_an_emptied_deck_waits_to_be_shuffled() {
    let game = duel(&[PostHorse, Alchemist])
        .deck(A, &[City, Duke, Bank])
        .discard(A, &[Curse])
        .play(&[PostHorse, Alchemist]);
    assert_eq!(game.own().hand(), [City, Duke, Bank]);
    assert_eq!(game.own().discard(), [Curse]);
    assert_eq!(game.coins_and_links(), (0, 2));
}

#[test]
fn trading_ship() {
    let game = duel(&[TradingShip]).play(&[TradingShip]);
    assert_eq!(game.clone().then(&[Coins]).coins_and_links(), (2, 0));
    assert_eq!(game.then(&[Draw]).own().hand.len(), 2);
}

#[test]
fn buried_treasure() {
    let digging = |supply: &[Card]| {
        let game = duel(&[BuriedTreasure]).with(|table| table.market.supply = supply.to_vec());
        game.play(&[BuriedTreasure])
    };
    assert_eq!(digging(&[Bank, Scout]).then(&[Pick(Bank)]).own().discard, [Bank]);
    assert_eq!(digging(&[Bank, Scout]).then(&[Done]).market.outskirts, [Bank]);
    assert_eq!(digging(&[]).question(), Some(Question::Turn));
}

#[test]
fn government_contractor() {
    let game = duel(&[GovernmentContractor]).coins(5).play(&[GovernmentContractor]);
    let game = game.then(&[Buy(City), Pick(City), Buy(RoyalMaid), Done]);
    assert_eq!(game.showing(A).last(), Some(&Some(City)));
    assert_eq!(game.own().discard(), [RoyalMaid]);
}

#[test]
fn draft_notice_and_refuge() {
    let game = duel(&[DraftNotice, Refuge])
        .discard(A, &[Duke, Bank, Scout, City])
        .coins(2)
        .play(&[DraftNotice]);
    assert!(game.check(Pick(City)).is_err());
    let game = game.then(&[Pick(Duke), Pick(Bank)]).play(&[Refuge]);
    assert_eq!(game.own().hand(), [Bank, Duke]);
    assert_eq!(game.coins_and_links(), (1, 1));
}

#[test]
fn refuge_as_a_defense() {
    let game =
        duel(&[EvictedMonster]).hand(B, &[Refuge, Duke, City, City, City]).play(&[EvictedMonster]);
    let game = game.then(&[Pick(Refuge), Pick(Duke), Done]);
    assert_eq!(game.showing(B)[0], Some(Duke));
    assert_eq!(game.field(B).discard.len(), 0);
    assert_eq!(game.asking(), A);
}

#[test]
fn slash_and_burn_farming() {
    let hand = [Village, SlashAndBurnFarming, SlashAndBurnFarming, Village];
    let game = duel(&hand).play(&hand);
    assert_eq!(game.coins_left(), 3);
    assert_eq!(game.own().discard(), [Curse; 2]);
    assert_eq!(duel(&hand).with(|table| table.market.curses = 0).play(&hand).coins_left(), 2);
}

#[test]
fn battering_ram_opens_no_defense_and_needs_its_draw() {
    let game = duel(&[BatteringRam]).domain(B, KlamKlam, &[City, City]).kept(B, &[Rampart, Scout]);
    assert_eq!(
        game.clone().play(&[BatteringRam]).then(&[Pick(Rampart)]).field(B).discard,
        [Rampart]
    );
    assert_eq!(game.deck(A, &[]).play(&[BatteringRam]).question(), Some(Question::Turn));
}

#[test]
fn bribery_reaches_kept_cards_and_face_up_tops() {
    let game = duel(&[Bribery])
        .kept(B, &[Scout])
        .face_up_on_deck(B, Duke)
        .face_up_on_deck(B, Bank)
        .coins(20)
        .play(&[Bribery]);
    assert_eq!(game.bribes(), [Bribe(B, Place::DeckTop, Bank), Bribe(B, Place::Kept, Scout)]);
    let game = game.then(&[
        Bribe(B, Place::DeckTop, Bank),
        Bribe(B, Place::DeckTop, Duke),
        Bribe(B, Place::Kept, Scout),
    ]);
    assert_eq!(game.own().discard(), [Bank, Duke, Scout]);
    assert_eq!(game.coins_left(), 2);
    assert_eq!(game.bribes(), []);
}

#[test]
fn magic_talisman() {
    let game = duel(&[MagicTalisman, Curse, Duke]).domain(A, KlamKlam, &[LargeCity]);
    assert_eq!(game.check(Keep(MagicTalisman)), Err(Illegal::NotKeepable(MagicTalisman)));
    assert_eq!(
        game.play(&[MagicTalisman]).then(&[Pick(Curse), Pick(Duke)]).coins_and_links(),
        (2, 1)
    );
}

#[test]
fn infantry_battalion_lets_the_victim_choose_or_shows_the_hand() {
    let game = scene(3, &[InfantryBattalion])
        .hand(B, &[City, Village, Duke, Duke, Duke])
        .hand(C, &[Duke; 5])
        .play(&[InfantryBattalion]);
    assert_eq!(game.asking(), B);
    assert_eq!(game.answers(), [Pick(Village), Pick(City)]);
    assert!(game.then(&[Pick(Village)]).events.contains(&Event::ShowedHand(C, vec![Duke; 5])));
}

#[test]
fn library() {
    let game = duel(&[Library]).discard(A, &[City, Bank, Scout, ImperialEstate]).play(&[Library]);
    assert!(game.check(Pick(ImperialEstate)).is_err());
    assert_eq!(game.clone().then(&[Draw]).own().hand, [Village]);
    let game = game.then(&[Pick(Bank), Pick(City)]);
    assert_eq!(game.showing(A)[20..], [Some(Bank), Some(City)]);
    assert_eq!(game.question(), Some(Question::Turn));
}

#[test]
fn city_development_banishes_even_when_the_pile_is_empty() {
    let game = duel(&[CityDevelopment, City]).coins(2);
    let develop =
        |game: Scene| game.play(&[CityDevelopment]).then(&[Pick(City)]).own().hand.clone();
    assert_eq!(develop(game.clone()), [LargeCity]);
    assert_eq!(develop(game.stock(LargeCity, 0)), []);
}

#[test]
fn each_moneylender_adds_its_own_debt() {
    let game = duel(&[Moneylender; 2]).play(&[Moneylender; 2]);
    assert_eq!(game.coins_left(), 6);
    assert_eq!(game.then(&[Done]).players[0].debt, 8);
}

#[test]
fn the_glamour_witch_stops_at_a_curse() {
    let game = duel(&[GlamourWitch]).deck(B, &[MagicTalisman, Duke]).play(&[GlamourWitch]);
    assert_eq!(game.showing(B), [Some(MagicTalisman), None]);
    assert_eq!(game.question(), Some(Question::Turn));
}

#[test]
fn a_shinobi_with_nothing_to_copy_still_forks() {
    assert_eq!(
        duel(&[Shinobi]).discard(A, &[Shinobi, City]).play(&[Shinobi]).coins_and_links(),
        (0, 2)
    );
}

#[test]
fn the_stargazing_witch_puts_cards_back_from_the_top_down() {
    let hand = [Rampart, Rampart, StargazingWitch];
    let game = duel(&hand).deck(A, &[City, Curse, Duke, Bank]);
    let game = game.play(&hand).then(&[Pick(Curse), Done, Pick(Duke)]);
    assert_eq!(game.own().hand(), [Duke]);
    assert_eq!(game.own().deck().collect::<Vec<_>>(), [City, Bank]);
    assert_eq!(game.showing(A), [None, None]);
}

#[test]
fn what_the_supply_unit_saves_is_drawn_again() {
    let game = duel(&[SupplyUnit, Bank]).play(&[SupplyUnit, Bank]).then(&[Done, Pick(Bank)]);
    assert_eq!(game.field(A).hand[0], Bank);
}

#[test]
fn curse_witch() {
    let game = scene(3, &[CurseWitch, ApprenticeMaid]).face_up_on_deck(C, MagicTalisman);
    let played = game.clone().play(&[CurseWitch]);
    assert_eq!(
        [B, C].map(|seat| played.showing(seat).last().copied().flatten()),
        [Some(Curse), None]
    );
    assert_eq!(game.hand(A, &[CurseWitch, Village]).play(&[CurseWitch]).market.curses, 12);
}

#[test]
fn the_royal_guard_spares_a_deck_whose_top_is_face_up() {
    let game = duel(&[RoyalGuard]).face_up_on_deck(B, Duke).play(&[RoyalGuard]);
    assert_eq!(game.coins_and_links(), (2, 0));
    assert_eq!(game.field(B).deck.len(), 21);
}

#[test]
fn bank() {
    let hand = [PostHorse, City, Village, LargeCity, Bank, Bank];
    assert_eq!(duel(&hand).play(&hand).coins_and_links(), (6 + 3 + 4, 0));
}

#[test]
fn each_imperial_estate_sells_a_point_a_turn() {
    let game =
        duel(&[]).domain(A, Laolily, &[ImperialEstate; 2]).coins(9).then(&[Use(ImperialEstate); 2]);
    assert_eq!(game.points(A), 2);
    assert!(game.check(Use(ImperialEstate)).is_err());
    assert_eq!(game.check(Buy(City)), Ok(()));
}

#[test]
fn the_gossipy_duchess_strikes_each_opponent_without_a_defense() {
    let game = scene(3, &[GossipyDuchess])
        .domain(A, KlamKlam, &[])
        .domain(B, Laolily, &[Duke, Senator])
        .hand(B, &[Rampart]);
    let game = game
        .domain(C, Flammaria, &[RoyalMaid, ImperialCrown])
        .then(&[Set(GossipyDuchess), Pick(Duke)]);
    assert_eq!([B, C].map(|seat| game.points(seat)), [3, 14]);
    assert!(game.events.contains(&Event::Did(C, Deed::Discarded, RoyalMaid)));
}
