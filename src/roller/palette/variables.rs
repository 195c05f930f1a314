//! Filling in a palette's variables, which may use one another.

use std::collections::BTreeMap;

use super::LineFault;
use crate::dice::typed;
use crate::formats::dice::TYPED;

/// How deep variables may lie within variables, and how many one line may use in all.
const MOST_DEPTH: usize = 20;
const MOST_USES: u32 = 200;

/// Each variable's line and value, by its folded name. Of two definitions the later holds.
#[derive(Default)]
pub(super) struct Variables<'a>(BTreeMap<String, (usize, &'a str)>);

impl<'a> Variables<'a> {
    pub fn define(&mut self, name: &str, line: usize, value: &'a str) {
        self.0.insert(typed::folded(name), (line, value));
    }

    /// The number of the line whose definition of `name` holds.
    pub fn line_of(&self, name: &str) -> Option<usize> {
        self.0.get(&typed::folded(name)).map(|&(line, _)| line)
    }

    /// `text` with each `{name}` replaced by its value.
    pub fn filled(&self, text: &str) -> Result<String, LineFault> {
        let mut filled = String::new();
        self.fill(text, &mut filled, &mut Vec::new(), &mut 0)?;
        Ok(filled)
    }

    /// Adds `text` to `filled`. `within` has the lines of the variables that are being filled in,
    /// and `uses` counts every variable met so far.
    fn fill(
        &self,
        mut text: &str,
        filled: &mut String,
        within: &mut Vec<usize>,
        uses: &mut u32,
    ) -> Result<(), LineFault> {
        while let Some((before, rest)) = text.split_once(['{', '｛'])
            && let Some((name, rest)) = rest.split_once(['}', '｝'])
        {
            filled.push_str(before);
            let &(line, value) = self
                .0
                .get(&typed::folded(name))
                .ok_or_else(|| LineFault::Undefined(name.into()))?;
            *uses += 1;
            if within.contains(&line) {
                return Err(LineFault::Circular(name.into()));
            } else if within.len() == MOST_DEPTH
                || *uses > MOST_USES
                || filled.len() + value.len() > TYPED * char::MAX.len_utf8()
            {
                return Err(LineFault::TooLarge);
            }
            within.push(line);
            self.fill(value, filled, within, uses)?;
            within.pop();
            text = rest;
        }
        filled.push_str(text);
        Ok(())
    }
}
