//! A ritual's helpers: who they are, the Mana that they have left, and what each gives.

use spellwright::play::ItemId;
use spellwright::systems::conquest::ritual_plan::{Helper, Share};

use super::Session;
use crate::app::prelude::*;

/// What each giver puts into a ritual.
#[component]
pub fn Shares(#[prop(into)] shares: Signal<Vec<Share>>) -> impl IntoView {
    let row = |Share { giver, mana }| (giver, format!("{mana} Mana"));
    let rows = move || shares.get().into_iter().map(row).collect::<Vec<_>>();
    view! { <Pairs rows /> }
}

#[component]
pub fn Helpers(
    /// What each would give to the ritual that is being planned, if one is.
    #[prop(optional, into)]
    gifts: Signal<Vec<i32>>,
) -> impl IntoView {
    let session = Session::get();
    let casting = session.casting;
    let added = RwSignal::new(None);
    let label = "Add a helper";
    let add = move || {
        session.edit(label, |player, _| {
            added.set(Notices::get().attempt(player.caster.add_helper(&mut player.casting.ritual)));
        });
    };
    let row = move |id: ItemId, helper: Bind<Helper>| {
        let gift = Signal::derive(move || {
            gifts.read().get(casting.read().ritual.helpers.position(id)?).copied()
        });
        let is_new = added.get_untracked() == Some(id);
        view! { <HelperFold id helper gift is_new /> }
    };
    view! {
        <Section title="Helpers">
            {with_ids(bind!(casting.ritual.helpers), row)} <Button label on_press=add />
        </Section>
    }
}

#[component]
fn HelperFold(
    id: ItemId,
    helper: Bind<Helper>,
    gift: Signal<Option<i32>>,
    is_new: bool,
) -> impl IntoView {
    let Session { caster, casting, .. } = Session::get();
    let title = move || helper.with(|helper| helper.title().to_string());
    let most = Signal::derive(move || helper.with(|helper| helper.mana.get()));
    let value = caster.bind.map(
        move |caster| helper.try_with(|helper| caster.helper_mana(id, helper)),
        move |caster, left: Option<i32>| {
            helper.with(|helper| caster.set_helper_mana(id, helper, left.unwrap_or(0)));
        },
    );
    let left = Figure { value, min: 0.into(), max: most };
    let hint = move || {
        let left = value.get().unwrap_or(0);
        match gift.get() {
            Some(gift) => format!("gives {gift} of their {left} Mana"),
            None => format!("{left} of {} Mana", most.get()),
        }
    };
    let remove = move || {
        casting.edit(format!("Remove {}", untrack(title)), |casting| {
            casting.ritual.helpers.take(id);
        });
    };
    view! {
        <Fold title hint reveal=is_new>
            <TextField label="Name" bind=bind!(helper.name) />
            <AppliesWhenDone>
                <Number label="Maximum Mana" bind=bind!(helper.mana) />
            </AppliesWhenDone>
            <Number label="Mana they have" bind=left />
            <Tick label="Willing" bind=bind!(helper.willing) />
            <Button style=Style::Danger label="Remove" on_press=remove />
        </Fold>
    }
}
