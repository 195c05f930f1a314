//! The page. Imports run one way: `pages` -> `systems` -> `state` -> `widgets` -> `browser`.

mod browser;
mod pages;
mod prelude;
mod route;
mod state;
mod systems;
mod widgets;

use pages::{
    CasterPages, DataPage, DicePage, HomePage, LinkPage, NewCasterPage, PartyPage, PlainHeader,
};
use prelude::*;
use wasm_bindgen::JsCast;

pub fn start() {
    console_error_panic_hook::set_once();
    browser::ignore_double_taps();
    browser::keep_controls_steady();
    let root = document().get_element_by_id("root").expect("the page has a root");
    root.set_text_content(None);
    leptos::mount::mount_to(root.unchecked_into(), App).forget();
}

#[component]
fn App() -> impl IntoView {
    Notices::start();
    Typing::provide();
    let app = AppState::provide();
    Effect::new(move || document().set_title(&app.route.read().title()));
    // A caster's frame stays while their tabs change.
    let place = Memo::new(move |_| app.route.read().place());
    let page = move || match place.get() {
        Route::Home => view! { <HomePage /> }.into_any(),
        Route::Data => view! { <DataPage /> }.into_any(),
        Route::Party => view! { <PartyPage /> }.into_any(),
        Route::Dice => view! {
            <PlainHeader />
            <DicePage />
        }
        .into_any(),
        Route::Palette => view! {
            <PlainHeader />
            <pages::PalettePage />
        }
        .into_any(),
        Route::Link(payloads) => view! { <LinkPage payloads /> }.into_any(),
        Route::NewCaster(system) => view! { <NewCasterPage system /> }.into_any(),
        Route::System(system, _) => view! { <CasterPages system /> }.into_any(),
    };
    view! {
        <div class="app" data-system=move || place.read().theme().map(|system| system.game().slug)>
            <Keyed key=place>{page}</Keyed>
        </div>
    }
}
