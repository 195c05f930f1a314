//! One spell in a list: what it is and costs, and for a saved one all that can be done in place.

use spellwright::play::grimoire::Answers;
use spellwright::play::{Id, Name, Price, Quote, spell_title, words};

use super::selection::Selection;
use super::tools::{ShareSpells, TagEditor};
use crate::app::browser;
use crate::app::prelude::*;
use crate::app::state::Opening;

/// Why the spell cannot be cast, if it cannot.
pub fn obstacle(quote: &Quote) -> Option<String> {
    quote.problems.blocker().map(|problem| format!("{}: {problem}", problem.state()))
}

/// The words of a row: a name, its figures, a line about it, any `children`, and what bars it.
#[component]
pub fn SpellFace(
    #[prop(into)] name: TextProp,
    #[prop(into)] about: TextProp,
    quote: Memo<Quote>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let game = ActiveCaster::get().system.game();
    let figures = move || {
        let Price { cost, chance, .. } = Price::of(&quote.read());
        let mut figures = game.written_cost(cost);
        words::append(&mut figures, " · ", &chance.map(|it| it.to_string()).unwrap_or_default());
        figures
    };
    let obstacle = move || {
        obstacle(&quote.read()).map(|text| view! { <small class="obstacle">{text}</small> })
    };
    view! {
        <span>{move || name.get()}</span>
        " "
        <b>{figures}</b>
        " "
        <small class="what">{move || about.get()}</small>
        " "
        {children.map(|children| children())}
        " "
        {obstacle}
    }
}

#[component]
pub fn SavedSpell(
    id: Id,
    answers: Memo<Answers>,
    selection: Selection,
    /// The spell whose name, tags and Delete are showing.
    open_row: RwSignal<Option<Id>>,
) -> impl IntoView {
    let active = ActiveCaster::get();
    let name = Memo::new(move |_| active.commands().saved_name(id).unwrap_or_default());
    let title = Memo::new(move |_| spell_title(&name.read()).to_string());
    let quote = Memo::new(move |_| active.commands().saved_quote(id).unwrap_or_default());
    let about = move || {
        let of_idea = || Some(answers.read().idea_named(&name.read())?.about().to_string());
        active.commands().about_spell(id).or_else(of_idea).unwrap_or_default()
    };
    let tags = move || {
        let tags = active.profile.with(|profile| profile.tags.of_spell(id));
        let tag = |name: String| {
            view! {
                <i>{name}</i>
                " "
            }
        };
        tags.into_iter().map(tag).collect_view()
    };
    let face = move || {
        view! {
            <SpellFace name=move || title.get() about quote>
                <small>{move || quote.read().summary.clone()}</small>
                " "
                <StampMark stamp=move || active.commands().stamp(id) />
                " "
                <small class="tags">{tags}</small>
            </SpellFace>
        }
    };
    let is_blocked = move || quote.read().problems.blocker().is_some();
    let to_select = move || {
        view! {
            <label class="row" data-blocked=is_blocked>
                <input
                    type="checkbox"
                    prop:checked=move || selection.has(id)
                    on:change=move |event| selection.set(id, event_target_checked(&event))
                />
                {face()}
            </label>
        }
    };
    view! {
        <div class="spell">
            <Show when=move || !selection.is_on() fallback=to_select>
                <button
                    type="button"
                    class="row"
                    data-blocked=is_blocked
                    on:click=move |_| active.commands().open(Opening::Saved(id))
                >
                    {face()}
                </button>
                <RowButtons id title quote open_row />
                <Show when=move || open_row.get() == Some(id)>
                    <RowEditor id name title on_deleted=move || open_row.set(None) />
                </Show>
            </Show>
        </div>
    }
}

#[component]
fn RowButtons(
    id: Id,
    title: Memo<String>,
    quote: Memo<Quote>,
    open_row: RwSignal<Option<Id>>,
) -> impl IntoView {
    let active = ActiveCaster::get();
    let is_favourite = move || active.profile.with(|profile| profile.favourites.contains(&id));
    let star_label = move || format!("Favourite: {}", title.get());
    let star = move || {
        let wanted = !untrack(is_favourite);
        active.profile.try_edit(untrack(star_label), |it| it.set_favourites(&[id], wanted));
    };
    let is_open = move || open_row.get() == Some(id);
    // A spell that cannot be cast leaves the builder as it is.
    let cast = move || match obstacle(&quote.get_untracked()) {
        Some(reason) => Notices::get().refuse(reason),
        None if active.cast_is_barred.get_untracked() => {}
        None => active.commands().cast_saved(id),
    };
    view! {
        <div class="row-buttons">
            <IconButton
                icon=icons::STAR
                label=star_label
                on_press=star
                attr:aria-pressed=move || is_favourite().to_string()
            />
            <IconButton
                icon=icons::PENCIL
                label=move || format!("Edit {}", title.get())
                on_press=move || open_row.set((!untrack(is_open)).then_some(id))
                attr:aria-expanded=move || is_open().to_string()
            />
            <Button
                label="Cast"
                on_press=cast
                attr:aria-label=move || format!("Cast {}", title.get())
                attr:data-faint=move || quote.read().problems.blocker().is_some()
                attr:aria-disabled=move || active.cast_is_barred.get().then_some("true")
            />
        </div>
    }
}

#[component]
fn RowEditor(
    id: Id,
    name: Memo<String>,
    title: Memo<String>,
    #[prop(into)] on_deleted: Callback<()>,
) -> impl IntoView {
    let (active, is_sharing) = (ActiveCaster::get(), RwSignal::new(false));
    let bind = Bind::derive(
        move || Name::from(name.read().as_str()),
        move |change, name| active.commands().rename_spell(id, &name, change.field),
    );
    let delete = move || {
        active.commands().delete_spells(&[id], &title.get_untracked());
        on_deleted.run(());
    };
    let spells = Memo::new(move |_| vec![id]);
    let editor = NodeRef::<leptos::html::Div>::new();
    editor.on_load(|editor| browser::reveal(&editor));
    view! {
        <div class="row-editor" node_ref=editor>
            <AppliesWhenDone>
                <TextField label="Name" bind />
            </AppliesWhenDone>
            <TagEditor spells title />
            <div class="buttons tools">
                <Button style=Style::Quiet label="Share" on_press=move || is_sharing.set(true) />
                <Button
                    style=Style::Danger
                    label="Delete"
                    on_press=delete
                    attr:aria-label=move || format!("Delete {}", title.get())
                />
            </div>
            <Show when=is_sharing>
                <ShareSpells spells title on_done=move || is_sharing.set(false) />
            </Show>
        </div>
    }
}
