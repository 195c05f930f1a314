//! JSON made small: compressed with DEFLATE, then written in base 64 so that it can be stored as
//! text. A log shrinks to about a sixth.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use miniz_oxide::{deflate, inflate};

/// zlib's usual balance of size and speed.
const LEVEL: u8 = 6;
/// Far more than a browser stores in all. Text that would unpack to more is taken as damaged.
const MOST_BYTES: usize = 32_000_000;

pub fn pack(json: &str) -> String {
    BASE64_STANDARD_NO_PAD.encode(deflate::compress_to_vec(json.as_bytes(), LEVEL))
}

/// `None` if `packed` is damaged.
pub fn unpack(packed: &str) -> Option<String> {
    let bytes = BASE64_STANDARD_NO_PAD.decode(packed).ok()?;
    String::from_utf8(inflate::decompress_to_vec_with_limit(&bytes, MOST_BYTES).ok()?).ok()
}
