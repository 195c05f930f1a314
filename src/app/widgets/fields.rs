//! Fields for text and numbers.

use spellwright::dice::typed;
use spellwright::play::{Choice, Each, Int, Text, check_range};

use super::sketch::id;
use super::{Sketch, Ui};

/// What a number field accepts.
#[derive(Clone, Copy, Debug)]
pub struct Bounds<'a> {
    pub min: i32,
    pub max: i32,
    /// If the field may be left blank, what that means.
    pub blank: Option<&'a str>,
}

/// A number field's text, as the user left it.
#[derive(Debug)]
pub(super) struct Typed {
    key: u32,
    text: String,
    /// The value that went with this text. If the value has changed since, the text is stale.
    value: Option<i32>,
    /// The value before this run of keystrokes. A refused figure goes back to it, not to its own
    /// first digits.
    before: Option<i32>,
}

impl Bounds<'_> {
    fn read(self, text: &str, unit: &str) -> Result<Option<i32>, String> {
        if self.blank.is_some() && text.trim().is_empty() {
            return Ok(None);
        }
        let number = if unit.is_empty() {
            typed::whole_number(text)
        } else {
            typed::whole_units(text, unit)
        };
        let number = number
            .ok_or_else(|| format!("needs a whole number from {} to {}", self.min, self.max))?;
        check_range(number, self.min, self.max).map(Some).map_err(|fault| fault.to_string())
    }
}

