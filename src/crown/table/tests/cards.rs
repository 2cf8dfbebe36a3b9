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
        assert_eq!(duel(&[card]).play(&[card]).purse(), (coins, 1), "{card}");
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
        assert_eq!(
            duel(&[card]).domain(A, KlamKlam, &[]).then(&[Set(card)]).points(A),
            points,
            "{card}"
        );
    }
    assert_eq!(
        duel(&[Village]).domain(A, KlamKlam, &[]).check(Set(Village)),
        Err(Illegal::NotSuccession(Village))
    );
}

#[test]
fn a_curse_can_do_nothing() {
    assert_eq!(duel(&[Curse]).domain(A, KlamKlam, &[LargeCity]).answers(), [Done]);
}

#[test]
fn contribution() {
    let s = duel(&[Contribution, Curse]).coins(1).play(&[Contribution]).then(&[Pick(Curse)]);
    assert_eq!((s.purse(), &s.market.outskirts[..]), ((0, 1), &[Curse][..]));
}

#[test]
fn wishing_well_shuffles_its_own_discards_in() {
    let s = duel(&[WishingWell, Duke, Duke, City]).deck(A, &[Bank]).play(&[WishingWell]).then(&[
        Pick(Duke),
        Pick(Duke),
        Done,
    ]);
    assert_eq!(s.own().hand, [City, Bank, Duke]);
}

#[test]
fn scout() {
    let s =
        scene(3, &[Scout]).deck(A, &[Curse]).deck(B, &[Duke]).hand(C, &[Rampart]).play(&[Scout]);
    let s = s.then(&[Pick(Rampart), Pick(Curse), Done]);
    assert_eq!(
        (s.own().discard(), s.showing(B)[0], s.showing(C)[0], s.purse()),
        (&[Curse][..], Some(Duke), None, (0, 2))
    );
}

#[test]
fn post_horse_and_alchemist_draw_and_an_emptied_deck_waits_to_be_shuffled() {
    let s = duel(&[PostHorse, Alchemist])
        .deck(A, &[City, Duke, Bank])
        .discard(A, &[Curse])
        .play(&[PostHorse, Alchemist]);
    assert_eq!(
        (s.own().hand(), s.own().discard(), s.purse()),
        (&[City, Duke, Bank][..], &[Curse][..], (0, 2))
    );
}

#[test]
fn trading_ship() {
    let s = duel(&[TradingShip]).play(&[TradingShip]);
    assert_eq!((s.clone().then(&[Coins]).purse(), s.then(&[Draw]).own().hand.len()), ((2, 0), 2));
}

#[test]
fn buried_treasure() {
    let digging = |supply: &[Card]| {
        duel(&[BuriedTreasure])
            .with(|table| table.market.supply = supply.to_vec())
            .play(&[BuriedTreasure])
    };
    assert_eq!(digging(&[Bank, Scout]).then(&[Pick(Bank)]).own().discard, [Bank]);
    assert_eq!(digging(&[Bank, Scout]).then(&[Done]).market.outskirts, [Bank]);
    assert_eq!(digging(&[]).question(), Some(Question::Turn));
}

#[test]
fn government_contractor() {
    let s = duel(&[GovernmentContractor]).coins(5).play(&[GovernmentContractor]);
    let s = s.then(&[Buy(City), Pick(City), Buy(RoyalMaid), Done]);
    assert_eq!((s.showing(A).last(), s.own().discard()), (Some(&Some(City)), &[RoyalMaid][..]));
}

#[test]
fn draft_notice_and_refuge() {
    let s = duel(&[DraftNotice, Refuge])
        .discard(A, &[Duke, Bank, Scout, City])
        .coins(2)
        .play(&[DraftNotice]);
    assert!(s.check(Pick(City)).is_err());
    let s = s.then(&[Pick(Duke), Pick(Bank)]).play(&[Refuge]);
    assert_eq!((s.own().hand(), s.purse()), (&[Bank, Duke][..], (1, 1)));
}

