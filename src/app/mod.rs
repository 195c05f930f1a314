//! The shell: it holds the app's state in one signal, hands it events, and renders the page for the
//! route.

mod browser;
mod desk;
mod pages;
mod route;
mod seat;
mod seated;
mod systems;
mod widgets;

use browser::Happening;
use desk::Desk;
use leptos::prelude::{RwSignal, Track, Update, UpdateUntracked, document};
use pages::offers::Offers;
use route::Route;
use seat::Seat;
use wasm_bindgen::UnwrapThrowExt;
use widgets::{Event, Memory, Screen, Ui};

struct App {
    hash: String,
    route: Route,
    desk: Desk,
    seat: Option<Seat>,
    memory: Memory,
}

pub fn start() {
    let root = document().get_element_by_id("root").unwrap_throw();
    root.set_text_content(None);
    leptos::mount::mount_to_renderer(&root, || {
        let app = RwSignal::new_local(App::new());
        browser::listen(Box::new(move |happening| app.maybe_update(|app| app.handle(happening))));
        move || {
            app.track();
            app.try_update_untracked(App::screen).unwrap_throw()
        }
    })
    .forget();
}

impl App {
    fn new() -> Self {
        let mut app = Self {
            hash: "?".into(),
            route: Route::Home,
            desk: Desk::new(),
            seat: None,
            memory: Memory::default(),
        };
        app.follow_address();
        app
    }

    /// Says whether the screen may have changed.
    fn handle(&mut self, happening: Happening) -> bool {
        match happening {
            Happening::Control(event) => {
                self.desk.clear_notice();
                self.pass(Some(event));
                // At once, so that the page which has just been left is never drawn again.
                self.follow_address();
            }
            Happening::Moved => {
                if self.follow_address() {
                    self.desk.clear_notice();
                }
            }
            Happening::Idle => return self.desk.frames.take_wanted(),
            Happening::Retry => self.desk.store.retry(),
            Happening::Shown => browser::wake::keep_awake(self.desk.awake),
            Happening::Stored(key) => self.desk.store.heard(key.as_deref()),
            Happening::Persistent(persistent) => self.desk.persistent = Some(persistent),
            Happening::Copied(true) => self.desk.say("Copied."),
            Happening::Copied(false) => {
                self.desk.refuse("The browser would not copy it. Select it and copy it yourself.")
            }
        }
        true
    }

    /// Totals are hidden while a figure is refused, which is known only once the whole page has
    /// been described.
    fn screen(&mut self) -> Screen {
        let had_errors = self.memory.has_errors();
        let screen = self.pass(None);
        self.desk.frames.shown();
        if self.memory.take_trailed() {
            self.desk.frames.want_another();
        }
        if self.memory.has_errors() == had_errors { screen } else { self.pass(None) }
    }

    /// Says whether the address has changed.
    fn follow_address(&mut self) -> bool {
        let hash = browser::hash();
        if hash == self.hash {
            return false;
        }
        self.route = Route::parse(&hash);
        self.hash = hash;
        self.memory.clear();
        self.desk.offers = Offers::default();
        if let Some(seat) = &mut self.seat {
            seat.shows_result = false;
        }
        browser::set_title(&self.route.title());
        true
    }

    fn pass(&mut self, event: Option<Event>) -> Screen {
        let (mut ui, desk) = (Ui::new(&mut self.memory, event), &mut self.desk);
        match &self.route {
            Route::Home => pages::plain(&mut ui, desk, "home", &mut pages::home::show),
            Route::Data => pages::plain(&mut ui, desk, "data", &mut pages::data::show),
            Route::Party => pages::plain(&mut ui, desk, "party", &mut pages::party::show),
            Route::Dice => {
                pages::brand(&mut ui);
                pages::dice::show(&mut ui, desk, None);
            }
            Route::Link(payload) => pages::plain(&mut ui, desk, payload, &mut |ui, desk| {
                pages::link::show(ui, desk, payload)
            }),
            Route::System(system, page) => {
                Seat::show(&mut self.seat, &mut ui, desk, *system, *page)
            }
        }
        ui.finish()
    }
}