impl Ui<'_> {
    /// Opens a row with a label for the control that has `key`.
    pub(super) fn open_field(&mut self, class: &'static str, key: u32, label: &str) {
        self.field = key;
        self.open("div", class).keyed(key);
        self.leaf("label", "", label).attr("for", &id(key));
    }

    /// A small button beside a field. Its name is read out in full: "Increase Dice".
    pub(super) fn step(&mut self, sign: &str, verb: &str, label: &str, possible: bool) -> bool {
        let name = format!("{verb} {label}");
        let pressed = self.open_button("step", &name);
        self.current().flag("aria-disabled", !possible);
        self.leaf("span", "", sign).attr("aria-hidden", "true");
        self.leaf("span", "unseen", &name);
        self.close();
        if pressed {
            (self.touched, self.touched_field) = (Some(label.into()), Some(self.field));
        }
        pressed && possible
    }

    fn input(&mut self, tag: &'static str, key: u32, text: &str) -> &mut Sketch {
        self.leaf(tag, "", "").control(key).value(text).attr("autocomplete", "off")
    }

    /// A number field. Returns the new value if the user has changed it.
    #[expect(clippy::option_option, reason = "a field may be unchanged, or changed to blank")]
    pub fn figure(
        &mut self,
        label: &str,
        shown: Option<i32>,
        bounds: Bounds<'_>,
    ) -> Option<Option<i32>> {
        self.figure_in("", label, shown, bounds)
    }

    /// A field for a length or weight in whole `unit`s. It takes "0.3" and "16 m" too. Says whether
    /// it changed.
    pub fn measure<const MIN: i32, const MAX: i32>(
        &mut self,
        label: &str,
        unit: &str,
        value: &mut Int<MIN, MAX>,
    ) -> bool {
        let changed = self.figure_in(
            unit,
            label,
            Some(value.get()),
            Bounds { min: MIN, max: MAX, blank: None },
        );
        changed.flatten().map(|number| value.set(number)).is_some()
    }

    #[expect(clippy::option_option, reason = "a field may be unchanged, or changed to blank")]
    fn figure_in(
        &mut self,
        unit: &str,
        label: &str,
        shown: Option<i32>,
        bounds: Bounds<'_>,
    ) -> Option<Option<i32>> {
        let key = self.key(label);
        let mut value = shown;
        let place = self.memory.typed.iter().position(|typed| typed.key == key);
        let mut typed = place
            .map(|place| self.memory.typed.swap_remove(place))
            .filter(|typed| typed.value == value);
        if let Some(text) = self.used(key, label) {
            let before = typed.map_or(value, |typed| typed.before);
            value = bounds.read(&text, unit).unwrap_or(before);
            typed = Some(Typed { key, text, value, before });
        } else if let Some(typed) = typed.as_mut().filter(|_| self.handling()) {
            typed.before = value;
        }
        let fault = typed.as_ref().and_then(|typed| bounds.read(&typed.text, unit).err());
        let text = typed.as_ref().map_or_else(
            || value.map(|value| value.to_string()).unwrap_or_default(),
            |typed| typed.text.clone(),
        );

        self.open_field(
            if unit.is_empty() { "field number" } else { "field number measure" },
            key,
            label,
        );
        // A blank field may show the figure that is in force, and the buttons then start from that.
        let number = value.or_else(|| typed::whole_number(bounds.blank?)).unwrap_or(0);
        let mut stepped = None;
        // A phone's number pad has no minus.
        if bounds.min < 0
            && value.is_some_and(|value| value != 0)
            && self.step("±", "Change the sign of", label, true)
        {
            stepped = Some(-number);
        }
        if self.step("−", "Decrease", label, value.is_none() || number > bounds.min) {
            stepped = Some(number - 1);
        }
        let input = self
            .input("input", key, &text)
            .attr("type", "text")
            .attr("inputmode", "numeric")
            .attr("maxlength", "20");
        input.attr("placeholder", bounds.blank.unwrap_or_default());
        if fault.is_some() {
            input.attr("aria-invalid", "true").attr("aria-describedby", &format!("e{key}"));
        }
        if !unit.is_empty() {
            self.leaf("small", "unit", unit);
        }
        if self.step("+", "Increase", label, number < bounds.max) {
            stepped = Some(number + 1);
        }
        if let Some(stepped) = stepped {
            value = Some(stepped.max(bounds.min).min(bounds.max));
        } else {
            self.memory.typed.extend(typed);
            if let Some(fault) = fault {
                self.invalid = true;
                self.alert(&format!("{label} {fault}."));
                self.last().attr("id", &format!("e{key}"));
            }
        }
        self.close();
        (value != shown).then_some(value)
    }

    fn bounded(&mut self, label: &str, value: i32, min: i32, max: i32) -> Option<i32> {
        self.figure(label, Some(value), Bounds { min, max, blank: None }).flatten()
    }

    /// A field for a number, within the bounds of its type. Says whether it changed.
    pub fn number<const MIN: i32, const MAX: i32>(
        &mut self,
        label: &str,
        value: &mut Int<MIN, MAX>,
    ) -> bool {
        self.bounded(label, value.get(), MIN, MAX).map(|number| value.set(number)).is_some()
    }

    /// A panel with a field for each of `skills`.
    pub fn ratings<C: Choice, const MIN: i32, const MAX: i32>(
        &mut self,
        skills: &[C],
        ratings: &mut Each<C, Int<MIN, MAX>>,
    ) {
        self.open("div", "joined");
        for &skill in skills {
            self.number(skill.name(), &mut ratings[skill]);
        }
        self.close();
    }

    /// A field for a number that may be left blank; `blank` says in a word what that means.
    pub fn number_or<const MIN: i32, const MAX: i32>(
        &mut self,
        label: &str,
        value: &mut Option<Int<MIN, MAX>>,
        blank: &str,
    ) -> bool {
        let changed = self.figure(
            label,
            value.map(Int::get),
            Bounds { min: MIN, max: MAX, blank: Some(blank) },
        );
        changed.map(|number| *value = number.map(Int::new)).is_some()
    }

    /// A number that is not saved, such as the hours of a rest about to be taken.
    pub fn scratch_number(&mut self, label: &str, at_first: i32, min: i32, max: i32) -> i32 {
        let value = self.recall(label).parse().unwrap_or(at_first).max(min).min(max);
        let changed = self.bounded(label, value, min, max);
        changed.inspect(|value| self.remember(label, &value.to_string())).unwrap_or(value)
    }

    /// A text field of that class, of at most `most` characters. Returns the new text if the user
    /// has changed it.
    pub fn entry(
        &mut self,
        class: &'static str,
        label: &str,
        text: &str,
        hint: &str,
        most: usize,
    ) -> Option<String> {
        let key = self.key(label);
        self.open_field(class, key, label);
        let input = self.input(if class == "field long" { "textarea" } else { "input" }, key, text);
        input.attr("placeholder", hint).attr("maxlength", &most.to_string());
        if class.ends_with("code") {
            input
                .attr("autocapitalize", "none")
                .attr("autocorrect", "off")
                .attr("spellcheck", "false");
        }
        self.close();
        self.used(key, label)
    }

    /// A field for a name or, if its type holds more than a line, a note. Says whether it changed.
    pub fn text<const MAX: usize>(&mut self, label: &str, value: &mut Text<MAX>) -> bool {
        let class = if MAX > 300 { "field long" } else { "field text" };
        self.entry(class, label, value, "", MAX).map(|text| *value = text.as_str().into()).is_some()
    }

    /// Text that is not saved, such as a search. Clear it with `remember(label, "")`.
    pub fn scratch_text(&mut self, label: &str, hint: &str) -> String {
        let text = self.recall(label);
        let changed = self.entry("field text code", label, &text, hint, 100_000);
        changed.inspect(|text| self.remember(label, text)).unwrap_or(text)
    }

    /// Text to be copied.
    pub fn read_only(&mut self, label: &str, text: &str) {
        let key = self.key(label);
        self.open_field("field text code", key, label);
        self.input("input", key, text).flag("readonly", true);
        self.close();
    }

    /// A button that opens a file, and gives its text once it has been read. A file too large to
    /// read is an error.
    pub fn file(&mut self, label: &str) -> Option<Result<String, String>> {
        let key = self.key(label);
        self.open("label", "button").keyed(key);
        self.words(label);
        self.leaf("input", "cover", "").control(key).attr("type", "file");
        self.close();
        let text = self.used(key, label)?;
        Some(match text.strip_prefix(crate::app::browser::FILE_FAULT) {
            Some(fault) => Err(fault.into()),
            None => Ok(text),
        })
    }
}
