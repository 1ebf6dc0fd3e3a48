//! The coach's one sort. The standard sort is compiled afresh for every type and key, at 5 to 12 KB of wasm each.

/// Sorts by a number, lowest first. Equal items keep their order.
pub(super) fn sort<T: Copy, K: Into<i128>>(items: &mut [T], key: impl Fn(&T) -> K) {
    let mut keys: Vec<(i128, usize)> = items.iter().map(|item| key(item).into()).zip(0..).collect();
    keys.sort_unstable();
    let unsorted = items.to_vec();
    items.iter_mut().zip(keys).for_each(|(item, (_, index))| *item = unsorted[index]);
}

/// A key that is in the order of a probability or a value.
pub(super) fn fraction(number: f64) -> i64 {
    (number * (1u64 << 48) as f64) as i64
}
