//! A QR code, to pass a link across the table.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use super::Ui;

impl Ui<'_> {
    pub fn qr_code(&mut self, text: &str) {
        let Ok(code) =
            QrCode::encode_segments(&[QrSegment::make_bytes(text.as_bytes())], QrCodeEcc::Low)
        else {
            return self.note("This link is too long for a QR code.");
        };
        let (size, mut path) = (code.size(), String::new());
        for cell in (0..size * size).filter(|cell| code.get_module(cell % size, cell / size)) {
            _ = write!(path, "M{} {}h1v1h-1", cell % size, cell / size);
        }
        // Scanners need a margin of four modules.
        let view = format!("-4 -4 {0} {0}", size + 8);
        self.open("svg", "qr")
            .attr("viewBox", &view)
            .attr("role", "img")
            .attr("aria-label", "QR code");
        self.leaf("path", "", "").attr("d", &path);
        self.close();
    }
}
