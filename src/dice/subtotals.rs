//! How much of a total belongs to each tag, as in `1d8[slash]+2d6[fire]`.

use super::Expression;
use super::expression::Term;
use super::operator::{Operator, narrow};

/// The share of a total that has one tag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtotal {
    /// Blank for what has no tag.
    pub tag: String,
    pub amount: i32,
}

/// One of the amounts that add up to the total.
struct Share<'a> {
    tag: &'a str,
    amount: i32,
    has_dice: bool,
}

impl Expression {
    /// `results` has the result of each term, and `tags` the terms that are named. The subtotals
    /// add up to the total, and there are none unless there are two.
    pub(super) fn subtotals(&self, results: &[i32], tags: &[(usize, String)]) -> Vec<Subtotal> {
        let mut stack: Vec<Vec<Share<'_>>> = Vec::new();
        for (index, (term, &amount)) in self.terms.iter().zip(results).enumerate() {
            let mut shares = if let Term::Operator { operator, .. } = *term {
                let right = stack.pop().unwrap_or_default();
                joined(stack.pop().unwrap_or_default(), operator, right, amount)
            } else {
                vec![Share { tag: "", amount, has_dice: !matches!(term, Term::Number(_)) }]
            };
            for (_, tag) in tags.iter().filter(|(tagged, _)| *tagged == index) {
                for share in shares.iter_mut().filter(|share| share.tag.is_empty()) {
                    share.tag = tag;
                }
            }
            stack.push(shares);
        }
        let mut subtotals: Vec<Subtotal> = Vec::new();
        for Share { tag, amount, .. } in stack.pop().unwrap_or_default() {
            match subtotals.iter_mut().find(|subtotal| subtotal.tag == tag) {
                Some(subtotal) => subtotal.amount = subtotal.amount.saturating_add(amount),
                None => subtotals.push(Subtotal { tag: tag.into(), amount }),
            }
        }
        if subtotals.len() < 2 { Vec::new() } else { subtotals }
    }
}

fn sum(shares: &[Share<'_>]) -> i64 {
    shares.iter().map(|share| i64::from(share.amount)).sum()
}

/// The shares of `result`, which is `left` and `right` joined by `operator`. A sum keeps the shares
/// of both sides. A product or quotient scales the shares of the side that has tags.
fn joined<'a>(
    mut left: Vec<Share<'a>>,
    operator: Operator,
    mut right: Vec<Share<'a>>,
    result: i32,
) -> Vec<Share<'a>> {
    let is_untagged = |shares: &[Share<'_>]| shares.iter().all(|share| share.tag.is_empty());
    let has_dice = left.iter().chain(&right).any(|share| share.has_dice);
    if matches!(operator, Operator::Add | Operator::Subtract) {
        // In “1d8+3[slash]” the tag is for the die as well.
        if let [Share { tag, has_dice: false, .. }] = right[..] {
            for share in left.iter_mut().rev().take_while(|share| share.tag.is_empty()) {
                share.tag = tag;
                if share.has_dice {
                    break;
                }
            }
        }
        for share in &mut right {
            share.amount = narrow(operator.apply(0, share.amount.into()));
        }
        left.append(&mut right);
        return left;
    }
    if is_untagged(&left) && !is_untagged(&right) {
        if let [Share { tag, .. }] = right[..] {
            return vec![Share { tag, amount: result, has_dice }];
        } else if operator == Operator::Multiply {
            std::mem::swap(&mut left, &mut right);
        }
    }
    for share in &mut left {
        share.amount = narrow(operator.apply(share.amount.into(), sum(&right)));
    }
    // What rounding leaves over goes to the first.
    let left_over = i64::from(result) - sum(&left);
    if let Some(first) = left.first_mut() {
        first.amount = narrow(i64::from(first.amount) + left_over);
        first.has_dice = has_dice;
    }
    left
}
