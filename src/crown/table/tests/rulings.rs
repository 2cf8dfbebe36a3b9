//! Thirty-six worked cases from the rulebook, its FAQ and the cards' texts.

use super::*;

#[test]
fn r01_a_card_without_a_link_ends_the_chain() {
    let game = duel(&[Village, Village, InfantryBattalion, InfantryBattalion, ApprenticeMaid]);
    assert_eq!(game.check(Play(ApprenticeMaid)), Err(Illegal::NotPlayable(ApprenticeMaid)));
    let game = game.play(&[Village, Village, InfantryBattalion]);
    assert_eq!(game.coins_and_links(), (4, 0));
    assert_eq!(game.check(Play(InfantryBattalion)), Err(Illegal::NoLink));
}

#[test]
fn r02_a_recalled_fork_branches() {
    let game = duel(&[Village, Village, InfantryBattalion, InfantryBattalion, ApprenticeMaid]);
    let game = game.domain(A, KlamKlam, &[City]).kept(A, &[PostHorse]).then(&[Recall(PostHorse)]);
    let game = game.play(&[Village, Village, PostHorse, InfantryBattalion, InfantryBattalion]);
    assert_eq!(game.coins_and_links(), (6, 0));
    assert_eq!(game.own().deck.len(), 19);
}

#[test]
fn r03_a_territory_keeps_only_what_costs_no_more() {
    let keeping = |territories| {
        duel(&[InfantryBattalion]).domain(A, KlamKlam, territories).check(Keep(InfantryBattalion))
    };
    assert_eq!(keeping(&[City, Village]), Err(Illegal::NoRoom(InfantryBattalion)));
    assert_eq!(keeping(&[LargeCity, City, Village]), Ok(()));
}

#[test]
fn r04_a_territory_keeps_one_action_and_it_stays() {
    let game = duel(&[TradingShip, PostHorse, RoyalMaid])
        .domain(A, KlamKlam, &[City])
        .then(&[Keep(TradingShip)]);
    assert_eq!(game.check(Keep(PostHorse)), Err(Illegal::NoRoom(PostHorse)));
    assert_eq!(game.check(Keep(RoyalMaid)), Err(Illegal::NotKeepable(RoyalMaid)));
    let game = game.then(&[Done]);
    assert_eq!(game.field(A).domain.kept, [TradingShip]);
    assert!(game.check(Recall(TradingShip)).is_err());
}

#[test]
fn r05_the_three_dearest_territories_move() {
    let hand = [Village, Village, City, City];
    let game = duel(&hand).play(&hand).then(&[Back(Lulunasaika)]);
    assert_eq!(game.field(A).domain.cards, [City, City, Village]);
    assert_eq!(game.field(A).discard(), [Village]);
    assert_eq!(game.points(A), 4);
}

#[test]
fn r06_backing_with_two_territories() {
    let hand = [City, City, TradingShip];
    let game = duel(&hand).play(&hand).then(&[Coins, Back(KlamKlam)]);
    assert_eq!(game.field(A).domain.cards, [City, City]);
    assert_eq!(game.field(A).discard(), [TradingShip]);
}

#[test]
fn r07_setting_is_selective_and_excludes_buying() {
    let game = duel(&[Duke, ApprenticeMaid]).domain(A, KlamKlam, &[]).coins(3).then(&[Set(Duke)]);
    assert_eq!(game.points(A), 6);
    assert_eq!(game.check(Buy(City)), Err(Illegal::OtherSecondPhase));
    assert_eq!(game.then(&[Done]).field(A).discard, [ApprenticeMaid]);
}

#[test]
fn r08_no_setting_or_keeping_without_a_princess() {
    let game = duel(&[Duke, PostHorse]);
    assert_eq!([game.check(Set(Duke)), game.check(Keep(PostHorse))], [Err(Illegal::NoPrincess); 2]);
}

#[test]
fn r09_a_set_estate_keeps_a_card() {
    let game = duel(&[ImperialEstate]).deck(A, &[Alchemist; 5]).domain(A, KlamKlam, &[]);
    assert_eq!(game.then(&[Set(ImperialEstate), Done, Done]).check(Keep(Alchemist)), Ok(()));
}

#[test]
fn r10_the_market_refills_after_the_turn() {
    let game = duel(&[]).coins(5).with(|table| {
        let random = [Scout, Alchemist, Rampart, Refuge, Shinobi, Bribery, PostHorse, Adventurer];
        table.market.piles.splice(5.., random.map(|card| (card, 1)));
        table.market.supply = vec![Library, Bank, Scout, Scout];
    });
    let game = game.then(&[Buy(Alchemist)]);
    assert_eq!(game.market.on_sale().len(), 5 + 7);
    let market = &game.then(&[Done]).table.market;
    assert_eq!(market.stock(Scout), 3);
    assert_eq!(market.stock(Bank), 1);
    assert_eq!(market.on_sale().len(), 5 + 8);
    assert_eq!(market.supply, [Library]);
}

