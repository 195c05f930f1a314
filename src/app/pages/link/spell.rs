//! A linked spell, as a card that a GM can approve at a glance, adjust and share back.

use spellwright::play::{Choice, IfRenamed, Kept, Ledger, LedgerId, OwnCopy, Quote, words};

use super::calls::UndoCall;
use super::linked_spell::{LinkedSpell, LinkedSpells};
use super::reader::{Reader, SaveTo};
use super::verdict::Verdict;
use crate::app::pages::onward::Onward;
use crate::app::prelude::*;

#[component]
pub fn SpellPage(spells: LinkedSpells) -> impl IntoView {
    let spell = spells.spell.run(0);
    let LinkedSpell { system, title, note, quote, call, .. } = spell;
    let as_text = Callback::new(move |()| {
        quote.read_untracked().written(system.game(), &title.get_value(), &note.get_value())
    });
    view! {
        <div class="flow">
            <div class="column">
                <SpellCard spell />
                <ProblemList problems=move || quote.read().problems.to_vec() gm=bind!(call.gm) />
                <Differences spell />
                <SaveSpell spell reader=spells.reader />
                <Verdict spell is_alone=true />
                <ShareBack spells title=title.get_value() as_text />
            </div>
            <Ledgers quote />
        </div>
    }
}

#[component]
fn SpellCard(spell: LinkedSpell) -> impl IntoView {
    let LinkedSpell { system, title, note, call, quote, stamp, .. } = spell;
    let note = note.get_value();
    view! {
        <div class="spell-card">
            <Sigil system />
            <small>{format!("{}, with the sender’s figures", system.name())}</small>
            <h1>{title.get_value()}</h1>
            <p>{move || quote.read().summary.clone()}</p>
            {(!note.is_empty()).then(|| view! { <p class="written">{note}</p> })}
            <QuoteFigures game=system.game() quote />
            <StampMark stamp />
            <Show when=move || stamp.read().is_none() && call.with(|call| !call.gm.is_empty())>
                <span class="badge" data-changed="">
                    "has a GM’s adjustments or overrules"
                </span>
            </Show>
        </div>
    }
}

/// How the sender's house rules, and their copy of the spell, differ from the reader's.
#[component]
pub fn Differences(spell: LinkedSpell) -> impl IntoView {
    let LinkedSpell { rule_changes, changes, .. } = spell;
    let other_rules = "The sender’s house rules differ from yours, so it may be priced differently \
                       once saved. Each line gives yours, then theirs:";
    let against_ours = move || {
        let Some(changes) = changes.get() else { return String::new() };
        match (changes.from, changes.lines.is_empty()) {
            (OwnCopy::Saved, true) => "You have this spell already.".into(),
            (OwnCopy::Saved, false) => "Changed from your saved copy:".into(),
            (OwnCopy::Unsaved, true) => "You have this spell, but have not saved it.".into(),
            (OwnCopy::Unsaved, false) => "Changed from your unsaved copy:".into(),
            (OwnCopy::Renamed(name), _) => format!("Changed from your saved spell {name}:"),
        }
    };
    view! {
        <Show when=move || !rule_changes.read().is_empty()>
            <Callout text=other_rules />
            <Bullets lines=rule_changes />
        </Show>
        <Callout text=against_ours />
        <Bullets lines=move || changes.get().map(|changes| changes.lines).unwrap_or_default() />
    }
}

#[component]
fn SaveSpell(spell: LinkedSpell, reader: Reader) -> impl IntoView {
    let (app, notices, onward) = (AppState::get(), Notices::get(), Onward::get());
    let other_name = Memo::new(move |_| match spell.changes.get()?.from {
        OwnCopy::Renamed(name) => Some(name),
        _ => None,
    });
    let replaces = RwSignal::new(false);
    let in_its_place =
        move || format!("Save it in place of {}", other_name.get().unwrap_or_default());
    let save = move || {
        if !app.typing.allows_acting() {
            return;
        }
        let replaces = replaces.get_untracked() && other_name.read_untracked().is_some();
        let if_renamed = if replaces { IfRenamed::Replace } else { IfRenamed::KeepBoth };
        let Kept { saved, displaced } = spell.save.run(if_renamed);
        app.device.ask_to_persist();
        let news = saved.map(|saved| {
            let mut news = saved.news(&spell.title.get_value());
            words::append(&mut news, " ", &displaced.news().unwrap_or_default());
            news
        });
        let said = news.clone().unwrap_or_else(|full| full.to_string());
        onward.go(&Page::Build.address(spell.system), said, None);
        if let Some(news) = notices.attempt(news) {
            notices.say(news);
        }
    };
    view! {
        <SaveTo reader />
        <Show when=move || other_name.read().is_some()>
            <Tick label=in_its_place bind=replaces />
        </Show>
        <Button style=Style::Primary label="Save spell" on_press=save />
    }
}

#[component]
pub fn ShareBack(
    spells: LinkedSpells,
    title: String,
    as_text: Callback<(), String>,
    #[prop(optional)] style: Style,
) -> impl IntoView {
    let (LinkedSpells { calls, payload, .. }, is_sharing) = (spells, RwSignal::new(false));
    let title = StoredValue::new(title);
    view! {
        <div class="buttons">
            <Button style label="Share back" on_press=move || is_sharing.set(true) />
            <UndoCall calls />
        </div>
        <Show when=is_sharing>
            <SharePanel
                title=title.get_value()
                payload
                also=ShareAs::Text(as_text)
                on_done=move || is_sharing.set(false)
            />
        </Show>
    }
}

#[component]
pub fn Ledgers(quote: Memo<Quote>) -> impl IntoView {
    let typing = Typing::get();
    let ids = move || quote.read().ledgers.iter().map(Ledger::id).collect::<Vec<_>>();
    let section = move |id: LedgerId| {
        let ledger = move || quote.read().ledger(id).cloned();
        let title = move || format!("{}, line by line", ledger().map_or("", |ledger| ledger.name));
        view! {
            <Section title>
                <LedgerTable ledger />
            </Section>
        }
    };
    view! {
        <div class="column" data-stale=move || typing.is_refused()>
            <For each=ids key=|id| *id children=section />
        </div>
    }
}
