//! A system's words, each with a sentence and an example. Fields, chips and ledger lines find their
//! definitions here by their labels.

use crate::dice::typed;

/// What one term means.
///
/// Its term and each of its [other spellings](Definition::also) is matched against a whole label,
/// in either case.
///
/// | Spelling | Explains |
/// |---|---|
/// | `Imbue` | a field, group, option or ledger line with just that label |
/// | `* form` | "Fire form" and "Water form": a star stands for any text |
/// | `Armour > Light` | "Light" only among the options of Armour, or the lines of such a ledger |
/// | `Range > *` | whatever in Range has no definition of its own, such as "150 yards" |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Definition {
    /// Its heading.
    pub term: &'static str,
    pub spellings: &'static [&'static str],
    /// What it is, in a sentence or two for someone who has not read the book.
    pub meaning: &'static str,
    /// One case of it, as a whole sentence.
    pub example: &'static str,
    /// The title of the [`Topic`](super::Topic) that says more.
    pub topic: &'static str,
}

impl Definition {
    pub const fn new(
        term: &'static str,
        meaning: &'static str,
        example: &'static str,
        topic: &'static str,
    ) -> Self {
        Self { term, spellings: &[], meaning, example, topic }
    }

    /// The other labels that it explains.
    pub const fn also(mut self, spellings: &'static [&'static str]) -> Self {
        self.spellings = spellings;
        self
    }

    /// Whether every word of `search` is somewhere in the definition.
    pub fn matches(&self, search: &str) -> bool {
        let Self { term, spellings, meaning, example, .. } = self;
        let all = typed::folded(&format!("{term} {} {meaning} {example}", spellings.join(" ")));
        typed::folded(search).split(' ').all(|word| all.contains(word))
    }
}

/// What any system may show. A system's own definition of one of these comes first.
const SHARED: &[Definition] = &[
    Definition::new(
        "Chance",
        "How likely the spell is to work, found exactly from every way that the dice can fall.",
        "At 75%, it works three times in four.",
        "",
    ),
    Definition::new(
        "Spells in reach",
        "How many of the app’s own spells this caster could cast now, with at least one chance in \
         three.",
        "A spell that costs more than they have is not counted.",
        "",
    ),
    Definition::new(
        "Budget",
        "Which of the GM’s three budgets this sheet is held to. Points earned in play are added.",
        "A budget of 100, with 5 earned since, allows 105.",
        "",
    )
    .also(&["* earned in play"]),
    Definition::new(
        "GM's adjustment",
        "Something that the GM adds to a total, or takes from it, for this spell alone.",
        "An adjustment of −2 turns a total of 10 into 8.",
        "",
    ),
    Definition::new(
        "GM's own total",
        "A figure that the GM has put in place of the total that the rules give.",
        "The rules make it 10, but the GM says 6, so it is 6.",
        "",
    ),
];

/// All of a system's definitions.
///
/// ```
/// # use spellwright::play::{Definition, Glossary};
/// const GLOSSARY: Glossary = Glossary(&[
///     Definition::new("Range", "How far a spell reaches.", "Touch is free.", "Range")
///         .also(&["Range > *"]),
/// ]);
/// assert_eq!(GLOSSARY.find("Range", "150 yards").unwrap().term, "Range");
/// assert_eq!(GLOSSARY.find("", "150 yards"), None);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Glossary(pub &'static [Definition]);

impl Glossary {
    /// The definition of `label`, which is an option or line of `group`, or with "" stands alone.
    ///
    /// The spelling that gives most of the label's own letters wins, and of those, one that names
    /// the group.
    pub fn find(self, group: &str, label: &str) -> Option<&'static Definition> {
        let mut best = None;
        for definition in self.0.iter().chain(SHARED) {
            for spelling in std::iter::once(&definition.term).chain(definition.spellings) {
                let fit = closeness(spelling, group, label);
                if fit > best.map(|(fit, _)| fit) {
                    best = fit.map(|fit| (fit, definition));
                }
            }
        }
        best.map(|(_, definition)| definition)
    }

    /// The definitions that have every word of `search`, those that are named by it first.
    pub fn search(self, search: &str) -> Vec<&'static Definition> {
        let wanted = typed::folded(search);
        let (mut named, mut others) = (Vec::new(), Vec::new());
        for definition in self.0.iter().filter(|definition| definition.matches(search)) {
            match typed::folded(definition.term) {
                term if term == wanted => named.insert(0, definition),
                term if term.contains(&wanted) => named.push(definition),
                _ => others.push(definition),
            }
        }
        named.append(&mut others);
        named
    }
}

/// How well `spelling` fits, if it does: the letters that it gives, whether it has no star, and
/// whether it names the group.
fn closeness(spelling: &str, group: &str, label: &str) -> Option<(usize, bool, bool)> {
    // Every label on a screen is looked up, and nearly every spelling fails at its first letter.
    let initial = |text: &str| text.bytes().next().map(|letter| letter.to_ascii_lowercase());
    if ![Some(b'*'), initial(label), initial(group)].contains(&initial(spelling)) {
        return None;
    }
    let (within, pattern) = match spelling.split_once('>') {
        Some((within, pattern)) => (Some(within.trim_end()), pattern.trim_start()),
        None => (None, spelling),
    };
    let fits = |pattern: &str, text: &str| fits(pattern.as_bytes(), text.as_bytes());
    (fits(pattern, label) && within.is_none_or(|within| fits(within, group))).then(|| {
        let letters = pattern.bytes().filter(|letter| *letter != b'*').count();
        (letters, letters == pattern.len(), within.is_some())
    })
}

fn fits(pattern: &[u8], text: &[u8]) -> bool {
    match (pattern, text) {
        ([b'*', rest @ ..], _) => (0..=text.len()).any(|skipped| fits(rest, &text[skipped..])),
        ([wanted, rest @ ..], [letter, more @ ..]) => {
            wanted.eq_ignore_ascii_case(letter) && fits(rest, more)
        }
        _ => pattern.is_empty() && text.is_empty(),
    }
}