#[test]
fn r11_paying_for_an_effect() {
    let game = duel(&[Village, Village, CityDevelopment])
        .play(&[Village, CityDevelopment])
        .then(&[Pick(Village)]);
    assert_eq!(game.coins_and_links(), (0, 1));
    assert_eq!(game.own().hand(), [City]);
    assert_eq!(game.market.stock(City), 29);
}

#[test]
fn r12_a_short_draw_takes_what_there_is() {
    let game = duel(&[Alchemist]).deck(A, &[City]).play(&[Alchemist, City]);
    assert_eq!(game.coins_and_links(), (2, 1));
    assert_eq!(game.own().hand.len(), 0);
}

#[test]
fn r13_the_reshuffle_goes_underneath() {
    let game =
        duel(&[Rampart, Rampart, StargazingWitch]).deck(A, &[City, Duke]).discard(A, &[Senator; 4]);
    let game = game.play(&[Rampart, Rampart, StargazingWitch]);
    assert_eq!(View::new(&game, A).looking_at().collect::<Vec<_>>(), [City, Duke, Senator]);
    assert_eq!(game.own().discard.len(), 0);
    assert_eq!(View::new(&game, B).looking_at().count(), 0);
}

#[test]
fn r14_wishing_for_nothing() {
    let game = duel(&[WishingWell, City, City, City, City]).play(&[WishingWell]).then(&[Done]);
    assert_eq!(game.own().hand(), [City; 4]);
    assert_eq!(game.own().deck.len(), 20);
}

#[test]
fn r15_the_supply_unit_looks_only_at_the_field() {
    let hand = [SupplyUnit, SupplyUnit, PostHorse];
    let game = duel(&hand).discard(A, &[Alchemist]).play(&hand).then(&[Done]);
    assert_eq!(game.answers(), [Pick(PostHorse), Done]);
}

#[test]
fn r16_curses_run_out_clockwise() {
    let game =
        scene(4, &[CurseWitch]).with(|table| table.market.curses = 2).then(&[Use(CurseWitch)]);
    assert_eq!([B, C, D].map(|seat| count(game.field(seat).discard(), Curse)), [1, 1, 0]);
}

#[test]
fn r17_the_adventurer() {
    let game = duel(&[Adventurer, LargeCity, MagicTalisman, Senator])
        .domain(A, KlamKlam, &[])
        .coins(1)
        .play(&[Adventurer]);
    assert!(game.check(Pick(MagicTalisman)).is_err());
    let game = game.then(&[Pick(LargeCity), Pick(Duke)]);
    assert_eq!(game.own().discard(), [Duke]);
    assert_eq!(game.coins_left(), 0);
    assert_eq!(game.check(Set(Senator)), Ok(()));
}

#[test]
fn r18_debt_comes_first() {
    let game = duel(&[Moneylender]).deck(A, &[City, Contribution, LargeCity, Curse, Curse]);
    let game = game.play(&[Moneylender]).then(&[Done, Done]).play(&[City]);
    assert_eq!(game.players[0].debt, 2);
    assert_eq!(game.coins_left(), 0);
    let game = game.play(&[Contribution, LargeCity]);
    assert_eq!(game.players[0].debt, 0);
    assert_eq!(game.coins_left(), 1);
    assert_eq!(game.market.outskirts.len(), 0);
}

#[test]
fn r19_a_kept_defense_works_and_stays() {
    let game = duel(&[InfantryBattalion])
        .hand(B, &[City; 5])
        .domain(B, KlamKlam, &[City])
        .kept(B, &[Rampart]);
    let game = game.play(&[InfantryBattalion]);
    assert_eq!(game.asking(), B);
    let game = game.then(&[Pick(Rampart)]);
    assert_eq!(game.field(B).hand.len(), 5);
    assert_eq!(game.field(B).domain.kept, [Rampart]);
    assert_eq!(game.coins_left(), 2);
}

#[test]
fn r20_ramparts_add_up() {
    let game = duel(&[RoyalGuard])
        .hand(B, &[Rampart; 2])
        .deck(B, &[Duke, City, Village])
        .play(&[RoyalGuard]);
    let cases: [(&[Answer], usize); 3] = [
        (&[Done, Pick(Duke)], 2),
        (&[Pick(Rampart), Done, Pick(Duke)], 1),
        (&[Pick(Rampart); 2], 0),
    ];
    for (answers, lost) in cases {
        let game = game.clone().then(answers);
        assert_eq!(game.field(B).discard.len(), lost);
        assert_eq!(game.showing(B)[0], Some(Duke));
        assert_eq!(game.showing(B).iter().flatten().count(), 1);
    }
}

