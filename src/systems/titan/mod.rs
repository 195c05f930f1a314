//! Titan Magic for GURPS, by Diogo de Souza.

pub mod roll;
