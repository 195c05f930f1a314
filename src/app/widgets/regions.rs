//! Costly parts of a page, which a tap somewhere else need not wait for.

use super::Ui;

/// What a region last showed.
#[derive(Debug)]
pub(super) struct Region {
    name: &'static str,
    /// The keys of its controls.
    keys: Vec<u32>,
    /// Whether the last event was for a control outside it.
    passed_over: bool,
}

impl Ui<'_> {
    /// A part of the page that is passed over when the event is for a control outside it.
    pub fn region(&mut self, name: &'static str, content: &mut dyn FnMut(&mut Self)) {
        let place = self.memory.regions.iter().position(|region| region.name == name);
        if let (Some(event), Some(place)) = (&self.event, place) {
            let region = &mut self.memory.regions[place];
            region.passed_over = !region.keys.contains(&event.key);
            if region.passed_over {
                return self.keys.extend(&region.keys);
            }
        }
        let first = self.keys.len();
        content(self);
        if !self.handling() {
            place.map(|place| self.memory.regions.swap_remove(place));
            self.memory.regions.push(Region {
                name,
                keys: self.keys[first..].to_vec(),
                passed_over: false,
            });
        }
    }

    /// A region that fills the open element. After a tap outside it, it stays as it is for one
    /// frame.
    pub fn trailing(&mut self, name: &'static str, content: &mut dyn FnMut(&mut Self)) {
        // A refused figure must be met in every pass, and may be in here.
        let may_trail = !self.handling() && !self.has_errors();
        let region =
            self.memory.regions.iter_mut().find(|region| region.name == name && region.passed_over);
        if let Some(region) = region.filter(|_| may_trail) {
            region.passed_over = false;
            self.keys.extend(&region.keys);
            self.current().kept();
            self.memory.trailed = true;
        } else {
            self.region(name, content);
        }
    }
}
