//! Lasting spells, and what they add up to on each person.

use spellwright::play::{Int, ItemId};
use spellwright::systems::swordworld::bonus::{Bonus, MoreBonuses};
use spellwright::systems::swordworld::effects::{self, Effect as LastingSpell, Net};
use spellwright::systems::swordworld::tables::Boon;
use spellwright::systems::swordworld::{Action, Modifier, starters};

use super::Session;
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

const MOST_ROUNDS: i32 = 99_999_999;

#[component]
pub fn LastingSpells() -> impl IntoView {
    let session = Session::get();
    let Session { caster, spell, rules, .. } = session;
    let (all, added) = (bind!(caster.effects), RwSignal::new(None));
    let has_any = move || !caster.read().effects.is_empty();
    let bonuses = move || {
        let all = &caster.read().effects;
        let net = |on: &str| (on.to_string(), effects::summary(all, on));
        let people = effects::people(all).into_iter().map(net);
        people.filter(|(_, net)| !net.is_empty()).collect::<Vec<_>>()
    };
    let damage = RwSignal::new(None::<Int<0, 9999>>);
    let is_anyone_warded = move || {
        let all = &caster.read().effects;
        all.iter().flat_map(LastingSpell::bonuses).any(|bonus| bonus.boon == Boon::Reduction)
    };
    let taken = move || {
        let (all, Some(damage)) = (&caster.read().effects, damage.get()) else { return Vec::new() };
        let line = |on| format!("{on}: {} damage", effects::damage_taken(all, on, damage.get()));
        effects::people(all).into_iter().map(line).collect()
    };
    let add = move || {
        let effect = untrack(|| LastingSpell::from_another(&spell.read(), &rules.read()));
        added.set(all.add(format!("Add {}", effect.title()), effect));
    };
    let row = move |id, effect| {
        view! { <LastingFold id effect reveal=added.get_untracked() == Some(id) /> }
    };
    view! {
        <Section title="Lasting spells">
            <Show when=move || !has_any()>
                <Note text="A spell with a bonus or a duration appears here once it is cast." />
            </Show>
            <Pairs rows=bonuses />
            <Show when=is_anyone_warded>
                <Number label="Damage before reduction" blank="none" bind=damage />
                <Bullets lines=taken />
            </Show>
            {with_ids(all, row)}
            <div class="buttons">
                <Button label="Add someone else’s spell" on_press=add />
                <Show when=has_any>
                    <ActionButton
                        session
                        style=Style::Danger
                        label="End them all"
                        action=Action::EndAllEffects
                    />
                </Show>
            </div>
        </Section>
    }
}

#[component]
fn LastingFold(id: ItemId, effect: Bind<LastingSpell>, reveal: bool) -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let now = move || caster.read().clock;
    let hint = move || {
        let all = &caster.read().effects;
        let counts = all.position(id).is_none_or(|index| effects::counts(all, index));
        let left = effect.with(|effect| effect.time_left(now()));
        if counts { left } else { format!("does not stack, {left}") }
    };
    let rounds = effect.map(
        move |effect| effect.rounds_left(now()),
        move |effect, rounds| effect.set_rounds_left(rounds, now()),
    );
    let total = effect.map(
        |effect| effect.total.map(Net::new),
        |effect, total: Option<Net>| effect.total = total.map(Net::get),
    );
    view! {
        <Fold title=move || effect.with(LastingSpell::title) hint reveal>
            <Note text=move || effect.with(|effect| starters::about_named(&effect.lasting.name)) />
            <Number label="Rounds left" blank="no end" bind=Figure::new(rounds, 1, MOST_ROUNDS) />
            <Number label="Its total, for dispelling" blank="secret" bind=total />
            <TextField label="Spell" bind=bind!(effect.lasting.name) />
            <TextField label="On" bind=bind!(effect.on) />
            <BonusFields
                bonus=bind!(effect.bonus)
                boon=bind!(effect.boon)
                stacks=bind!(effect.stacks)
                more=bind!(effect.more_bonuses)
            />
            <ActionButton
                session
                style=Style::Danger
                label="Remove"
                action=Action::EndEffect { id }
            />
        </Fold>
    }
}

/// What a card or a lasting spell gives while it lasts.
#[component]
pub fn BonusFields(
    bonus: Bind<Modifier>,
    boon: Bind<Boon>,
    stacks: Bind<bool>,
    more: Bind<MoreBonuses>,
) -> impl IntoView {
    let another = move |id, other: Bind<Bonus>| {
        let remove = move || more.edit("Remove a bonus", |more| _ = more.take(id));
        view! {
            <Number label="Further bonus" bind=bind!(other.amount) />
            <Select label="Further bonus to" bind=bind!(other.boon) />
            <Button style=Style::Quiet label="Remove this bonus" on_press=remove />
        }
    };
    let add = move || _ = more.add("Add a bonus", Bonus { amount: 1.into(), ..Bonus::default() });
    let has_bonus = move || bonus.get().get() != 0;
    view! {
        <Number label="Bonus" bind=bonus />
        <Show when=has_bonus>
            <Select label="Bonus to" bind=boon />
            <Tick label="Stacks with itself" bind=stacks />
        </Show>
        {with_ids(more, another)}
        <Show when=has_bonus>
            <Button style=Style::Quiet label="Add a bonus" on_press=add />
        </Show>
    }
}
