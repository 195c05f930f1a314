//! The phrase: shown large to be read aloud, typed, or tapped together from the words that the
//! caster knows.

use spellwright::play::{Choice, words};
use spellwright::systems::titan::editing::WordRow;
use spellwright::systems::titan::english::Guess;
use spellwright::systems::titan::rulings::{PENALTY, WORDS};
use spellwright::systems::titan::{Term, Titan};

use super::Session;
use super::tables::FromTable;
use super::vocabulary::{WORD_NUMBERS, each_word, gloss};
use crate::app::prelude::*;

const MOST_CHARACTERS: usize = 500;

fn titan_gloss(titan: Titan) -> String {
    format!("Titan · {}", titan.realm().bonus)
}

#[component]
pub fn Phrase() -> impl IntoView {
    let Session { spell, rules, .. } = Session::get();
    let typed = bind!(spell.design).map(
        move |design| design.phrase(&rules.read()),
        move |design, text| design.read_phrase(&text, &rules.read()),
    );
    let penalty = move || {
        let penalty = words::signed(-rules.read().number(&PENALTY));
        format!(
            "Each word past the second is {penalty} to the roll. The words’ energy comes from a table."
        )
    };
    view! {
        <div class="titan-phrase">
            <NamedTitan />
            <SpokenWords />
        </div>
        <TextField
            label="Phrase"
            hint="Mensa Cogito, or “sense mind”"
            style=TextStyle::Custom("field titan-typed")
            bind=TextInput {
                value: typed,
                most: MOST_CHARACTERS,
            }
        />
        <Guesses />
        <Chips title="Add a word" numbers=WORD_NUMBERS attr:class="titan-rows">
            {WordRow::ALL.iter().map(|&row| view! { <WordsToAdd row /> }).collect_view()}
        </Chips>
        <FromTable class="note" table=&WORDS text=penalty />
        <WordsToLearn />
    }
}

/// "Did you mean Mensa?", for each slip in the phrase.
#[component]
fn Guesses() -> impl IntoView {
    let Session { spell, rules, .. } = Session::get();
    let button = move |guess: Guess| {
        let (label, change) = (guess.question(), format!("Correct to {}", guess.name));
        let accept = move || {
            spell.edit(&change, |spell| spell.design.accept(&guess, &rules.read_untracked()))
        };
        view! { <Button label on_press=accept /> }
    };
    let guesses = move || spell.read().design.guesses(&rules.read());
    view! { <For each=guesses key=Guess::clone children=button /> }
}

/// One word of the phrase. A tap takes it out.
#[component]
fn Tile(
    #[prop(into)] word: String,
    gloss: String,
    kind: &'static str,
    #[prop(into)] on_press: Callback<Change>,
) -> impl IntoView {
    let change = format!("Take out {word}");
    view! {
        <button
            type="button"
            class="titan-word"
            data-kind=kind
            on:click=move |_| _ = on_press.try_run(change.as_str().into())
        >
            <span class="unseen">"Take out "</span>
            <b lang="la">{word}</b>
            " "
            <small>{gloss}</small>
        </button>
    }
}

#[component]
fn NamedTitan() -> impl IntoView {
    let spell = Session::get().spell;
    let named = Memo::new(move |_| spell.read().design.name());
    let take_out = move |change: Change| spell.edit(change, |spell| spell.design.named = false);
    let tile = move |titan: Titan| {
        view! { <Tile word=titan.name() gloss=titan_gloss(titan) kind="Titan" on_press=take_out /> }
    };
    move || named.get().map(tile)
}

/// All that a tile shows, which is its key too, since typing reads the whole phrase afresh and so
/// leaves a word no lasting id.
#[derive(Clone, Hash)]
struct Spoken {
    position: usize,
    word: String,
    gloss: String,
    kind: &'static str,
}

#[component]
fn SpokenWords() -> impl IntoView {
    let Session { spell, rules, .. } = Session::get();
    let spoken = move || {
        let (design, rules) = (&spell.read().design, rules.read());
        let words = design.words.iter().zip(design.spoken(&rules)).enumerate();
        let spoken = words.map(|(position, (term, word))| {
            let said = term.said(&rules);
            let kind = said.class.map_or("Unknown", Choice::name);
            Spoken { position, word, gloss: gloss(&said), kind }
        });
        spoken.collect::<Vec<_>>()
    };
    let tile = move |Spoken { position, word, gloss, kind }| {
        let take_out =
            move |change: Change| spell.edit(change, |spell| spell.design.take_out(position));
        view! { <Tile word gloss kind on_press=take_out /> }
    };
    view! {
        <For each=spoken key=Spoken::clone children=tile />
        <Show when=move || spell.read().design.words.is_empty()>
            <Note text="Tap a verb and a noun below, or type them." />
        </Show>
    }
}

#[component]
fn WordsToAdd(row: WordRow) -> impl IntoView {
    let Session { caster, spell, rules, .. } = Session::get();
    let terms = move || caster.read().sheet.words_to_add(&spell.read().design, row, &rules.read());
    view! {
        <div class="favourites titan-row" role="group" aria-label=row.name()>
            {(row == WordRow::Others).then(|| view! { <TitanToName /> })}
            {each_word(terms, |term| view! { <WordToAdd term /> })}
        </div>
    }
}

#[component]
fn WordToAdd(term: Term) -> impl IntoView {
    let Session { spell, rules, .. } = Session::get();
    let phrase = bind!(spell.design.words);
    let (label, term) = (term.name().to_string(), StoredValue::new(term));
    let change = format!("Add {label}");
    let is_barred = move || spell.read().design.bars(&term.read_value().said(&rules.read()));
    view! {
        <Button
            style=Style::Chip
            label
            detail=move || gloss(&term.read_value().said(&rules.read()))
            on_press=move || _ = phrase.add(&change, term.get_value())
            attr:data-faint=is_barred
        />
    }
}

#[component]
fn TitanToName() -> impl IntoView {
    let spell = Session::get().spell;
    let unnamed =
        Memo::new(move |_| spell.with(|spell| spell.design.titan.filter(|_| !spell.design.named)));
    let chip = move |titan: Titan| {
        let name =
            move || spell.edit(format!("Add {}", titan.name()), |spell| spell.design.named = true);
        let detail = titan_gloss(titan);
        view! { <Button style=Style::Chip label=titan.name() detail on_press=name /> }
    };
    move || unnamed.get().map(chip)
}

#[component]
fn WordsToLearn() -> impl IntoView {
    let Session { caster, spell, .. } = Session::get();
    let sheet = bind!(caster.sheet);
    let unlearned =
        move || caster.read().sheet.unlearned(&spell.read().design).into_iter().cloned().collect();
    each_word(unlearned, move |term| {
        let label = format!("Learn {}", term.name());
        let change = label.clone();
        let learn = move || _ = sheet.try_edit(&change, |sheet| sheet.switch(&term));
        view! { <Button label on_press=learn /> }
    })
}
