//! A QR code, to pass a link across the table.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// Scanners need this many blank modules around the code.
const MARGIN: i32 = 4;

#[component]
pub fn QrPicture(text: Signal<String>) -> impl IntoView {
    move || {
        let code = QrCode::encode_binary(text.read().as_bytes(), QrCodeEcc::Low).ok()?;
        let (size, mut path) = (code.size(), String::new());
        for cell in (0..size * size).filter(|cell| code.get_module(cell % size, cell / size)) {
            _ = write!(path, "M{} {}h1v1h-1", cell % size, cell / size);
        }
        let view_box = format!("-{MARGIN} -{MARGIN} {0} {0}", size + 2 * MARGIN);
        Some(view! {
            <svg class="qr" viewBox=view_box role="img" aria-label="QR code">
                <path d=path />
            </svg>
        })
    }
}
