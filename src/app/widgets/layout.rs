//! Text, groups, buttons and links.

use spellwright::play::List;

use super::{Ui, icons};

const MOST_BULLETS: usize = 100;

/// How much a button stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// The one thing to do next.
    Primary,
    /// Primary, and pressed by Enter in a field of the same [`Ui::form`].
    Submit,
    Quiet,
    /// Destroys something.
    Danger,
    /// Fills a row of a list, with its detail beneath.
    Row,
    Chip,
}

impl Ui<'_> {
    /// A `div` of that class around `content`.
    pub fn group<T>(&mut self, class: &'static str, content: impl FnOnce(&mut Self) -> T) -> T {
        self.open("div", class);
        let result = content(self);
        self.close();
        result
    }

    /// A group whose `Style::Submit` button answers to Enter.
    pub fn form<T>(&mut self, class: &'static str, content: impl FnOnce(&mut Self) -> T) -> T {
        self.open("form", class);
        let result = content(self);
        self.close();
        result
    }

    /// A titled part of a page. Its title is also the scope of its controls.
    pub fn section<T>(&mut self, title: &str, content: impl FnOnce(&mut Self) -> T) -> T {
        self.open("section", "").named(title);
        self.leaf("h2", "label", title);
        let result = self.scope(title, content);
        self.close();
        result
    }

    /// A panel for one thing of several. `name` is the scope of its controls, and is not shown.
    pub fn card<T>(&mut self, name: &str, content: impl FnOnce(&mut Self) -> T) -> T {
        self.open("div", "card").named(name);
        let result = self.scope(name, content);
        self.close();
        result
    }

    /// Rare choices, folded away behind `title`. `hint` sums up what is inside.
    pub fn fold(&mut self, title: &str, hint: &str, content: impl FnOnce(&mut Self)) {
        self.fold_from(false, title, hint, content);
    }

    /// A fold that starts `open` or shut.
    pub fn fold_from(
        &mut self,
        open: bool,
        title: &str,
        hint: &str,
        content: impl FnOnce(&mut Self),
    ) {
        if self.open_fold(open, title, title, hint) {
            self.scope(title, content);
        }
        self.close();
    }

    /// Shows `content` with all of its folds open.
    pub fn unfolded(&mut self, content: impl FnOnce(&mut Self)) {
        self.unfolded = true;
        content(self);
        self.unfolded = false;
    }

    /// Opens a fold that is known by `name`, and says whether its content is wanted.
    fn open_fold(&mut self, at_first: bool, name: &str, title: &str, hint: &str) -> bool {
        let key = self.key(name);
        let state = format!("fold {key}");
        let mut open = self.recall(&state).parse().unwrap_or(at_first || self.unfolded);
        open ^= self.used(key, title).is_some();
        // Once seen open it stays so, even if what opened it changes.
        if open || self.handling() {
            self.remember(&state, if open { "true" } else { "false" });
        }
        self.open("details", "").keyed(key).flag("open", open);
        self.open("summary", "").control(key);
        self.leaf("span", "", title);
        self.leaf("small", "", hint);
        self.close();
        open
    }

    /// A fold for each of `items`, with a button to remove it. `title` gives each fold's title and
    /// hint.
    pub fn list<T, const MAX: usize>(
        &mut self,
        items: &mut List<T, MAX>,
        title: impl Fn(&T) -> (String, String),
        mut content: impl FnMut(&mut Self, &mut T),
    ) {
        let mut removed = None;
        for (index, item) in items.iter_mut().enumerate() {
            let (title, hint) = title(item);
            if self.item(index, &title, &hint, &mut |ui| content(ui, item)) {
                removed = Some(index);
            }
        }
        items.remove_some(removed);
    }

    /// One fold of a list. Says whether its Remove button was pressed.
    pub fn item(
        &mut self,
        index: usize,
        title: &str,
        hint: &str,
        content: &mut dyn FnMut(&mut Self),
    ) -> bool {
        let name = format!("item {index}");
        let mut removed = false;
        if self.open_fold(false, &name, title, hint) {
            self.scope(&name, |ui| {
                content(ui);
                removed = ui.button_as(Style::Danger, "Remove", "");
            });
        }
        self.close();
        if removed {
            self.touched = Some(format!("Remove {title}"));
            self.set_fold(&name, false);
            self.forget_typing();
        }
        removed
    }

    /// Opens the fold of a list's item, as when it has just been added.
    pub fn open_item(&mut self, index: usize) {
        self.set_fold(&format!("item {index}"), true);
    }

    /// Adds `item` to a list, and opens its fold.
    pub fn add_item<T, const MAX: usize>(
        &mut self,
        items: &mut List<T, MAX>,
        item: T,
    ) -> Result<(), spellwright::play::ListFull> {
        self.open_item(items.len());
        items.add(item)
    }

    pub fn set_fold(&mut self, title: &str, open: bool) {
        self.remember(
            &format!("fold {}", super::hash(self.scope, title)),
            if open { "true" } else { "false" },
        );
    }

    pub fn title(&mut self, text: &str) {
        self.leaf("h1", "", text);
    }

    pub fn heading(&mut self, text: &str) {
        self.leaf("h3", "", text);
    }

    pub fn paragraph(&mut self, text: &str) {
        self.leaf("p", "", text);
    }

    /// Small print. Empty text shows nothing.
    pub fn note(&mut self, text: &str) {
        if !text.is_empty() {
            self.leaf("p", "note", text);
        }
    }

    /// Something that wants attention but is not an error: a reminder for the GM, say.
    pub fn callout(&mut self, text: &str) {
        self.leaf("p", "callout", text);
    }

    pub fn alert(&mut self, text: &str) {
        self.leaf("p", "alert", text).attr("role", "alert");
    }

    /// A list of changes or remarks, cut short if it is very long.
    pub fn bullets(&mut self, lines: &[String]) {
        self.bullets_for(lines.len(), &|index| lines[index].clone());
    }

    /// [`Ui::bullets`] for `count` things. Only the lines that are shown are written.
    pub fn bullets_for(&mut self, count: usize, line: &dyn Fn(usize) -> String) {
        if count == 0 {
            return;
        }
        self.open("ul", "changes");
        for index in 0..count.min(MOST_BULLETS) {
            self.leaf("li", "", &line(index));
        }
        if count > MOST_BULLETS {
            self.leaf("li", "", &format!("and {} more", count - MOST_BULLETS));
        }
        self.close();
    }

    /// A name on the left and its value on the right.
    pub fn pair(&mut self, name: &str, value: &str) {
        self.open("div", "pair");
        self.leaf("span", "", name);
        self.leaf("b", "", value);
        self.close();
    }

    pub fn icon(&mut self, path: &str) {
        self.open("svg", "icon").attr("viewBox", "0 0 24 24").attr("aria-hidden", "true");
        self.leaf("path", "", "").attr("d", path);
        self.close();
    }

    /// Opens a button, and says whether it was pressed. The caller fills and closes it.
    pub fn open_button(&mut self, class: &'static str, label: &str) -> bool {
        let key = self.key(label);
        self.open("button", class)
            .control(key)
            .attr("type", if class == "primary submit" { "submit" } else { "button" });
        self.used(key, label).inspect(|_| self.touched_field = None).is_some()
    }

    pub fn button(&mut self, label: &str) -> bool {
        self.button_as(Style::Plain, label, "")
    }

    /// A button is known by its label, so put anything that changes in `detail`.
    pub fn button_as(&mut self, style: Style, label: &str, detail: &str) -> bool {
        let class = match style {
            Style::Plain => "",
            Style::Primary => "primary",
            Style::Submit => "primary submit",
            Style::Quiet => "quiet",
            Style::Danger => "quiet danger",
            Style::Row => "row",
            Style::Chip => "chip",
        };
        let pressed = self.open_button(class, label);
        self.leaf("span", "", label);
        if !detail.is_empty() {
            self.words(" ");
            self.leaf("small", "", detail);
        }
        self.close();
        pressed
    }

    /// A button that shows only an icon.
    pub fn icon_button(&mut self, icon: &str, label: &str) -> bool {
        let pressed = self.open_button("round", label);
        self.icon(icon);
        self.leaf("span", "unseen", label);
        self.close();
        pressed
    }

    pub fn close_button(&mut self, label: &str) -> bool {
        self.icon_button(icons::CLOSE, label)
    }

    /// A link to another page, which looks like a button.
    pub fn link(&mut self, label: &str, address: &str) {
        self.leaf("a", "button", label).attr("href", address);
    }

    /// A link that fills a row, with a line about it beneath.
    pub fn link_row(&mut self, label: &str, about: &str, address: &str) {
        self.open("a", "button row").attr("href", address);
        self.leaf("span", "", label);
        self.words(" ");
        self.leaf("small", "", about);
        self.close();
    }

    /// How many of `total` things to show. Call [`Ui::more`] after them.
    pub fn shown(&self, total: usize) -> usize {
        self.recall("shown").parse().unwrap_or(25).min(total)
    }

    /// Offers the rest of a long list.
    pub fn more(&mut self, total: usize) {
        let shown = self.shown(total);
        if shown < total
            && self.button_as(Style::Plain, "Show more", &format!("{shown} of {total}"))
        {
            self.remember("shown", &(shown * 2).to_string());
        }
    }
}
