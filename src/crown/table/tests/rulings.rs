//! Thirty-six worked cases from the rulebook, its FAQ and the cards' texts.

use super::*;

#[test]
fn r01_a_card_without_a_link_ends_the_chain() {
    let s = duel(&[Village, Village, InfantryBattalion, InfantryBattalion, ApprenticeMaid]);
    assert_eq!(s.check(Play(ApprenticeMaid)), Err(Illegal::NotPlayable(ApprenticeMaid)));
    let s = s.play(&[Village, Village, InfantryBattalion]);
    assert_eq!((s.purse(), s.check(Play(InfantryBattalion))), ((4, 0), Err(Illegal::NoLink)));
}

#[test]
fn r02_a_recalled_fork_branches() {
    let s = duel(&[Village, Village, InfantryBattalion, InfantryBattalion, ApprenticeMaid]);
    let s = s.domain(A, KlamKlam, &[City]).kept(A, &[PostHorse]).then(&[Recall(PostHorse)]);
    let s = s.play(&[Village, Village, PostHorse, InfantryBattalion, InfantryBattalion]);
    assert_eq!((s.purse(), s.own().deck.len()), ((6, 0), 19));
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
    let s = duel(&[TradingShip, PostHorse, RoyalMaid])
        .domain(A, KlamKlam, &[City])
        .then(&[Keep(TradingShip)]);
    assert_eq!(s.check(Keep(PostHorse)), Err(Illegal::NoRoom(PostHorse)));
    assert_eq!(s.check(Keep(RoyalMaid)), Err(Illegal::NotKeepable(RoyalMaid)));
    let s = s.then(&[Done]);
    assert_eq!(s.field(A).domain.kept, [TradingShip]);
    assert!(s.check(Recall(TradingShip)).is_err());
}

#[test]
fn r05_the_three_dearest_territories_move() {
    let hand = [Village, Village, City, City];
    let s = duel(&hand).play(&hand).then(&[Back(Lulunasaika)]);
    assert_eq!(s.field(A).domain.cards, [City, City, Village]);
    assert_eq!((s.field(A).discard(), s.points(A)), (&[Village][..], 4));
}

#[test]
fn r06_backing_with_two_territories() {
    let hand = [City, City, TradingShip];
    let s = duel(&hand).play(&hand).then(&[Coins, Back(KlamKlam)]);
    assert_eq!(
        (&s.field(A).domain.cards[..], s.field(A).discard()),
        (&[City, City][..], &[TradingShip][..])
    );
}

#[test]
fn r07_setting_is_selective_and_excludes_buying() {
    let s = duel(&[Duke, ApprenticeMaid]).domain(A, KlamKlam, &[]).coins(3).then(&[Set(Duke)]);
    assert_eq!((s.points(A), s.check(Buy(City))), (6, Err(Illegal::OtherSecondPhase)));
    assert_eq!(s.then(&[Done]).field(A).discard, [ApprenticeMaid]);
}

#[test]
fn r08_no_setting_or_keeping_without_a_princess() {
    let s = duel(&[Duke, PostHorse]);
    assert_eq!([s.check(Set(Duke)), s.check(Keep(PostHorse))], [Err(Illegal::NoPrincess); 2]);
}

#[test]
fn r09_a_set_estate_keeps_a_card() {
    let s = duel(&[ImperialEstate]).deck(A, &[Alchemist; 5]).domain(A, KlamKlam, &[]);
    assert_eq!(s.then(&[Set(ImperialEstate), Done, Done]).check(Keep(Alchemist)), Ok(()));
}

#[test]
fn r10_the_market_refills_after_the_turn() {
    let s = duel(&[]).coins(5).with(|table| {
        let random = [Scout, Alchemist, Rampart, Refuge, Shinobi, Bribery, PostHorse, Adventurer];
        table.market.piles.splice(5.., random.map(|card| (card, 1)));
        table.market.supply = vec![Library, Bank, Scout, Scout];
    });
    let s = s.then(&[Buy(Alchemist)]);
    assert_eq!(s.market.on_sale().len(), 5 + 7);
    let market = &s.then(&[Done]).table.market;
    assert_eq!((market.stock(Scout), market.stock(Bank), market.on_sale().len()), (3, 1, 5 + 8));
    assert_eq!(market.supply, [Library]);
}

#[test]
fn r11_paying_for_an_effect() {
    let s = duel(&[Village, Village, CityDevelopment])
        .play(&[Village, CityDevelopment])
        .then(&[Pick(Village)]);
    assert_eq!((s.purse(), s.own().hand(), s.market.stock(City)), ((0, 1), &[City][..], 29));
}

