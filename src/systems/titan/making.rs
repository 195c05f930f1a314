//! New mages: the archetypes, a blank sheet and the guided build.

use super::builder::WordRow;
use super::lexicon::Word;
use super::plan::mp_cap;
use super::recipes::ROWS;
use super::styles::word_limit;
use super::tally::AVERAGE;
#[allow(clippy::enum_glob_use, reason = "the table is a list of Titans")]
use super::titans::Titan::{self, *};
use super::{Advantage, Caster, Sheet, Term, Trait};
use crate::play::{Archetype, Choice, HouseRules, Question, Strength, words};

/// What all archetypes of one [`Strength`] have.
struct Rank {
    iq: i32,
    magery: i32,
    /// DX and HT.
    body: i32,
    /// The skill with each of their Titans, in order.
    titans: &'static [i32],
    /// Arcane Language or Rune Lore.
    style: i32,
    extra_mp: i32,
    /// How many of their spells they know the words for.
    spells: usize,
}

const RANKS: [Rank; 3] = [
    Rank { iq: 12, magery: 2, body: 10, titans: &[16, 15], style: 17, extra_mp: 0, spells: 6 },
    Rank { iq: 13, magery: 3, body: 11, titans: &[18, 17, 16], style: 19, extra_mp: 1, spells: 9 },
    Rank {
        iq: 15,
        magery: 3,
        body: 12,
        titans: &[22, 20, 19, 18],
        style: 21,
        extra_mp: 4,
        spells: 12,
    },
];

/// What sets an archetype apart.
struct Calling {
    titans: [Titan; 4],
    style: Trait,
    /// What a master has.
    advantage: Advantage,
    /// Names from the grimoire, in the order in which their words are learned.
    spells: &'static [&'static str],
}

const FIRE_MAGE: Calling = Calling {
    titans: [Ifrit, Rarel, Ramuh, Jormungand],
    style: Trait::Language,
    advantage: Advantage::Archmage,
    spells: &[
        "Fire bolt",
        "Fire burst",
        "Wall of fire",
        "Kindle",
        "Shield",
        "Light",
        "Lightning",
        "Keen blade",
        "Force blast",
        "Ward off the elements",
        "Spell ward",
        "Stone skin",
    ],
};

const HEALER: Calling = Calling {
    titans: [Asura, Jormungand, Folix, Hades],
    style: Trait::Language,
    advantage: Advantage::Quiet,
    spells: &[
        "Heal wounds",
        "Purge sickness",
        "Shield",
        "Break curse",
        "Spell ward",
        "Mend",
        "Strength",
        "Stone skin",
        "Calm",
        "Call back the dead",
        "Banish",
        "Wings",
    ],
};

const SEER: Calling = Calling {
    titans: [Sention, Cognos, Saphriel, Muse],
    style: Trait::Language,
    advantage: Advantage::Quiet,
    spells: &[
        "Read thoughts",
        "Sense minds",
        "Sense magic",
        "Far sight",
        "Find",
        "Tongues",
        "Invisibility",
        "Illusion",
        "Night sight",
        "Charm",
        "Forget",
        "Terror",
    ],
};

const RUNE_CARVER: Calling = Calling {
    titans: [Terrato, Taramis, Sylph, Amagon],
    style: Trait::RuneLore,
    advantage: Advantage::Subtle,
    spells: &[
        "Stone skin",
        "Shatter",
        "Unseen hand",
        "Unlock",
        "Teleport",
        "Shield",
        "Gust of wind",
        "Shape stone",
        "Feather fall",
        "Dispel magic",
        "Spell ward",
        "Fog",
    ],
};

const CULTIST: Calling = Calling {
    titans: [Rarel, Scylla, Hades, Ifrit],
    style: Trait::Language,
    advantage: Advantage::Archmage,
    spells: &[
        "Force blast",
        "Hold fast",
        "Weaken",
        "Terror",
        "Command",
        "Fire bolt",
        "Choking fumes",
        "Darkness",
        "Shield",
        "Fire burst",
        "Sleep",
        "Wall of fire",
    ],
};

