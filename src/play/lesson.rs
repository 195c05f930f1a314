//! "How casting works": a system's way of casting, told with the figures of the spell in hand.

/// One of the four to six steps of a lesson, which must fit a phone's screen together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// What the player does, in a few words: "Add up the price".
    pub title: &'static str,
    /// A sentence or two with this spell's own figures, taken from the rules that price it.
    pub text: String,
    /// The figure that the step comes to, shown beside its title: "25 Mana". It may be empty.
    pub figure: String,
    /// The glossary's terms that the step brings in. Each can be tapped.
    pub terms: &'static [&'static str],
}

impl LessonStep {
    pub fn new(title: &'static str, text: impl Into<String>) -> Self {
        Self { title, text: text.into(), figure: String::new(), terms: &[] }
    }

    pub fn figure(self, figure: impl Into<String>) -> Self {
        Self { figure: figure.into(), ..self }
    }

    pub fn terms(self, terms: &'static [&'static str]) -> Self {
        Self { terms, ..self }
    }
}
