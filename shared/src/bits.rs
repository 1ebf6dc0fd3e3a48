//! Sets held in the bits of a word.

/// The positions of the set bits, lowest first.
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = word.trailing_zeros() as usize;
        word &= word.wrapping_sub(1);
        (lowest < 64).then_some(lowest)
    })
}

/// The position of the set bit that has `n` others below it. There must be one.
#[inline]
pub fn nth(word: u64, n: usize) -> usize {
    const BYTES: u64 = 0x0101_0101_0101_0101;
    // How many bytes of `counts`, which rise, are at most `n`. It has no branch, since `n` is random.
    let at_most =
        |counts: u64, n: u64| ((((n | 0x80) * BYTES - counts) >> 7 & BYTES).wrapping_mul(BYTES) >> 56) as usize;

    let pairs = word - (word >> 1 & (0x55 * BYTES));
    let nibbles = (pairs & (0x33 * BYTES)) + (pairs >> 2 & (0x33 * BYTES));
    let up_to_byte = ((nibbles + (nibbles >> 4)) & (0x0f * BYTES)).wrapping_mul(BYTES);
    let start = 8 * at_most(up_to_byte, n as u64);
    let within = n as u64 - (up_to_byte << 8 >> start & 0xff);

    let spread = ((word >> start & 0xff) * BYTES) & 0x8040_2010_0804_0201;
    let up_to_bit = ((spread + 0x7f * BYTES) >> 7 & BYTES).wrapping_mul(BYTES);
    start + at_most(up_to_bit, within)
}

#[cfg(test)]
mod tests {
    use crate::Draws;

    #[test]
    fn nth_agrees_with_counting() {
        let mut draws = Draws::new(1.into());
        let random = (0..500).map(|_| u64::from(draws.word()) << 32 | u64::from(draws.word()));
        for word in random.chain([1, 1 << 63, u64::MAX]) {
            for (n, position) in super::ones(word).enumerate() {
                assert_eq!(super::nth(word, n), position);
            }
        }
    }
}
