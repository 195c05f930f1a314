//! The sub-elements of a spell, picked a magic at a time.

use spellwright::play::{Choice, ItemId};
use spellwright::systems::rip::Part;
use spellwright::systems::rip::palette::{self, Shelf};

use super::Session;
use crate::app::prelude::*;

/// Chips for the magics, and for the sub-elements of the one that is shown. That starts as the magic
/// of the spell's first sub-element, and changes only when another is tapped.
#[component]
pub fn Parts() -> impl IntoView {
    let Session { caster, spell, rules, .. } = Session::get();
    let shown = RwSignal::new(untrack(|| {
        let (caster, rules) = (caster.read(), rules.read());
        palette::opening(&palette::shelves(&caster, &rules), &spell.read().design, &caster)
    }));
    let magics = move || {
        let (caster, rules) = (caster.read(), rules.read());
        let option = |(place, shelf): (usize, Shelf<'_>)| {
            Alternative::new(place, shelf.name).detail(shelf.level(&caster).to_string())
        };
        palette::shelves(&caster, &rules).into_iter().enumerate().map(option).collect()
    };
    let added = RwSignal::new(None);
    view! {
        <Radios label="Magic" numbers="your level" bind=Bind::from(shown).among(magics) />
        <SubElements shelf=shown on_add=move |id| added.set(id) />
        <ChosenParts added />
    }
}

#[component]
fn SubElements(
    /// The place of the magic among [`palette::shelves`].
    #[prop(into)]
    shelf: Signal<usize>,
    /// Takes the id of a sub-element that the player is to name.
    #[prop(into)]
    on_add: Callback<Option<ItemId>>,
) -> impl IntoView {
    let Session { caster, spell, rules, .. } = Session::get();
    let offered = Memo::new(move |_| {
        let (caster, rules) = (caster.read(), rules.read());
        let shelves = palette::shelves(&caster, &rules);
        shelves.get(shelf.get()).map(|shelf| shelf.parts(&rules)).unwrap_or_default()
    });
    // The group's own table may hold the same row twice.
    let key = |(place, part): &(usize, Part)| (*place, part.name().to_string(), part.rank());
    let blank = move || {
        palette::shelves(&caster.read(), &rules.read()).get(shelf.get()).map(|shelf| shelf.blank())
    };
    let parts = bind!(spell.design.parts);
    let add = move || on_add.run(untrack(blank).and_then(|it| parts.add("Add a sub-element", it)));
    view! {
        <Chips title="Sub-elements" numbers="the level needed">
            <For
                each=move || offered.get().into_iter().enumerate()
                key
                children=|(_, part)| view! { <PartToggle part /> }
            />
            <Button style=Style::Chip label="Your own" on_press=add />
        </Chips>
    }
}

#[component]
fn PartToggle(part: Part) -> impl IntoView {
    let Session { caster, spell, .. } = Session::get();
    let (label, detail) = (part.name().to_string(), part.needs().level.to_string());
    let part = StoredValue::new(part);
    let bind = Bind::derive(
        move || spell.read().design.parts.contains(&part.read_value()),
        move |change, _| {
            spell.bind.try_edit(change, |spell| spell.design.toggle_part(part.get_value()));
        },
    );
    let faint = Memo::new(move |_| !caster.read().can_use(&part.read_value()));
    view! { <Toggle label detail bind faint /> }
}

/// Every sub-element in the spell, whichever magic is shown.
#[component]
fn ChosenParts(added: RwSignal<Option<ItemId>>) -> impl IntoView {
    let spell = Session::get().spell;
    let parts = bind!(spell.design.parts);
    let heading = |part: &Part| Heading::new(part.name(), part.rank());
    let on_remove = move |id| {
        let Heading { title, .. } = untrack(|| parts.item(id).with(heading));
        spell.edit(format!("Remove {title}"), |spell| spell.design.remove_part(id));
    };
    view! {
        <Items bind=parts heading added on_remove let:part>
            <PartFields part />
        </Items>
    }
}

#[component]
fn PartFields(part: Bind<Part>) -> impl IntoView {
    let known = Memo::new(move |_| {
        part.with(|part| if let Part::Known(known) = part { Some(*known) } else { None })
    });
    let custom = variant!(part, Part::Custom(custom) => custom);
    move || match known.get() {
        Some(known) => view! {
            <div class="note">
                {format!("{} can {}.", known.name(), known.row().does)}
                <OriginMark origin=known.origin() />
            </div>
        }
        .into_any(),
        None => view! {
            <TextField label="Name" bind=bind!(custom.name) />
            <Number label="Level" bind=bind!(custom.level) />
        }
        .into_any(),
    }
}
