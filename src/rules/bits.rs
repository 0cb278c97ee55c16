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
