//! Advice and charts: one-tap suggestions, and trade-offs drawn as bars.

use spellwright::play::Quote;

use super::{Sketch, Ui};

/// One way to cast, in a chart of trade-offs.
pub struct TradeOff {
    pub label: String,
    /// What it comes to: "15 Mana, 67.0%".
    pub result: String,
    /// The bar's length, from 0 to 1: usually the chance of success.
    pub gain: f64,
    /// The length of a red bar from the other end: usually the chance of something dire.
    pub danger: f64,
    /// Whether the builder is set this way now.
    pub current: bool,
}

impl TradeOff {
    /// A way whose bars are the chance and the danger in its `quote`.
    pub fn of(label: &str, result: String, quote: &Quote, current: bool) -> Self {
        let [gain, danger] =
            [quote.chance, quote.danger].map(|chance| chance.unwrap_or_default().get());
        Self { label: label.into(), result, gain, danger, current }
    }
}

/// One column of a histogram.
pub struct Bar {
    /// Written beneath it. Leave most blank if there are many.
    pub label: String,
    pub weight: f64,
    /// Whether it is among the results that the player hopes for.
    pub lit: bool,
}

/// A share from 0 to 1, in tenths of a percent. Formatting a float would add 10 kB to the download.
fn permille(share: f64) -> i32 {
    (share * 1000.0) as i32
}

impl Ui<'_> {
    /// Gives the open element the lengths of its bar and of its red end, each from 0 to 1.
    pub fn bar_lengths(&mut self, gain: f64, danger: f64) -> &mut Sketch {
        self.current()
            .attr("style", &format!("--gain:{};--danger:{}", permille(gain), permille(danger)))
    }

    /// A button that says what to change and what that comes to.
    pub fn suggestion(&mut self, change: &str, result: &str) -> bool {
        let pressed = self.open_button("suggestion", change);
        self.words(&format!("{change}: "));
        self.leaf("b", "", result);
        self.close();
        pressed
    }

    /// A bar for each way to cast. Returns the position of one that is tapped.
    pub fn trade_offs(&mut self, ways: &[TradeOff]) -> Option<usize> {
        let mut tapped = None;
        self.open("div", "trade-offs");
        for (index, way) in ways.iter().enumerate() {
            if self.open_button("trade-off", &way.label) {
                tapped = Some(index);
            }
            self.bar_lengths(way.gain, way.danger).flag("aria-current", way.current);
            self.leaf("span", "", &way.label);
            self.words(" ");
            self.leaf("b", "", &way.result);
            self.close();
        }
        self.close();
        tapped
    }

    /// A histogram, scaled to its tallest bar. `description` is read out in its place.
    pub fn bars(&mut self, description: &str, bars: &[Bar]) {
        let tallest = bars.iter().fold(f64::MIN_POSITIVE, |tallest, bar| bar.weight.max(tallest));
        self.open("div", "bars").attr("role", "img").attr("aria-label", description);
        for bar in bars {
            let height = format!("--height:{}", permille(bar.weight / tallest));
            self.leaf("i", "", "")
                .attr("style", &height)
                .attr("data-label", &bar.label)
                .flag("data-lit", bar.lit);
        }
        self.close();
    }
}
