//! The page. It exists only as WebAssembly; the rules that it shows are the library's.

#[cfg(target_arch = "wasm32")]
mod app;

fn main() {
    #[cfg(target_arch = "wasm32")]
    app::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Spellwright runs in a browser. Start it with ./dev serve");
}