pub(super) const ARCHETYPES: &[Archetype<Caster>] = &[
    Archetype {
        name: "Fire mage",
        about: "Burns foes in Ifrit’s name, often for no MP at all.",
        spells: FIRE_MAGE.spells,
        build: |strength, _| FIRE_MAGE.build(strength),
    },
    Archetype {
        name: "Healer",
        about: "Closes wounds, lifts curses and shields friends.",
        spells: HEALER.spells,
        build: |strength, _| HEALER.build(strength),
    },
    Archetype {
        name: "Seer",
        about: "Reads minds, and finds what is hidden or far away.",
        spells: SEER.spells,
        build: |strength, _| SEER.build(strength),
    },
    Archetype {
        name: "Rune carver",
        about: "Works on stone, locks and distance, with runes and not a word spoken.",
        spells: RUNE_CARVER.spells,
        build: |strength, _| RUNE_CARVER.build(strength),
    },
    Archetype {
        name: "Cultist",
        about: "An enemy for the GM, who batters, binds and terrifies.",
        spells: CULTIST.spells,
        build: |strength, _| CULTIST.build(strength),
    },
];

impl Calling {
    fn build(&self, strength: Strength) -> Caster {
        let rank = &RANKS[strength.index()];
        let mut sheet = Sheet::ordinary();
        for (of, level) in [
            (Trait::Iq, rank.iq),
            (Trait::Will, rank.iq),
            (Trait::Magery, rank.magery),
            (Trait::Dx, rank.body),
            (Trait::Ht, rank.body),
            (Trait::Missile, rank.body + 3),
            (Trait::ExtraMp, rank.extra_mp),
            (self.style, rank.style),
        ] {
            sheet.traits[of].set(level);
        }
        for (&titan, &level) in self.titans.iter().zip(rank.titans) {
            sheet.titans[titan].set(level);
        }
        sheet.advantages[self.advantage] = strength == Strength::Master;
        let known = ROWS.iter().filter(|row| self.spells[..rank.spells].contains(&row.name));
        known.for_each(|row| sheet.learn(row.words));
        Caster::rested(sheet)
    }
}

impl Sheet {
    fn ordinary() -> Self {
        let mut sheet = Self { hands: 2.into(), ..Self::default() };
        for of in [Trait::Iq, Trait::Dx, Trait::Ht, Trait::Will] {
            sheet.traits[of].set(AVERAGE);
        }
        // It costs nothing.
        sheet.learn(&[Word::Per]);
        sheet
    }

    fn learn(&mut self, words: &[Word]) {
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
    fn rested(sheet: Sheet) -> Self {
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
        sheet.titans[Ifrit].set(16);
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

fn any_of(
    label: &str,
    options: &[String],
    has: &dyn Fn(usize) -> bool,
    switch: impl Fn(&mut Caster, usize) + 'static,
) -> Question<Caster> {
    Question::any_of(label, &options.iter().map(String::as_str).collect::<Vec<_>>(), has, switch)
}

fn choice_of_titans(sheet: &Sheet) -> Question<Caster> {
    let option = |titan: &Titan| format!("{} · {}", titan.name(), titan.realm().name);
    let options: Vec<String> = Titan::ALL.iter().map(option).collect();
    let switch = |caster: &mut Caster, index: usize| match Titan::ALL[index] {
        titan if caster.sheet.serves(titan) => caster.sheet.titans[titan].set(0),
        titan => caster.sheet.add_titan(titan),
    };
    any_of("Titans", &options, &|index| sheet.serves(Titan::ALL[index]), switch)
        .about("A spell that costs MP needs the Titan in whose realm it lies.")
}

fn choice_of_words(sheet: &Sheet, row: WordRow, rules: &HouseRules) -> Question<Caster> {
    let mut terms = Term::all(rules);
    terms.retain(|term| term.said(rules).class.map(WordRow::of) == Some(row));
    let option = |term: &Term| format!("{} · {}", term.name(), term.said(rules).meaning);
    let options: Vec<String> = terms.iter().map(option).collect();
    let known: Vec<bool> = terms.iter().map(|term| sheet.knows(term)).collect();
    let switch = move |caster: &mut Caster, index: usize| _ = caster.sheet.switch(&terms[index]);
    any_of(row.name(), &options, &|index| known[index], switch).about(match row {
        WordRow::Verbs => "A verb says what a spell does.",
        WordRow::Nouns => "A noun says what it works on.",
        WordRow::Others => "These change its reach, size or time. Damage in a fight needs Celero.",
    })
}
