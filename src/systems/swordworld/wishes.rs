//! The figures of a wish, as the Metamagic that would give them.

use super::card::Lasts;
use super::summary::length;
use super::tables::Feat;
use super::{Card, Casting, MOST_TARGETS, MOST_TIMES, ROUND, Sheet};
use crate::play::grimoire::{Figure, Period};
use crate::play::{Choice, words};

/// As [`System::apply_figure`](crate::play::System::apply_figure). A card's own figures never
/// change, so more than they give takes a feat that is on the `sheet`.
pub(super) fn apply(
    figure: Figure,
    sheet: &Sheet,
    card: &Card,
    casting: &mut Casting,
) -> Option<String> {
    // The least multiplier of `feat` that makes `own` as much as is `wanted`, or else the greatest.
    let multiplier = |feat: Feat, own: i32, wanted: i32| {
        let times = wanted.unsigned_abs().div_ceil(own.unsigned_abs()) as i32;
        let is_possible = sheet.feats[feat] && feat.why_idle(card).is_none();
        (times <= 1 || is_possible).then(|| times.clamp(1, MOST_TIMES))
    };
    let (feat, times, set) = match figure {
        Figure::Targets(wanted) => {
            let (own, wanted) = (card.most_targets() as i32, wanted.min(MOST_TARGETS as i32));
            let times = multiplier(Feat::Targets, own, wanted).or((own > 1).then_some(1))?;
            let count = wanted.min(own * times);
            casting.set_target_count(count as usize);
            (Feat::Targets, times, words::count(count, "target"))
        }
        Figure::Distance(wanted) => {
            let own = card.metres()?;
            let times = multiplier(Feat::Distance, own, wanted.metres())?;
            (Feat::Distance, times, format!("range {} m", own.saturating_mul(times)))
        }
        Figure::Duration(Period::Permanent) if card.lasts == Lasts::Permanent => {
            return Some("permanent".into());
        }
        Figure::Duration(wanted) if card.duration.get() > 0 => {
            let (own, wanted) = (card.duration.get(), wanted.in_units_of(ROUND, ROUND)?);
            let times = multiplier(Feat::Time, own, wanted)?;
            (Feat::Time, times, format!("duration {}", length(own * times)))
        }
        _ => return None,
    };
    // The number of targets pays for itself.
    casting.metamagic.set(feat, if feat == Feat::Targets { 1 } else { times });
    Some(if times > 1 { format!("{set} (Metamagic/{} ×{times})", feat.name()) } else { set })
}
