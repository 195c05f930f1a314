//! A blank sheet, and the questions of the guided build.

use super::matrix::Matrix;
use super::tables::Technique;
use super::{Caster, Craft, Rating, Sheet};
use crate::play::{Choice, Each, Question};

/// The highest rating that a sheet holds.
const MOST: i32 = 999;

pub(super) fn blank() -> Caster {
    Caster { sheet: Sheet { mage_gift: true, ..Sheet::default() }, ..Caster::default() }
}

pub(super) fn start() -> Caster {
    let mut caster = blank();
    let sheet = &mut caster.sheet;
    (sheet.techniques, sheet.crafts) = (Each::all(25.into()), Each::all(25.into()));
    sheet.matrixes = Each::all(5.into());
    sheet.techniques[Technique::Creation].set(55);
    sheet.matrixes[Matrix::Fire].set(15);
    sheet.typed_mana = Some(45.into());
    sheet.willpower.set(50);
    sheet.intuition.set(40);
    caster.refill();
    caster
}

/// The skill with the highest rating.
fn best<C: Choice>(ratings: &Each<C, Rating>) -> C {
    C::ALL.iter().copied().max_by_key(|&skill| ratings[skill]).unwrap_or(C::ALL[0])
}

/// Asks which Technique or Matrix is the best, for its rating, and for that of all the others. The
/// best always stays above them.
fn specialty<C: Choice>(
    [one, many]: [&str; 2],
    [which, how_much]: [&str; 2],
    ratings: &Each<C, Rating>,
    of: fn(&mut Caster) -> &mut Each<C, Rating>,
) -> [Question<Caster>; 3] {
    let top = best(ratings);
    let others = move || C::ALL.iter().copied().filter(move |&skill| skill != top);
    let high = ratings[top].get();
    let low = others().map(|skill| ratings[skill].get()).max().unwrap_or(0);
    let choose = move |caster: &mut Caster, index: usize| {
        let (ratings, chosen) = (of(caster), C::ALL[index]);
        (ratings[top], ratings[chosen]) = (ratings[chosen], ratings[top]);
    };
    let set_best = move |caster: &mut Caster, rating| of(caster)[top].set(rating);
    // Any that are lower than both the figure and the answer stay as they are.
    let set_others = move |caster: &mut Caster, rating: i32| {
        let ratings = of(caster);
        for skill in others() {
            if ratings[skill].get() >= low.min(rating) {
                ratings[skill].set(rating);
            }
        }
    };
    [
        Question::one_of(&format!("Best {one}"), C::NAMES, Some(top.index()), choose).about(which),
        Question::number(&format!("Skill in best {one}"), high, low + 1..=MOST, set_best)
            .about(how_much),
        Question::number(&format!("Skill in other {many}"), low, 0..=high - 1, set_others),
    ]
}

pub(super) fn questions(sheet: &Sheet) -> Vec<Question<Caster>> {
    let techniques = specialty(
        ["Technique", "Techniques"],
        ["What your spells most often do.", "Each point adds about 1% to a spell’s chance."],
        &sheet.techniques,
        |caster| &mut caster.sheet.techniques,
    );
    let matrixes = specialty(
        ["Matrix", "Matrixes"],
        [
            "What your spells most often work on.",
            "It adds to the chance too, and each 5 points give a die of damage or healing.",
        ],
        &sheet.matrixes,
        |caster| &mut caster.sheet.matrixes,
    );
    let (crafts, mana) = (sheet.crafts[Craft::Ritual].get(), sheet.mana_at_creation().total());
    let rest = [
        Question::number(
            "Skill in rituals and runes",
            crafts,
            0..=MOST,
            |caster: &mut Caster, rating| {
                caster.sheet.crafts = Each::all(rating.into());
            },
        )
        .about(
            "This sets Channeling, Ritual Casting and Rune Casting, for spells beyond your Mana.",
        ),
        Question::number("Mana at creation", mana, 0..=MOST, |caster: &mut Caster, mana| {
            caster.sheet.typed_mana = Some(mana.into());
        })
        .about("A quarter of Reasoning + Willpower + Wyrding. Most spells cost 15 to 45."),
        Question::number(
            "Willpower",
            sheet.willpower.get(),
            0..=MOST,
            |caster: &mut Caster, rating| {
                caster.sheet.willpower.set(rating);
            },
        )
        .about("Half of it is your Fatigue, and a quarter goes into your Resistance."),
    ];
    techniques.into_iter().chain(matrixes).chain(rest).collect()
}
