//! Addresses. They live in the hash, so any static host and sub-path works.

use spellwright::formats::link;
use spellwright::play::Choice;
use spellwright::systems::SystemId;

spellwright::choices! {
    /// A system's pages, and the end of the address of each.
    pub enum Page: path -> &'static str {
        Build = "Build" => "",
        Spells = "Spells" => "/spells",
        Scene = "Scene" => "/scene",
        Caster = "Caster" => "/caster",
        Dice = "Dice" => "/dice",
        Log = "Log" => "/log",
        Rules = "Rules" => "/rules",
        HouseRules = "House rules" => "/house-rules",
        Lesson = "How casting works" => "/how-casting-works",
        Print = "Print" => "/print",
        Grimoire = "Grimoire" => "/grimoire",
        Import = "Import cards" => "/import",
        Collections = "Collections" => "/collections",
    }
}

impl Page {
    /// Only a system whose spells are cards has a list to import.
    fn exists_in(self, system: SystemId) -> bool {
        self != Self::Import || system == SystemId::SwordWorld
    }

    pub fn address(self, system: SystemId) -> String {
        format!("#/{}{}", system.game().slug, self.path())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Home,
    Data,
    Party,
    Dice,
    Palette,
    Link(Vec<String>),
    NewCaster(SystemId),
    System(SystemId, Page),
}

pub const HOME: &str = "#/";
pub const PARTY: &str = "#/party";
pub const DICE: &str = "#/dice";
pub const PALETTE: &str = "#/dice/palette";
pub const DATA: &str = "#/data";

pub fn new_caster(system: SystemId) -> String {
    format!("#/{}/new-caster", system.game().slug)
}

impl Route {
    /// An address that names no page leads home.
    pub fn parse(hash: &str) -> Self {
        if hash.starts_with(link::ROUTE) || hash == "#/s" {
            return Self::Link(link::find_all(hash).into_iter().map(String::from).collect());
        }
        let hash = hash.trim_end_matches('/').to_ascii_lowercase();
        for &system in SystemId::ALL {
            if hash == new_caster(system) {
                return Self::NewCaster(system);
            }
            let is_there = |page: &&Page| page.exists_in(system) && page.address(system) == hash;
            if let Some(&page) = Page::ALL.iter().find(is_there) {
                return Self::System(system, page);
            }
        }
        match hash.as_str() {
            DATA => Self::Data,
            PARTY => Self::Party,
            DICE => Self::Dice,
            PALETTE => Self::Palette,
            _ => Self::Home,
        }
    }

    /// The route without a caster's tab.
    pub fn place(&self) -> Self {
        match self {
            Self::System(system, _) => Self::System(*system, Page::Build),
            other => other.clone(),
        }
    }

    pub fn system(&self) -> Option<SystemId> {
        if let Self::System(system, _) = self { Some(*system) } else { None }
    }

    /// The system whose colours the page wears.
    pub fn theme(&self) -> Option<SystemId> {
        if let Self::NewCaster(system) = self { Some(*system) } else { self.system() }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Home => "Spellwright".into(),
            Self::Data => "Your data · Spellwright".into(),
            Self::Party => "Party · Spellwright".into(),
            Self::Dice => "Dice · Spellwright".into(),
            Self::NewCaster(system) => format!("New caster · {} · Spellwright", system.name()),
            Self::Palette => "Palettes · Spellwright".into(),
            Self::Link(_) => "Shared with you · Spellwright".into(),
            Self::System(system, page) => {
                format!("{} · {} · Spellwright", page.name(), system.name())
            }
        }
    }
}
