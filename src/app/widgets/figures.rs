//! Showing figures: outputs, pools, ledgers, origins, problems, dice and time.

use spellwright::play::{
    Choice, Clock, DAY, Entry, GmCalls, HOUR, Lasting, Ledger, MINUTE, Origin, Problem, Roll,
    Severity, Source, words,
};

use super::Ui;

impl Ui<'_> {
    /// A large figure over its caption. `name` is what a screen reader calls it.
    pub fn output(&mut self, name: &str, value: &str, caption: &str) {
        self.open("div", "output").named(name).flag("data-long", value.len() > 5);
        self.leaf("output", "", value).attr("aria-label", name);
        self.leaf("small", "", caption).attr("aria-hidden", "true");
        self.close();
    }

    /// A pool in the header: what is `left` (named "Mana left", say), and what the next cast would
    /// leave.
    pub fn gauge(&mut self, name: &str, left: i32, after: i32, most: i32) {
        self.open("div", "gauge");
        self.leaf("span", "", name).attr("aria-hidden", "true");
        self.leaf("output", "", &words::number(left)).attr("aria-label", &format!("{name} left"));
        if after != left {
            self.leaf("small", "", &format!("→ {}", words::number(after)))
                .flag("data-short", after < 0);
        }
        self.meter(after.min(left), left, most);
        self.close();
    }

    /// A bar filled to `solid`, and faintly on to `faint`, out of `most`.
    pub fn meter(&mut self, solid: i32, faint: i32, most: i32) {
        let percent =
            |amount: i32| (i64::from(amount) * 100 / i64::from(most.max(1))).clamp(0, 100);
        self.leaf("div", "meter", "")
            .attr("style", &format!("--solid:{}%;--faint:{}%", percent(solid), percent(faint)));
    }

    /// Marks a figure that is not the book's, with the reason one tap away. `about` names the
    /// figure.
    pub fn origin(&mut self, about: &str, origin: Origin) {
        if origin.source == Source::Book {
            return;
        }
        let name = format!("origin of {about}");
        let open = self.recall("origin") == name;
        if self.open_button("origin", &name) {
            self.remember("origin", if open { "" } else { &name });
        }
        self.current().attr("aria-expanded", if open { "true" } else { "false" });
        self.leaf("span", "", origin.source.name());
        self.close();
        if open {
            self.leaf("small", "reason", origin.reason);
        }
    }

    /// A paragraph of that class, which ends in the mark of its [`Ui::origin`].
    pub fn marked(&mut self, class: &'static str, text: &str, about: &str, origin: Origin) {
        self.open("p", class);
        self.words(text);
        self.origin(about, origin);
        self.close();
    }

    /// A ledger's lines and total.
    pub fn ledger(&mut self, ledger: &Ledger) {
        self.open("table", "ledger").named(ledger.name);
        self.open("tbody", "");
        for (index, line) in ledger.lines().iter().enumerate() {
            self.open("tr", "");
            self.open("th", "").attr("scope", "row");
            self.words(&line.label);
            self.origin(&format!("{} {index}", ledger.name), line.origin);
            self.close();
            self.leaf("td", "", &line.operation.written(index == 0));
            self.close();
        }
        self.open("tr", "total");
        self.leaf("th", "", ledger.name).attr("scope", "row");
        self.leaf("td", "", &ledger.written_total());
        self.close();
        self.close();
        self.close();
    }

    /// A ledger's total, with its lines folded away.
    pub fn folded_ledger(&mut self, ledger: &Ledger) {
        self.fold(ledger.name, &ledger.written_total(), |ui| ui.ledger(ledger));
    }

    /// Each problem with its reason and, given the GM's calls to change, a way to overrule it.
    pub fn problems(&mut self, problems: &[Problem], mut gm: Option<&mut GmCalls>) {
        for problem in problems {
            let state =
                if problem.overruled { "Overruled by the GM" } else { problem.severity.name() };
            self.open("div", "problem")
                .named(problem.key.as_str())
                .flag("data-blocks", problem.blocks());
            self.open("p", "");
            self.leaf("b", "", state);
            self.words(" ");
            self.words(&problem.reason);
            self.close();
            if let Some(gm) = gm.as_mut().filter(|_| problem.severity != Severity::Advice) {
                let label = if problem.overruled { "Enforce" } else { "Overrule" };
                // One button under either label, so that it keeps the focus.
                if self.scope(problem.key.as_str(), |ui| ui.open_button("quiet", "Overrule")) {
                    gm.overrule(problem.key, !problem.overruled);
                }
                self.words(label);
                self.close();
            }
            self.close();
        }
    }

    /// The faces of a roll, as dice.
    pub fn roll(&mut self, roll: &Roll) {
        self.open("div", "roll");
        for face in roll.faces.iter().take(40) {
            self.leaf("span", "die", &face.to_string());
            self.words(" ");
        }
        let more = if roll.faces.len() > 40 { " …" } else { "" };
        self.leaf("small", "", &format!("{}{more} d{}", roll.purpose, roll.sides));
        self.close();
    }

    /// What an action came to: its total, verdict, events and dice.
    pub fn outcome(&mut self, entry: &Entry) {
        self.open("div", "outcome").attr("data-tone", entry.tone.name());
        if let Some(total) = entry.total {
            self.leaf("b", "total", &words::number(total));
            self.words(" ");
        }
        self.open("p", "");
        self.leaf("strong", "", words::name_or(&entry.verdict, &entry.title));
        if !entry.verdict.is_empty() {
            self.words(" ");
            self.leaf("small", "", &entry.title);
        }
        self.close();
        self.close();
        if !entry.events.is_empty() {
            self.leaf("p", "events", &entry.events.join(" · "));
        }
        if !entry.rolls.is_empty() {
            self.group("rolls", |ui| entry.rolls.iter().for_each(|roll| ui.roll(roll)));
        }
    }

    /// The game clock, with buttons to move it. Returns the seconds to move it by.
    pub fn clock(&mut self, now: Clock, round: i64) -> Option<u32> {
        let units = [("Round", round), ("Minute", MINUTE), ("Hour", HOUR), ("Day", DAY)];
        let mut seconds = None;
        self.section("Clock", |ui| {
            ui.leaf("output", "clock", &now.to_string()).attr("aria-label", "Game time");
            let count = i64::from(ui.scratch_number("Move it on by", 1, 1, 9999));
            ui.group("buttons even", |ui| {
                for (unit, length) in units {
                    if ui.button(unit) && !ui.has_errors() {
                        seconds = Some((count * length).min(u32::MAX.into()) as u32);
                    }
                }
            });
        });
        seconds
    }

    /// The heading of a spell that is still at work: its name, the time left and its note.
    pub fn lasting(&mut self, lasting: &Lasting, now: Clock) {
        self.pair(&lasting.name, &lasting.time_left(now));
        self.note(&lasting.note);
    }

    /// The steps of a procedure, with the one at position `current` marked.
    pub fn steps(&mut self, names: &[&str], current: usize) {
        self.open("ol", "steps");
        for (index, name) in names.iter().enumerate() {
            self.leaf("li", "", name)
                .flag("data-done", index < current)
                .flag("aria-current", index == current);
        }
        self.close();
    }
}