#[test]
fn refuge_as_a_defense() {
    let s =
        duel(&[EvictedMonster]).hand(B, &[Refuge, Duke, City, City, City]).play(&[EvictedMonster]);
    let s = s.then(&[Pick(Refuge), Pick(Duke), Done]);
    assert_eq!((s.showing(B)[0], s.field(B).discard.len(), s.asking()), (Some(Duke), 0, A));
}

#[test]
fn slash_and_burn_farming() {
    let hand = [Village, SlashAndBurnFarming, SlashAndBurnFarming, Village];
    let s = duel(&hand).play(&hand);
    assert_eq!((s.purse().0, s.own().discard()), (3, &[Curse; 2][..]));
    assert_eq!(duel(&hand).with(|table| table.market.curses = 0).play(&hand).purse().0, 2);
}

#[test]
fn battering_ram_opens_no_defense_and_needs_its_draw() {
    let s = duel(&[BatteringRam]).domain(B, KlamKlam, &[City, City]).kept(B, &[Rampart, Scout]);
    assert_eq!(s.clone().play(&[BatteringRam]).then(&[Pick(Rampart)]).field(B).discard, [Rampart]);
    assert_eq!(s.deck(A, &[]).play(&[BatteringRam]).question(), Some(Question::Turn));
}

#[test]
fn bribery_reaches_kept_cards_and_face_up_tops() {
    let s = duel(&[Bribery])
        .kept(B, &[Scout])
        .face_up_on_deck(B, Duke)
        .face_up_on_deck(B, Bank)
        .coins(20)
        .play(&[Bribery]);
    assert_eq!(s.bribes(), [Bribe(B, Place::DeckTop, Bank), Bribe(B, Place::Kept, Scout)]);
    let s = s.then(&[
        Bribe(B, Place::DeckTop, Bank),
        Bribe(B, Place::DeckTop, Duke),
        Bribe(B, Place::Kept, Scout),
    ]);
    assert_eq!((s.own().discard(), s.purse().0, s.bribes()), (&[Bank, Duke, Scout][..], 2, vec![]));
}

#[test]
fn magic_talisman() {
    let s = duel(&[MagicTalisman, Curse, Duke]).domain(A, KlamKlam, &[LargeCity]);
    assert_eq!(s.check(Keep(MagicTalisman)), Err(Illegal::NotKeepable(MagicTalisman)));
    assert_eq!(s.play(&[MagicTalisman]).then(&[Pick(Curse), Pick(Duke)]).purse(), (2, 1));
}

#[test]
fn infantry_battalion_lets_the_victim_choose_or_shows_the_hand() {
    let s = scene(3, &[InfantryBattalion])
        .hand(B, &[City, Village, Duke, Duke, Duke])
        .hand(C, &[Duke; 5])
        .play(&[InfantryBattalion]);
    assert_eq!((s.asking(), s.answers()), (B, vec![Pick(Village), Pick(City)]));
    assert!(s.then(&[Pick(Village)]).events.contains(&Event::ShowedHand(C, vec![Duke; 5])));
}

#[test]
fn library() {
    let s = duel(&[Library]).discard(A, &[City, Bank, Scout, ImperialEstate]).play(&[Library]);
    assert!(s.check(Pick(ImperialEstate)).is_err());
    assert_eq!(s.clone().then(&[Draw]).own().hand, [Village]);
    let s = s.then(&[Pick(Bank), Pick(City)]);
    assert_eq!(
        (&s.showing(A)[20..], s.question()),
        (&[Some(Bank), Some(City)][..], Some(Question::Turn))
    );
}

#[test]
fn city_development_banishes_even_when_the_pile_is_empty() {
    let s = duel(&[CityDevelopment, City]).coins(2);
    let develop = |s: Scene| s.play(&[CityDevelopment]).then(&[Pick(City)]).own().hand.clone();
    assert_eq!((develop(s.clone()), develop(s.stock(LargeCity, 0))), (vec![LargeCity], vec![]));
}