#[test]
fn r12_a_short_draw_takes_what_there_is() {
    let s = duel(&[Alchemist]).deck(A, &[City]).play(&[Alchemist, City]);
    assert_eq!((s.purse(), s.own().hand.len()), ((2, 1), 0));
}

#[test]
fn r13_the_reshuffle_goes_underneath() {
    let s =
        duel(&[Rampart, Rampart, StargazingWitch]).deck(A, &[City, Duke]).discard(A, &[Senator; 4]);
    let s = s.play(&[Rampart, Rampart, StargazingWitch]);
    assert_eq!(View::new(&s, A).looking_at().collect::<Vec<_>>(), [City, Duke, Senator]);
    assert_eq!((s.own().discard.len(), View::new(&s, B).looking_at().count()), (0, 0));
}

#[test]
fn r14_wishing_for_nothing() {
    let s = duel(&[WishingWell, City, City, City, City]).play(&[WishingWell]).then(&[Done]);
    assert_eq!((s.own().hand(), s.own().deck.len()), (&[City; 4][..], 20));
}

#[test]
fn r15_the_supply_unit_looks_only_at_the_field() {
    let hand = [SupplyUnit, SupplyUnit, PostHorse];
    let s = duel(&hand).discard(A, &[Alchemist]).play(&hand).then(&[Done]);
    assert_eq!(s.answers(), [Pick(PostHorse), Done]);
}

#[test]
fn r16_curses_run_out_clockwise() {
    let s = scene(4, &[CurseWitch]).with(|table| table.market.curses = 2).then(&[Use(CurseWitch)]);
    assert_eq!([B, C, D].map(|seat| count(s.field(seat).discard(), Curse)), [1, 1, 0]);
}

#[test]
fn r17_the_adventurer() {
    let s = duel(&[Adventurer, LargeCity, MagicTalisman, Senator])
        .domain(A, KlamKlam, &[])
        .coins(1)
        .play(&[Adventurer]);
    assert!(s.check(Pick(MagicTalisman)).is_err());
    let s = s.then(&[Pick(LargeCity), Pick(Duke)]);
    assert_eq!((s.own().discard(), s.purse().0, s.check(Set(Senator))), (&[Duke][..], 0, Ok(())));
}

#[test]
fn r18_debt_comes_first() {
    let s = duel(&[Moneylender]).deck(A, &[City, Contribution, LargeCity, Curse, Curse]);
    let s = s.play(&[Moneylender]).then(&[Done, Done]).play(&[City]);
    assert_eq!((s.players[0].debt, s.purse().0), (2, 0));
    let s = s.play(&[Contribution, LargeCity]);
    assert_eq!((s.players[0].debt, s.purse().0, s.market.outskirts.len()), (0, 1, 0));
}

#[test]
fn r19_a_kept_defense_works_and_stays() {
    let s = duel(&[InfantryBattalion])
        .hand(B, &[City; 5])
        .domain(B, KlamKlam, &[City])
        .kept(B, &[Rampart]);
    let s = s.play(&[InfantryBattalion]);
    assert_eq!(s.asking(), B);
    let s = s.then(&[Pick(Rampart)]);
    assert_eq!(
        (s.field(B).hand.len(), &s.field(B).domain.kept[..], s.purse().0),
        (5, &[Rampart][..], 2)
    );
}

#[test]
fn r20_ramparts_add_up() {
    let s = duel(&[RoyalGuard])
        .hand(B, &[Rampart; 2])
        .deck(B, &[Duke, City, Village])
        .play(&[RoyalGuard]);
    let cases: [(&[Answer], usize); 3] = [
        (&[Done, Pick(Duke)], 2),
        (&[Pick(Rampart), Done, Pick(Duke)], 1),
        (&[Pick(Rampart); 2], 0),
    ];
    for (answers, lost) in cases {
        let s = s.clone().then(answers);
        assert_eq!((s.field(B).discard.len(), s.showing(B)[0]), (lost, Some(Duke)));
        assert_eq!(s.showing(B).iter().flatten().count(), 1);
    }
}

#[test]
fn r21_a_rampart_is_for_military_cards_only() {
    let s = duel(&[EvictedMonster]).hand(B, &[Rampart, Duke, Village, Village, Village]);
    assert_eq!(s.play(&[EvictedMonster]).then(&[Pick(Rampart)]).field(B).discard, [Duke]);
}

