//! Pools of mana and the like, whose maximum comes from the sheet.

/// How full a pool is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pool {
    pub name: &'static str,
    pub left: i32,
    pub most: i32,
}

/// What a pool holds once its maximum has gone from `old_most` to `most`: a full pool stays full,
/// and none is left above the maximum.
///
/// ```
/// # use spellwright::play::follow_maximum;
/// assert_eq!(follow_maximum(14, 14, 20), 20);
/// assert_eq!(follow_maximum(12, 14, 10), 10);
/// assert_eq!(follow_maximum(5, 14, 20), 5);
/// ```
pub fn follow_maximum(held: i32, old_most: i32, most: i32) -> i32 {
    if held == old_most { most } else { held.min(most) }
}
