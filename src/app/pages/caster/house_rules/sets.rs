//! Choosing, naming, sharing, copying and deleting sets of house rules.

use spellwright::formats::link;
use spellwright::formats::record::{Kind, RuleSet};
use spellwright::play::Name;

use crate::app::prelude::*;

/// The caster's set of house rules. Their first edit to a ruling starts one, so this is as tall
/// without a set as with one, and the ruling does not move under their finger.
#[component]
pub fn RuleSets() -> impl IntoView {
    let active = ActiveCaster::get();
    let has_set = Memo::new(move |_| active.rule_set.read().is_some());
    let is_sharing = RwSignal::new(false);
    view! {
        <PlaysBy />
        <div class="rule-set">
            <p class="callout" data-replaced=has_set>
                "Your first change below starts a set of house rules, which you can name and \
                 share with your group."
            </p>
            <Show when=has_set>
                <div class="column">
                    <SetName />
                    <Tools on_share=move || is_sharing.set(true) />
                </div>
            </Show>
        </div>
        <Show when=move || has_set.get() && is_sharing.get()>
            <Sharing on_done=move || is_sharing.set(false) />
        </Show>
    }
}

/// Reads the set that the caster plays by, if there is one.
fn with_set<R>(active: ActiveCaster, read: impl FnOnce(&RuleSet) -> R) -> Option<R> {
    active.rule_set.get().map(|dated| read(&dated.set))
}

#[component]
fn PlaysBy() -> impl IntoView {
    let (app, active) = (AppState::get(), ActiveCaster::get());
    let chosen = move || active.profile.with(|profile| profile.house_rules);
    let options = Memo::new(move |_| {
        let mut sets = app.read(|store| store.summaries(Kind::HouseRules, active.system));
        sets.sort_by_cached_key(|set| (set.name.to_lowercase(), set.id));
        let mut options = vec![Alternative::new(None, "The defaults")];
        options.extend(sets.into_iter().map(|set| Alternative::new(Some(set.id), set.name)));
        if options.iter().all(|option| option.value != chosen()) {
            options.push(Alternative::new(chosen(), "A missing set"));
        }
        options
    });
    let bind = Bind::derive(chosen, move |_, id| active.commands().play_by(id));
    view! {
        <div class="plays-by">
            <Select label="Plays by" bind=bind.among(move || options.get()) />
        </div>
    }
}

#[component]
fn SetName() -> impl IntoView {
    let (app, active) = (AppState::get(), ActiveCaster::get());
    let rename = move |_, name: Name| {
        let Some(set) = untrack(|| with_set(active, RuleSet::clone)) else { return };
        let set = RuleSet { name, ..set };
        let reversal = app.write(|store| store.save_rule_set(active.system, &set));
        app.remember("Rename the house rules", reversal);
    };
    let name = move || with_set(active, |set| set.name.clone()).unwrap_or_default();
    view! {
        <AppliesWhenDone>
            <TextField label="Name of this set" bind=Bind::derive(name, rename) />
        </AppliesWhenDone>
    }
}

#[component]
fn Tools(#[prop(into)] on_share: Callback<()>) -> impl IntoView {
    let (app, active) = (AppState::get(), ActiveCaster::get());
    let duplicate = move || {
        let Some(set) = untrack(|| with_set(active, RuleSet::clone)) else { return };
        let title = set.title().to_string();
        let name = format!("{title} (copy)").as_str().into();
        let copy = RuleSet { id: app.new_id(), name, ..set };
        let reversal = app.write(|store| store.save_rule_set(active.system, &copy));
        active.commands().play_by(Some(copy.id));
        app.remember_with_last(format!("Duplicate {title}"), reversal);
    };
    // Casters go on naming the set, so that bringing it back restores their rules.
    let delete = move || {
        let named = |set: &RuleSet| (Kind::HouseRules.key(set.id), set.title().to_string());
        if let Some((key, title)) = untrack(|| with_set(active, named)) {
            app.delete(&key, &title);
        }
    };
    view! {
        <div class="buttons tools">
            <Button style=Style::Quiet label="Share" on_press=on_share />
            <Button style=Style::Quiet label="Duplicate" on_press=duplicate />
            <Button style=Style::Danger label="Delete" on_press=delete />
        </div>
    }
}

#[component]
fn Sharing(#[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let (app, active) = (AppState::get(), ActiveCaster::get());
    let title = move || with_set(active, |set| set.title().to_string()).unwrap_or_default();
    let payload = move || {
        let set = active.rule_set.get();
        set.map(|dated| link::to_house_rules(active.system, &dated)).unwrap_or_default()
    };
    let file = Callback::new(move |()| {
        let key = untrack(|| with_set(active, |set| Kind::HouseRules.key(set.id)));
        app.write(|store| store.backup_of(key.as_slice())).written()
    });
    view! { <SharePanel title payload also=ShareAs::Backup(file) on_done /> }
}