#[test]
fn r22_the_talisman_shrinks_the_hand() {
    let s = duel(&[InfantryBattalion]).hand(B, &[MagicTalisman, City, City, City, City]);
    let s = s.play(&[InfantryBattalion]).then(&[Pick(MagicTalisman)]);
    assert_eq!(
        (s.showing(B)[0], s.field(B).hand(), s.field(B).discard.len()),
        (Some(MagicTalisman), &[City; 4][..], 0)
    );
}

#[test]
fn r23_the_shinobi_copies_an_attack() {
    let s = duel(&[Shinobi])
        .discard(A, &[InfantryBattalion])
        .hand(B, &[Rampart, City, City, City, City]);
    let s = s.play(&[Shinobi]).then(&[Pick(Rampart)]);
    assert_eq!(
        (s.purse(), s.field(B).hand.len(), s.own().discard()),
        ((2, 2), 5, &[InfantryBattalion][..])
    );
}

#[test]
fn r24_the_glamour_witch_gains_one_card_in_all() {
    let s = scene(3, &[GlamourWitch])
        .deck(B, &[Duke, City])
        .deck(C, &[Senator, RoyalMaid])
        .play(&[GlamourWitch]);
    assert_eq!(
        (s.field(B).discard(), s.showing(B), s.field(C).discard.len()),
        (&[Duke][..], vec![Some(City)], 2)
    );
    assert_eq!(s.answers(), [Pick(RoyalMaid), Pick(Senator), Pick(Duke), Done]);
    let s = s.then(&[Pick(Duke)]);
    assert_eq!((s.own().discard(), s.question()), (&[Duke][..], Some(Question::Turn)));
}

#[test]
fn r25_a_bribe_is_a_purchase() {
    for (princess, change) in [(Laolily, 0), (KlamKlam, 1)] {
        let s = duel(&[Bribery, Senator])
            .domain(A, princess, &[])
            .discard(B, &[Duke, LargeCity])
            .coins(9)
            .play(&[Bribery]);
        assert_eq!(s.bribes(), [Bribe(B, Place::Discard, Duke)]);
        let s = s.then(&[Bribe(B, Place::Discard, Duke)]);
        assert_eq!((s.purse().0, s.check(Set(Senator))), (change, Err(Illegal::OtherSecondPhase)));
        assert_eq!((s.own().discard(), s.field(B).discard()), (&[Duke][..], &[LargeCity][..]));
    }
}

#[test]
fn r26_bergamotte() {
    let s = duel(&[ApprenticeMaid, ApprenticeMaid, Curse])
        .domain(A, Bergamotte, &[])
        .discard(A, &[Alchemist]);
    // The Curse cannot pay, so there is nothing to ask.
    let s = s.then(&[Use(Bergamotte)]);
    assert_eq!(s.own().hand, [ApprenticeMaid, Curse, Alchemist]);
    assert_eq!(s.check(Use(Bergamotte)), Err(Illegal::AbilitySpent(Bergamotte)));
}

#[test]
fn r27_laolily_with_a_short_pile() {
    let s =
        duel(&[]).coins(6).stock(RoyalMaid, 3).then(&[Back(Laolily)]).then(&[Pick(RoyalMaid); 3]);
    assert_eq!((s.field(A).discard(), s.points(A), s.asking()), (&[RoyalMaid; 3][..], 0, B));
}

#[test]
fn r28_klam_klam_discounts_each_card() {
    let s = duel(&[]).domain(A, KlamKlam, &[]).coins(9).then(&[Buy(Duke)]);
    assert_eq!((s.purse().0, s.then(&[Buy(RoyalMaid)]).purse().0), (2, 0));
}

#[test]
fn r29_flammaria_leaves_villages_out() {
    let hand = [City, Village, Village, Village, Village];
    let s = duel(&hand).play(&hand).then(&[Back(Flammaria)]);
    assert!(s.check(Pick(LargeCity)).is_err());
    let s = s.then(&[Pick(Senator), Pick(City)]);
    assert_eq!((&s.field(A).domain.cards[..], s.points(A), s.asking()), (&[City][..], 0, B));
    assert_eq!(s.field(A).discard[..2], [Senator, City]);
}

