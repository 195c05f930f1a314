//! Controls for choosing: tick boxes, rows of chips and drop-down lists. All are native inputs
//! underneath.

use spellwright::play::{Choice, words};

use super::Ui;
use super::sketch::id;

/// The names of some options, and a short detail for each by position: a price, say.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub names: &'a [&'a str],
    pub detail: &'a dyn Fn(usize) -> String,
}

impl<'a> Options<'a> {
    pub fn plain(names: &'a [&'a str]) -> Self {
        Self { names, detail: &|_| String::new() }
    }
}

/// The state of a chip that is switched on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chip {
    On,
    Off,
    /// Off, and a poor choice. It can still be switched on, since the GM may overrule.
    Faint,
}

impl Chip {
    pub fn of(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }
}

impl Ui<'_> {
    fn tick_box(
        &mut self,
        class: &'static str,
        label: &str,
        detail: &str,
        state: Chip,
        group: Option<u32>,
    ) -> Option<bool> {
        let key = self.key(label);
        self.open("label", class)
            .keyed(key)
            .flag("data-on", state == Chip::On)
            .flag("data-faint", state == Chip::Faint);
        let input = self.leaf("input", "", "").control(key).checked(state == Chip::On);
        match group {
            Some(group) => input.attr("type", "radio").attr("name", &id(group)),
            None => input.attr("type", "checkbox"),
        };
        self.leaf("span", "", label);
        if !detail.is_empty() {
            self.words(" ");
            self.leaf("small", "", detail);
        }
        self.close();
        self.used(key, label)
            .map(|checked| checked == "true")
            .filter(|checked| *checked != (state == Chip::On))
    }

    /// A tick box on a row of its own. Says whether it changed.
    pub fn tick(&mut self, label: &str, value: &mut bool) -> bool {
        self.tick_box("tick", label, "", Chip::of(*value), None)
            .map(|ticked| *value = ticked)
            .is_some()
    }

    /// A chip that is switched on and off, for use in [`Ui::chips`]. Says whether it was switched.
    pub fn toggle(&mut self, label: &str, detail: &str, state: Chip) -> bool {
        self.tick_box("chip", label, detail, state, None).is_some()
    }

    /// A titled row of toggles or buttons, which wraps.
    pub fn chips<T>(&mut self, title: &str, content: impl FnOnce(&mut Self) -> T) -> T {
        self.open_chips(title, false);
        let result = self.scope(title, content);
        self.close();
        self.close();
        result
    }

    fn open_chips(&mut self, title: &str, radios: bool) {
        self.open("fieldset", "").named(title);
        if radios {
            self.current().attr("role", "radiogroup").attr("aria-label", title);
        }
        self.leaf("legend", "label", title);
        self.open("div", "chips");
    }

    /// A radio group shown as chips. Returns the position of a newly chosen option.
    pub fn radios(
        &mut self,
        label: &str,
        options: Options<'_>,
        chosen: Option<usize>,
    ) -> Option<usize> {
        let group = self.key(label);
        let mut changed = None;
        self.open_chips(label, true);
        self.scope(label, |ui| {
            for (index, name) in options.names.iter().enumerate() {
                let state = Chip::of(chosen == Some(index));
                let detail = if ui.handling() { String::new() } else { (options.detail)(index) };
                if ui.tick_box("chip", name, &detail, state, Some(group)).is_some() {
                    ui.touched = Some(label.into());
                    changed = Some(index);
                }
            }
        });
        self.close();
        self.close();
        changed
    }

    /// A radio group for a [`Choice`], with a `detail` on each chip. Says whether it changed.
    pub fn choose<C: Choice>(
        &mut self,
        label: &str,
        value: &mut C,
        detail: &dyn Fn(usize) -> String,
    ) -> bool {
        let chosen = self.radios(label, Options { names: C::NAMES, detail }, Some(value.index()));
        chosen.map(|index| *value = C::ALL[index]).is_some()
    }

    /// A drop-down list, between arrows if its options are `ordered`. Returns the position of a
    /// newly chosen option.
    pub fn pick(
        &mut self,
        label: &str,
        options: Options<'_>,
        chosen: usize,
        ordered: bool,
    ) -> Option<usize> {
        let key = self.key(label);
        let mut changed = self.used(key, label).and_then(|index| index.parse().ok());
        self.open_field(if ordered { "field ladder" } else { "field" }, key, label);
        if ordered && self.step("‹", "Decrease", label, chosen > 0) {
            changed = Some(chosen - 1);
        }
        self.open("select", "").control(key).value(&chosen.to_string());
        if !self.handling() {
            self.options(options);
        }
        self.close();
        if ordered && self.step("›", "Increase", label, chosen + 1 < options.names.len()) {
            changed = Some(chosen + 1);
        }
        self.close();
        changed.filter(|index| *index != chosen && *index < options.names.len())
    }

    fn options(&mut self, options: Options<'_>) {
        let mut text = String::new();
        for (index, name) in options.names.iter().enumerate() {
            text.clear();
            text.push_str(name);
            words::append(&mut text, " · ", &(options.detail)(index));
            self.leaf("option", "", &text).attr("value", &index.to_string());
        }
    }

    /// A drop-down list for a [`Choice`]. Says whether it changed.
    pub fn select<C: Choice>(&mut self, label: &str, value: &mut C) -> bool {
        self.pick(label, Options::plain(C::NAMES), value.index(), false)
            .map(|index| *value = C::ALL[index])
            .is_some()
    }

    /// A drop-down list between arrows, for a [`Choice`] that runs from least to most. Says whether
    /// it changed.
    pub fn ladder<C: Choice>(
        &mut self,
        label: &str,
        value: &mut C,
        detail: &dyn Fn(usize) -> String,
    ) -> bool {
        self.pick(label, Options { names: C::NAMES, detail }, value.index(), true)
            .map(|index| *value = C::ALL[index])
            .is_some()
    }
}
