//! Where the user goes once what a link offers has been saved.

use spellwright::store::Reversal;

use crate::app::prelude::*;

/// What was done with one of several links.
#[derive(Clone, Debug)]
pub struct Done {
    pub news: String,
    pub reversal: Option<Reversal>,
}

/// In context around each of several links, so that saving one does not leave the others.
#[derive(Clone, Copy)]
pub struct OneOfSeveral(pub RwSignal<Option<Done>>);

#[derive(Clone, Copy)]
pub struct Onward {
    app: AppState,
    among_others: Option<OneOfSeveral>,
}

impl Onward {
    pub fn get() -> Self {
        Self { app: AppState::get(), among_others: use_context() }
    }

    /// Goes to `address`, or among other links folds this one down to its `news`.
    pub fn go(self, address: &str, news: String, reversal: Option<Reversal>) {
        match self.among_others {
            Some(OneOfSeveral(done)) => done.set(Some(Done { news, reversal })),
            None => self.app.go(address),
        }
    }

    /// As [`Onward::go`], and offers Undo.
    pub fn report(self, address: &str, news: String, label: String, reversal: Reversal) {
        self.go(address, news.clone(), Some(reversal.clone()));
        self.app.report(news, label, reversal);
    }
}
