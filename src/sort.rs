//! A stable sort for short lists.
//!
//! Each use of the standard library's sort compiles to about 8 KB, and nearly all of the binary
//! ends up in memory. Long lists and the engines' inner loops still use that one.

pub fn by_key<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let mut place = next;
        while place > 0 && key(&items[place]) < key(&items[place - 1]) {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_the_standard_sort() {
        let mut rng = crate::rng::Rng::new(1);
        for length in 0..40 {
            let mut items = Vec::from_iter((0..length).map(|index| (rng.below(8), index)));
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::by_key(&mut items, |item| item.0);
            assert_eq!(items, expected);
        }
    }
}