#[test]
fn each_moneylender_adds_its_own_debt() {
    let s = duel(&[Moneylender; 2]).play(&[Moneylender; 2]);
    assert_eq!((s.purse().0, s.then(&[Done]).players[0].debt), (6, 8));
}

#[test]
fn the_glamour_witch_stops_at_a_curse() {
    let s = duel(&[GlamourWitch]).deck(B, &[MagicTalisman, Duke]).play(&[GlamourWitch]);
    assert_eq!(
        (s.showing(B), s.question()),
        (vec![Some(MagicTalisman), None], Some(Question::Turn))
    );
}

#[test]
fn a_shinobi_with_nothing_to_copy_still_forks() {
    assert_eq!(duel(&[Shinobi]).discard(A, &[Shinobi, City]).play(&[Shinobi]).purse(), (0, 2));
}

#[test]
fn the_stargazing_witch_puts_cards_back_from_the_top_down() {
    let hand = [Rampart, Rampart, StargazingWitch];
    let s = duel(&hand).deck(A, &[City, Curse, Duke, Bank]).play(&hand).then(&[
        Pick(Curse),
        Done,
        Pick(Duke),
    ]);
    assert_eq!(
        (s.own().hand(), s.own().deck().collect::<Vec<_>>()),
        (&[Duke][..], vec![City, Bank])
    );
    assert_eq!(s.showing(A), [None, None]);
}

#[test]
fn what_the_supply_unit_saves_is_drawn_again() {
    let s = duel(&[SupplyUnit, Bank]).play(&[SupplyUnit, Bank]).then(&[Done, Pick(Bank)]);
    assert_eq!(s.field(A).hand[0], Bank);
}

#[test]
fn curse_witch() {
    let s = scene(3, &[CurseWitch, ApprenticeMaid]).face_up_on_deck(C, MagicTalisman);
    let played = s.clone().play(&[CurseWitch]);
    assert_eq!(
        [B, C].map(|seat| played.showing(seat).last().copied().flatten()),
        [Some(Curse), None]
    );
    assert_eq!(s.hand(A, &[CurseWitch, Village]).play(&[CurseWitch]).market.curses, 12);
}

#[test]
fn the_royal_guard_spares_a_deck_whose_top_is_face_up() {
    let s = duel(&[RoyalGuard]).face_up_on_deck(B, Duke).play(&[RoyalGuard]);
    assert_eq!((s.purse(), s.field(B).deck.len()), ((2, 0), 21));
}

#[test]
fn bank() {
    let hand = [PostHorse, City, Village, LargeCity, Bank, Bank];
    assert_eq!(duel(&hand).play(&hand).purse(), (6 + 3 + 4, 0));
}

#[test]
fn each_imperial_estate_sells_a_point_a_turn() {
    let s =
        duel(&[]).domain(A, Laolily, &[ImperialEstate; 2]).coins(9).then(&[Use(ImperialEstate); 2]);
    assert_eq!(
        (s.points(A), s.check(Use(ImperialEstate)).is_err(), s.check(Buy(City))),
        (2, true, Ok(()))
    );
}

#[test]
fn the_gossipy_duchess_strikes_each_opponent_without_a_defense() {
    let s = scene(3, &[GossipyDuchess])
        .domain(A, KlamKlam, &[])
        .domain(B, Laolily, &[Duke, Senator])
        .hand(B, &[Rampart]);
    let s = s
        .domain(C, Flammaria, &[RoyalMaid, ImperialCrown])
        .then(&[Set(GossipyDuchess), Pick(Duke)]);
    assert_eq!([B, C].map(|seat| s.points(seat)), [3, 14]);
    assert!(s.events.contains(&Event::Did(C, Deed::Discarded, RoyalMaid)));
}
