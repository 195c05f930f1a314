//! Searching a range of numbers.

/// The least number from 0 to `most` that is `enough`, or `most` if none is. Whatever is above such
/// a number must be enough too.
pub fn least(most: i32, enough: &mut dyn FnMut(i32) -> bool) -> i32 {
    let (mut low, mut high) = (0, most);
    while low < high {
        let middle = i32::midpoint(low, high);
        if enough(middle) { high = middle } else { low = middle + 1 }
    }
    low
}
