//! The figures on a card that the GM sets, and its place in the turn order.

use spellwright::play::{Combatant, Id, Person};

use super::state::PartyState;
use crate::app::prelude::*;

#[component]
pub fn CardFields(id: Id, combatant: Bind<Combatant>) -> impl IntoView {
    let (app, state) = (AppState::get(), PartyState::get());
    let name = combatant.part(
        |combatant| if let Person::Bystander(name) = &combatant.person { Some(name) } else { None },
        |combatant| {
            if let Person::Bystander(name) = &mut combatant.person { Some(name) } else { None }
        },
    );
    let reorder = move |is_earlier| {
        app.write(|store| {
            store.edit_fight("Change the turn order", None, &mut |fight| {
                fight.reorder(id, is_earlier)
            });
        });
    };
    let remove = move || {
        let name = untrack(|| state.name_of(id));
        state.tell(|store| {
            store.remove_from_fight(id);
            format!("Removed {name}. Undo brings them back.")
        });
    };
    let own_figure =
        if untrack(|| combatant.with(Combatant::is_caster)) { "as sheet" } else { "secret" };
    view! {
        <Show when=move || !combatant.with(Combatant::is_caster)>
            <TextField label="Name" bind=name />
        </Show>
        <Radios label="Side" bind=bind!(combatant.side) />
        <AppliesWhenDone>
            <Number label="Hit points" blank="none" bind=bind!(combatant.hit_points) />
            <Number label="Damage taken" bind=bind!(combatant.damage) />
            <Number label="Resistance" blank=own_figure bind=bind!(combatant.resistance) />
            <Number label="Dodge" blank=own_figure bind=bind!(combatant.dodge) />
        </AppliesWhenDone>
        <Note text="Give Resistance and Dodge in the terms of the game that is cast at them." />
        <Show when=move || combatant.with(|combatant| !combatant.enchantments.is_empty())>
            <Button
                label="Free them of spells"
                on_press=move || {
                    combatant.edit("Free of spells", |combatant| combatant.enchantments.clear())
                }
            />
        </Show>
        <div class="buttons even">
            <Button label="Earlier" on_press=move || reorder(true) />
            <Button label="Later" on_press=move || reorder(false) />
            <Button style=Style::Danger label="Remove" on_press=remove />
        </div>
    }
}