#[test]
fn r30_the_twins_do_not_skip_the_last_round() {
    let s = scene(3, &[]).domain(B, KlamKlam, &[]).domain(C, Laolily, &[]).coins(6).then(&[
        Back(LainAndShion),
        Done,
        Done,
    ]);
    let s = s.hand(A, &[ImperialCrown, Duke]).then(&[
        Use(LainAndShion),
        Set(ImperialCrown),
        Set(Duke),
        Done,
    ]);
    assert_eq!((s.asking(), s.own().domain.twin_counters), (A, 2));
    assert_eq!(s.check(Use(LainAndShion)), Err(Illegal::AbilitySpent(LainAndShion)));
    let s = s.then(&[Done, Done]);
    assert_eq!((s.asking(), s.winner()), (C, None));
    assert_eq!(s.then(&[Done]).winner(), Some((Some(A), Victory::Coronation)));
}

#[test]
fn r31_counting_points() {
    assert_eq!(duel(&[]).domain(A, Lulunasaika, &[Village, Duke, Senator]).points(A), 13);
}

#[test]
fn r32_an_unanswered_coronation() {
    let s = scene(3, &[Duke]).domain(A, KlamKlam, &[ImperialCrown]);
    let s = s.domain(B, Laolily, &[Duke, Duke, Senator, RoyalMaid, RoyalMaid]).domain(
        C,
        Flammaria,
        &[Duke, Duke],
    );
    assert_eq!(
        s.then(&[Set(Duke), Done, Done, Done]).winner(),
        Some((Some(A), Victory::Coronation))
    );
}

#[test]
fn r33_a_cancelled_coronation() {
    let s = duel(&[Duke])
        .domain(A, KlamKlam, &[ImperialCrown])
        .domain(B, Laolily, &[Senator, RoyalMaid])
        .hand(B, &[GossipyDuchess]);
    let s = s.then(&[Set(Duke), Done, Set(GossipyDuchess), Done]);
    assert_eq!((s.points(A), s.points(B), s.field(A).discard()), (14, 8, &[Duke][..]));
    assert_eq!((s.winner(), s.asking(), s.events.contains(&Event::Cancelled(A))), (None, A, true));
}

/// A declares, B declares at 20, C stays on 12, and A's turn has come again.
fn overtime(domain_of_a: &[Card]) -> Scene {
    let s = scene(3, &[Duke])
        .domain(A, Lulunasaika, domain_of_a)
        .domain(B, Laolily, &[ImperialCrown])
        .hand(B, &[Duke]);
    s.domain(C, Flammaria, &[Duke, Duke]).then(&[Set(Duke), Done, Set(Duke), Done, Done])
}

#[test]
fn r34_entering_overtime() {
    let s = overtime(&[Duke, Duke]);
    assert!(s.is_overtime && s.is_out(C));
    let s = s.hand(A, &[InfantryBattalion]).play(&[InfantryBattalion]);
    assert_eq!([B, C].map(|seat| s.field(seat).hand.len()), [4, 5]);
    assert_eq!(s.then(&[Done, Done]).asking(), A);
}

#[test]
fn r35_inside_overtime() {
    let s =
        overtime(&[Duke, Senator]).hand(A, &[GossipyDuchess]).then(&[Set(GossipyDuchess), Done]);
    assert_eq!((s.points(A), s.points(B), s.asking()), (24, 14, B));
    assert_eq!(
        s.then(&[Done]).hand(A, &[Duke]).then(&[Set(Duke)]).winner(),
        Some((Some(A), Victory::Overtime))
    );
}

#[test]
fn r36_judgement() {
    let s = duel(&[]).coins(8).stock(Duke, 0).stock(Senator, 0).stock(RoyalMaid, 1).domain(
        B,
        Laolily,
        &[ImperialCrown, Senator],
    );
    let winner = |domain| s.clone().domain(A, Flammaria, domain).then(&[Buy(RoyalMaid)]).winner();
    assert_eq!(winner(&[Duke, Duke, Senator]), Some((Some(B), Victory::Judgement)));
    assert_eq!(winner(&[ImperialCrown, Senator]), Some((None, Victory::Judgement)));
    let last_duke = |dukes_only| {
        s.clone()
            .stock(Duke, 1)
            .with(|table| table.dukes_only = dukes_only)
            .then(&[Buy(Duke)])
            .winner()
    };
    assert_eq!([last_duke(false), last_duke(true)], [None, Some((Some(B), Victory::Judgement))]);
}

#[test]
fn a_contender_who_has_thirty_when_overtime_starts_wins_at_once() {
    assert_eq!(overtime(&[Duke, Duke, Duke]).winner(), Some((Some(A), Victory::Overtime)));
}
