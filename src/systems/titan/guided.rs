//! A blank sheet, and the questions of the guided build.

use super::editing::WordRow;
use super::lexicon::Word;
use super::plan::mp_cap;
use super::styles::word_limit;
use super::tally::AVERAGE;
use super::{Caster, Sheet, Term, Titan, Trait};
use crate::play::{Choice, HouseRules, Question, words};

impl Sheet {
    pub(super) fn ordinary() -> Self {
        let mut sheet = Self { hands: 2.into(), ..Self::default() };
        for of in [Trait::Iq, Trait::Dx, Trait::Ht, Trait::Will] {
            sheet.traits[of].set(AVERAGE);
        }
        // It costs nothing.
        sheet.learn(&[Word::Per]);
        sheet
    }

    pub(super) fn learn(&mut self, words: &[Word]) {
        for term in words.iter().copied().map(Term::Book) {
            if !self.knows(&term) {
                // A new sheet has room for every word in the book.
                _ = self.switch(&term);
            }
        }
    }
}

impl Caster {
    /// With full MP, where free energy is ordinary.
    pub(super) fn rested(sheet: Sheet) -> Self {
        Self { mp: sheet.most_mp().into(), surroundings: 2.into(), sheet, ..Self::default() }
    }

    pub(super) fn blank() -> Self {
        Self::rested(Sheet::ordinary())
    }

    pub(super) fn guided_start() -> Self {
        use Word::{Celero, Corpus, Creo, Defendo, Ignem, Mensa, Noceo, Vim};
        let mut sheet = Sheet::ordinary();
        for (of, level) in
            [(Trait::Iq, 12), (Trait::Will, 12), (Trait::Magery, 2), (Trait::Language, 15)]
        {
            sheet.traits[of].set(level);
        }
        sheet.titans[Titan::Ifrit].set(16);
        sheet.learn(&[Noceo, Creo, Defendo, Mensa, Ignem, Corpus, Vim, Celero]);
        Self::rested(sheet)
    }
}

pub(super) fn questions(sheet: &Sheet, rules: &HouseRules) -> Vec<Question<Caster>> {
    let level = |of: Trait, range| {
        Question::number(of.name(), sheet.level(of), range, move |caster: &mut Caster, level| {
            let traits = &mut caster.sheet.traits;
            // Will is bought from IQ, so it moves with it.
            if of == Trait::Iq {
                let rise = level - traits[of].get();
                traits[Trait::Will].shift(rise);
            }
            traits[of].set(level);
        })
    };
    let limit = words::count(word_limit(sheet.level(Trait::Language)), "word");
    let mut questions = vec![
        level(Trait::Iq, 1..=99).about("IQ + Magery is your MP, and your skill with free spells."),
        level(Trait::Magery, 0..=99),
        level(Trait::Language, 0..=99).about(format!("This lets you speak {limit} in a spell.")),
        choice_of_titans(sheet),
    ];
    questions.extend(sheet.served().map(|titan| {
        let skill = sheet.titans[titan].get();
        let set = move |caster: &mut Caster, level| caster.sheet.titans[titan].set(level);
        Question::number(titan.name(), skill, 1..=99, set)
            .about(format!("You roll against this, and can spend {} MP a spell.", mp_cap(skill)))
    }));
    questions.extend(WordRow::ALL.iter().map(|&row| choice_of_words(sheet, row, rules)));
    questions
}

fn choice_of_titans(sheet: &Sheet) -> Question<Caster> {
    let option = |titan: &Titan| format!("{} · {}", titan.name(), titan.realm().name);
    let options: Vec<String> = Titan::ALL.iter().map(option).collect();
    let switch = |caster: &mut Caster, index: usize| match Titan::ALL[index] {
        titan if caster.sheet.serves(titan) => caster.sheet.titans[titan].set(0),
        titan => caster.sheet.add_titan(titan),
    };
    Question::any_of("Titans", &options, &|index| sheet.serves(Titan::ALL[index]), switch)
        .about("A spell that costs MP needs the Titan in whose realm it lies.")
}

fn choice_of_words(sheet: &Sheet, row: WordRow, rules: &HouseRules) -> Question<Caster> {
    let mut terms = Term::all(rules);
    terms.retain(|term| term.said(rules).class.map(WordRow::of) == Some(row));
    let option = |term: &Term| format!("{} · {}", term.name(), term.said(rules).meaning);
    let options: Vec<String> = terms.iter().map(option).collect();
    let known: Vec<bool> = terms.iter().map(|term| sheet.knows(term)).collect();
    let switch = move |caster: &mut Caster, index: usize| _ = caster.sheet.switch(&terms[index]);
    Question::any_of(row.name(), &options, &|index| known[index], switch).about(match row {
        WordRow::Verbs => "A verb says what a spell does.",
        WordRow::Nouns => "A noun says what it works on.",
        WordRow::Others => "These change its reach, size or time. Damage in a fight needs Celero.",
    })
}
