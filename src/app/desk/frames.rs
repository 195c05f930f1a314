//! Leaving part of a page for the next frame, so that this one is shown sooner.

use crate::app::browser;

#[derive(Default)]
pub struct Frames {
    launched: bool,
    wanted: bool,
}

impl Frames {
    /// Whether this is the first frame, in which case another follows.
    pub fn is_first(&mut self) -> bool {
        if !self.launched {
            self.want_another();
        }
        !self.launched
    }

    pub fn shown(&mut self) {
        self.launched = true;
    }

    pub fn want_another(&mut self) {
        self.wanted = true;
        browser::after_this_frame();
    }

    /// Whether another frame has been asked for since this was last called.
    pub fn take_wanted(&mut self) -> bool {
        std::mem::take(&mut self.wanted)
    }
}
