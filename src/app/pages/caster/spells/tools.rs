//! Tagging and sharing, for one saved spell or several. `title` is what the spells are called.

use spellwright::play::{Id, spell_title};

use crate::app::prelude::*;

#[component]
pub fn TagEditor(spells: Memo<Vec<Id>>, title: Memo<String>) -> impl IntoView {
    let profile = ActiveCaster::get().profile;
    let add = move |names: &str| {
        let (label, spells) = (format!("Tag {}", title.get_untracked()), spells.get_untracked());
        profile.try_edit(label, |profile| profile.tags.add(names, &spells)).is_some()
    };
    let remove = move |name: &str| {
        let label = format!("Take the tag {name} off {}", title.get_untracked());
        let spells = spells.get_untracked();
        profile.edit(label, |profile| profile.tags.remove(name, &spells));
    };
    let chip = move |label: String| {
        let name = StoredValue::new(label.clone());
        let bind = Bind::derive(
            move || profile.with(|it| it.tags.is_on_all(&name.get_value(), &spells.read())),
            move |_, is_on| {
                if is_on { _ = add(&name.get_value()) } else { remove(&name.get_value()) }
            },
        );
        view! { <Toggle label bind /> }
    };
    let names = Memo::new(move |_| profile.with(|profile| profile.tags.names()));
    let (typing, typed) = (Typing::get(), RwSignal::new(String::new()));
    let add_typed = move || {
        if add(&typed.get_untracked()) {
            typed.set(String::new());
            typing.forget();
        }
    };
    view! {
        <form class="paste">
            <TextField label="New tag" hint="Such as combat" style=TextStyle::Code bind=typed />
            <Button style=Style::Submit label="Add tag" on_press=add_typed />
        </form>
        <Show when=move || !names.read().is_empty()>
            <div class="chips" role="group" aria-label="Tags">
                <For each=move || names.get() key=String::clone children=chip />
            </div>
        </Show>
    }
}

#[component]
pub fn ShareSpells(
    spells: Memo<Vec<Id>>,
    title: Memo<String>,
    #[prop(into)] on_done: Callback<()>,
) -> impl IntoView {
    let active = ActiveCaster::get();
    let written = move |id: Id| {
        let (name, quote) =
            active.commands().saved_name(id).zip(active.commands().saved_quote(id))?;
        let about = active.commands().about_spell(id).unwrap_or_default();
        Some(quote.written(active.system.game(), spell_title(&name), &about))
    };
    let as_text = Callback::new(move |()| {
        untrack(|| spells.get().into_iter().filter_map(written).collect::<Vec<_>>().join("\n\n"))
    });
    let link = Memo::new(move |_| {
        active.commands().spells_link(&spells.read()).map_err(|fault| fault.to_string())
    });
    let refusal = move || link.get().err().unwrap_or_default();
    view! {
        <Show when=move || link.read().is_ok() fallback=move || view! { <Alert text=refusal /> }>
            <SharePanel
                title
                payload=move || link.get().unwrap_or_default()
                also=ShareAs::Text(as_text)
                on_done
            />
        </Show>
    }
}