#[test]
fn r21_a_rampart_is_for_military_cards_only() {
    let game = duel(&[EvictedMonster]).hand(B, &[Rampart, Duke, Village, Village, Village]);
    assert_eq!(game.play(&[EvictedMonster]).then(&[Pick(Rampart)]).field(B).discard, [Duke]);
}

#[test]
fn r22_the_talisman_shrinks_the_hand() {
    let game = duel(&[InfantryBattalion]).hand(B, &[MagicTalisman, City, City, City, City]);
    let game = game.play(&[InfantryBattalion]).then(&[Pick(MagicTalisman)]);
    assert_eq!(game.showing(B)[0], Some(MagicTalisman));
    assert_eq!(game.field(B).hand(), [City; 4]);
    assert_eq!(game.field(B).discard.len(), 0);
}

#[test]
fn r23_the_shinobi_copies_an_attack() {
    let game = duel(&[Shinobi])
        .discard(A, &[InfantryBattalion])
        .hand(B, &[Rampart, City, City, City, City]);
    let game = game.play(&[Shinobi]).then(&[Pick(Rampart)]);
    assert_eq!(game.coins_and_links(), (2, 2));
    assert_eq!(game.field(B).hand.len(), 5);
    assert_eq!(game.own().discard(), [InfantryBattalion]);
}

#[test]
fn r24_the_glamour_witch_gains_one_card_in_all() {
    let game = scene(3, &[GlamourWitch])
        .deck(B, &[Duke, City])
        .deck(C, &[Senator, RoyalMaid])
        .play(&[GlamourWitch]);
    assert_eq!(game.field(B).discard(), [Duke]);
    assert_eq!(game.showing(B), [Some(City)]);
    assert_eq!(game.field(C).discard.len(), 2);
    assert_eq!(game.answers(), [Pick(RoyalMaid), Pick(Senator), Pick(Duke), Done]);
    let game = game.then(&[Pick(Duke)]);
    assert_eq!(game.own().discard(), [Duke]);
    assert_eq!(game.question(), Some(Question::Turn));
}

#[test]
fn r25_a_bribe_is_a_purchase() {
    for (princess, change) in [(Laolily, 0), (KlamKlam, 1)] {
        let game = duel(&[Bribery, Senator])
            .domain(A, princess, &[])
            .discard(B, &[Duke, LargeCity])
            .coins(9)
            .play(&[Bribery]);
        assert_eq!(game.bribes(), [Bribe(B, Place::Discard, Duke)]);
        let game = game.then(&[Bribe(B, Place::Discard, Duke)]);
        assert_eq!(game.coins_left(), change);
        assert_eq!(game.check(Set(Senator)), Err(Illegal::OtherSecondPhase));
        assert_eq!(game.own().discard(), [Duke]);
        assert_eq!(game.field(B).discard(), [LargeCity]);
    }
}

#[test]
fn r26_bergamotte() {
    let game = duel(&[ApprenticeMaid, ApprenticeMaid, Curse])
        .domain(A, Bergamotte, &[])
        .discard(A, &[Alchemist]);
    // The Curse cannot pay, so there is nothing to ask.
    let game = game.then(&[Use(Bergamotte)]);
    assert_eq!(game.own().hand, [ApprenticeMaid, Curse, Alchemist]);
    assert_eq!(game.check(Use(Bergamotte)), Err(Illegal::AbilitySpent(Bergamotte)));
}

#[test]
fn r27_laolily_with_a_short_pile() {
    let game =
        duel(&[]).coins(6).stock(RoyalMaid, 3).then(&[Back(Laolily)]).then(&[Pick(RoyalMaid); 3]);
    assert_eq!(game.field(A).discard(), [RoyalMaid; 3]);
    assert_eq!(game.points(A), 0);
    assert_eq!(game.asking(), B);
}

#[test]
fn r28_klam_klam_discounts_each_card() {
    let game = duel(&[]).domain(A, KlamKlam, &[]).coins(9).then(&[Buy(Duke)]);
    assert_eq!(game.coins_left(), 2);
    assert_eq!(game.then(&[Buy(RoyalMaid)]).coins_left(), 0);
}

#[test]
fn r29_flammaria_leaves_villages_out() {
    let hand = [City, Village, Village, Village, Village];
    let game = duel(&hand).play(&hand).then(&[Back(Flammaria)]);
    assert!(game.check(Pick(LargeCity)).is_err());
    let game = game.then(&[Pick(Senator), Pick(City)]);
    assert_eq!(game.field(A).domain.cards, [City]);
    assert_eq!(game.points(A), 0);
    assert_eq!(game.asking(), B);
    assert_eq!(game.field(A).discard[..2], [Senator, City]);
}

