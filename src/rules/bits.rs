//! Small sets, kept as the bits of a word.

/// The positions of the bits that are set, lowest first.
pub fn ones(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        (rest != 0).then(|| {
            let lowest = rest.trailing_zeros();
            rest &= rest - 1;
            lowest as usize
        })
    })
}

/// A set of numbers below `64 * WORDS`.
pub struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub fn new() -> Self {
        Self([0; WORDS])
    }

    pub fn contains(&self, member: u16) -> bool {
        self.0[usize::from(member / 64)] & 1 << (member % 64) != 0
    }

    /// Says whether the member is new.
    pub fn insert(&mut self, member: u16) -> bool {
        let (word, bit) = (&mut self.0[usize::from(member / 64)], 1 << (member % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
