//! The magic systems, each in its own book's words. No system imports another.
