//! The page where a chat palette is pasted, tried and kept.

use leptos::html::Div;
use spellwright::formats::dice::SavedPalette;
use spellwright::play::{Name, words};
use spellwright::roller::{Palette, palette_to_save};

use super::palette::{PaletteRows, Palettes};
use super::result::LatestRoll;
use super::{DockNotices, Roller};
use crate::app::prelude::*;
use crate::app::{browser, route};

const EXAMPLE: &str = "### Magic\n//bonus=1\n2d+7+{bonus} Spellcasting\nk20+7+{bonus} Damage";

#[component]
pub fn PalettePage() -> impl IntoView {
    let (app, roller) = (AppState::get(), Roller::provide());
    let (text, name) = (RwSignal::new(String::new()), RwSignal::new(Name::default()));
    let (added, form) = (RwSignal::new(None), NodeRef::<Div>::new());
    let palette = Memo::new(move |_| Palette::read(&text.read()));
    let add = move || {
        let kept = untrack(|| {
            palette_to_save(&name.read(), &text.read(), &roller.palettes.read(), app.new_id())
        });
        let Some(kept) = Notices::get().attempt(kept) else { return };
        added.set(Some(kept.id));
        let reversal = app.write(|store| store.save_palette(&kept));
        let done = if reversal.replaced_something() { "Replaced" } else { "Added" };
        let news = format!("{done} {}. It is on the Dice page too.", kept.name);
        app.report(news, format!("Add {}", kept.name), reversal);
        text.set(String::new());
        name.set(Name::default());
    };
    let on_edit = Callback::new(move |kept: SavedPalette| {
        text.set(kept.text.to_string());
        name.set(kept.name);
        form.get_untracked().inspect(|form| browser::reveal(form));
    });
    let label = move || format!("Add {}", words::count(palette.read().rolls() as i32, "roll"));
    let too_long = move || {
        Palette::check_length(&text.read()).err().map(|error| error.to_string()).unwrap_or_default()
    };
    view! {
        <main>
            <div class="page columns roller">
                <div class="column" node_ref=form>
                    <div class="page-title">
                        <h1>"Palettes"</h1>
                        <LinkButton style=Style::Quiet label="Back to the dice" href=route::DICE />
                    </div>
                    <Note text="A chat palette is a list of rolls, one to a line, as ytsheet2 and \
                    online tables keep them. Its lines are read as BCDice reads them." />
                    <TextField
                        label="Paste a palette"
                        hint=EXAMPLE
                        style=TextStyle::Long
                        bind=text
                    />
                    <Alert text=too_long />
                    <form class="paste">
                        <TextField label="Name" hint="Palette" bind=Bind::from(name) />
                        <Button style=Style::Submit label on_press=add />
                    </form>
                    <TextField
                        label="My dice"
                        hint="Real faces for the next roll: 3 5"
                        style=TextStyle::Code
                        bind=roller.my_dice
                    />
                </div>
                <div class="column more">
                    <Show when=move || !palette.read().rows.is_empty()>
                        <Panel>
                            <PaletteRows text=text.into() palette />
                        </Panel>
                    </Show>
                    <Palettes on_edit added />
                </div>
            </div>
        </main>
        <footer class="dock">
            <LatestRoll />
            <DockNotices />
        </footer>
    }
}
