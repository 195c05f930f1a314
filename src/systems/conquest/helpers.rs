//! The Mana that a ritual's helpers have left.
//!
//! Who helps is part of the plan, in the builder. What they have left is kept with the caster,
//! because actions spend and restore it, and Undo must take that back.

use serde::{Deserialize, Serialize};

use super::ritual_plan::{Helper, RitualPlan};
use super::{Caster, Points};
use crate::play::{ItemId, ListFull, follow_maximum};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HelperPool {
    /// Their id among the plan's helpers, so that a new name changes nothing.
    helper: ItemId,
    pub(super) left: Points,
    /// Their maximum when `left` was last set.
    pub(super) most: Points,
}

impl Caster {
    /// The Mana that the helper with that `id` has now.
    pub fn helper_mana(&self, id: ItemId, helper: &Helper) -> i32 {
        let most = helper.mana.get();
        match self.helper_pools.iter().find(|pool| pool.helper == id) {
            Some(pool) => follow_maximum(pool.left.get(), pool.most.get(), most),
            None => helper.left.map_or(most, |left| left.get().min(most)),
        }
    }

    pub fn set_helper_mana(&mut self, id: ItemId, helper: &Helper, left: i32) {
        let most = helper.mana;
        self.helper_pools.retain(|pool| pool.helper != id);
        self.helper_pools.add_latest(HelperPool { helper: id, left: most.min(left.into()), most });
    }

    /// Adds a helper with full Mana to `plan`, and forgets the Mana of any who have left it.
    pub fn add_helper(&mut self, plan: &mut RitualPlan) -> Result<ItemId, ListFull> {
        self.helper_pools.retain(|pool| plan.helpers.position(pool.helper).is_some());
        let id = plan.helpers.next_id();
        plan.helpers.add(Helper::blank()).map(|()| id)
    }

    /// `plan`, with each helper's Mana as it is now.
    pub(super) fn with_helper_mana(&self, plan: &RitualPlan) -> RitualPlan {
        let mut plan = plan.clone();
        for (id, helper) in plan.helpers.with_ids_mut() {
            helper.left = Some(self.helper_mana(id, helper).into());
        }
        plan
    }
}
