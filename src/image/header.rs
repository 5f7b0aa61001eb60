//! What can be told of a picture file before it is decoded.

use super::error::PictureError;
use super::pixels::Pixels;

/// Whether `bytes` begin a PNG, JPEG, GIF, BMP or WebP file.
pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [0x89, b'P', b'N', b'G', ..]
            | [0xff, 0xd8, 0xff, ..]
            | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
            | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]
            | [
                b'R',
                b'I',
                b'F',
                b'F',
                _,
                _,
                _,
                _,
                b'W',
                b'E',
                b'B',
                b'P',
                ..
            ]
    )
}

/// Refuses a file that claims too many pixels, or that stops early. Decoders would fill in the rest.
pub(crate) fn check_file(bytes: &[u8]) -> Result<(), PictureError> {
    if !is_picture(bytes) {
        return Err(PictureError::Damaged);
    }
    let size = imagesize::blob_size(bytes).or(Err(PictureError::Damaged))?;
    // A BMP whose rows run from the top has a negative height.
    let [width, height] = [size.width, size.height].map(|it| match bytes[0] {
        b'B' => (it as i32).unsigned_abs(),
        _ => it as u32,
    });
    Pixels::check_size(width, height)?;
    let last = |part: &[u8]| bytes.windows(part.len()).rposition(|it| it == part);
    let stated = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let is_whole = match bytes[0] {
        0x89 => last(b"IEND").is_some(),
        // An end that comes before the first scan is a thumbnail's.
        0xff => last(b"\xff\xd9") > bytes.windows(2).position(|it| it == b"\xff\xda"),
        b'G' => last(b"\0;").is_some_and(|at| bytes.len() - at < 16),
        b'B' => stated(2).is_some_and(|it| it <= bytes.len()),
        _ => stated(4).is_some_and(|it| it <= bytes.len().saturating_sub(8)),
    };
    is_whole.then_some(()).ok_or(PictureError::Damaged)
}