#[test]
fn r30_the_twins_do_not_skip_the_last_round() {
    let game = scene(3, &[]).domain(B, KlamKlam, &[]).domain(C, Laolily, &[]).coins(6);
    let game = game.then(&[Back(LainAndShion), Done, Done]);
    let game = game.hand(A, &[ImperialCrown, Duke]);
    let game = game.then(&[Use(LainAndShion), Set(ImperialCrown), Set(Duke), Done]);
    assert_eq!(game.asking(), A);
    assert_eq!(game.own().domain.twin_counters, 2);
    assert_eq!(game.check(Use(LainAndShion)), Err(Illegal::AbilitySpent(LainAndShion)));
    let game = game.then(&[Done, Done]);
    assert_eq!(game.asking(), C);
    assert_eq!(game.winner(), None);
    assert_eq!(game.then(&[Done]).winner(), Some((Some(A), Victory::Coronation)));
}

#[test]
fn r31_counting_points() {
    assert_eq!(duel(&[]).domain(A, Lulunasaika, &[Village, Duke, Senator]).points(A), 13);
}

#[test]
fn r32_an_unanswered_coronation() {
    let game = scene(3, &[Duke]).domain(A, KlamKlam, &[ImperialCrown]);
    let game = game.domain(B, Laolily, &[Duke, Duke, Senator, RoyalMaid, RoyalMaid]);
    let game = game.domain(C, Flammaria, &[Duke, Duke]);
    assert_eq!(
        game.then(&[Set(Duke), Done, Done, Done]).winner(),
        Some((Some(A), Victory::Coronation))
    );
}

#[test]
fn r33_a_cancelled_coronation() {
    let game = duel(&[Duke])
        .domain(A, KlamKlam, &[ImperialCrown])
        .domain(B, Laolily, &[Senator, RoyalMaid])
        .hand(B, &[GossipyDuchess]);
    let game = game.then(&[Set(Duke), Done, Set(GossipyDuchess), Done]);
    assert_eq!(game.points(A), 14);
    assert_eq!(game.points(B), 8);
    assert_eq!(game.field(A).discard(), [Duke]);
    assert_eq!(game.winner(), None);
    assert_eq!(game.asking(), A);
    assert!(game.events.contains(&Event::Cancelled(A)));
}

/// A declares, B declares at 20, C stays on 12, and A's turn has come again.
fn overtime(domain_of_a: &[Card]) -> Scene {
    let game = scene(3, &[Duke])
        .domain(A, Lulunasaika, domain_of_a)
        .domain(B, Laolily, &[ImperialCrown])
        .hand(B, &[Duke]);
    game.domain(C, Flammaria, &[Duke, Duke]).then(&[Set(Duke), Done, Set(Duke), Done, Done])
}

#[test]
fn r34_entering_overtime() {
    let game = overtime(&[Duke, Duke]);
    assert!(game.is_overtime);
    assert!(game.is_out(C));
    let game = game.hand(A, &[InfantryBattalion]).play(&[InfantryBattalion]);
    assert_eq!([B, C].map(|seat| game.field(seat).hand.len()), [4, 5]);
    assert_eq!(game.then(&[Done, Done]).asking(), A);
}

#[test]
fn r35_inside_overtime() {
    let game =
        overtime(&[Duke, Senator]).hand(A, &[GossipyDuchess]).then(&[Set(GossipyDuchess), Done]);
    assert_eq!(game.points(A), 24);
    assert_eq!(game.points(B), 14);
    assert_eq!(game.asking(), B);
    assert_eq!(
        game.then(&[Done]).hand(A, &[Duke]).then(&[Set(Duke)]).winner(),
        Some((Some(A), Victory::Overtime))
    );
}

#[test]
fn r36_judgement() {
    let game = duel(&[]).coins(8).stock(Duke, 0).stock(Senator, 0).stock(RoyalMaid, 1);
    let game = game.domain(B, Laolily, &[ImperialCrown, Senator]);
    let winner =
        |domain| game.clone().domain(A, Flammaria, domain).then(&[Buy(RoyalMaid)]).winner();
    assert_eq!(winner(&[Duke, Duke, Senator]), Some((Some(B), Victory::Judgement)));
    assert_eq!(winner(&[ImperialCrown, Senator]), Some((None, Victory::Judgement)));
    let last_duke = |dukes_only| {
        game.clone()
            .stock(Duke, 1)
            .with(|table| table.dukes_only = dukes_only)
            .then(&[Buy(Duke)])
            .winner()
    };
    assert_eq!(last_duke(false), None);
    assert_eq!(last_duke(true), Some((Some(B), Victory::Judgement)));
}

#[test]
fn a_contender_who_has_thirty_when_overtime_starts_wins_at_once() {
    assert_eq!(overtime(&[Duke, Duke, Duke]).winner(), Some((Some(A), Victory::Overtime)));
}
