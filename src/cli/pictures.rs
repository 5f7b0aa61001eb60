//! Picture files to scans.

use std::io::Cursor;

use ::image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Limits};

use crate::image::{PictureError, Pixels, Scan, check_file, is_picture, join, read};
use crate::refusal::Refusal;

pub(super) fn scan(bytes: &[u8]) -> Result<Scan, PictureError> {
    check_file(bytes)?;
    let decoded = decode(bytes).or(Err(PictureError::Damaged))?.into_rgba8();
    let pixels = Pixels::new(decoded.width(), decoded.height(), decoded.into_raw())?;
    read(&pixels, None)
}

fn decode(bytes: &[u8]) -> ImageResult<DynamicImage> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    // The largest picture at 16 bits a channel. It also bounds a frame that outgrows its header.
    let mut limits = Limits::default();
    limits.max_alloc = Some(8192 * 8192 * 9);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    // As browsers do.
    let orientation = decoder.orientation()?;
    let mut decoded = DynamicImage::from_decoder(decoder)?;
    decoded.apply_orientation(orientation);
    Ok(decoded)
}

/// The one maze that the screenshots show together. Each file comes with its name.
pub(super) fn joined(
    files: impl Iterator<Item = (String, Result<Vec<u8>, Refusal>)>,
) -> Result<Scan, Refusal> {
    let (mut names, mut scans) = (Vec::new(), Vec::new());
    for (number, (name, bytes)) in (0..=u16::MAX).zip(files) {
        let part = bytes.and_then(|bytes| match is_picture(&bytes) {
            true => Ok(scan(&bytes)?),
            false => Err(Refusal::new(
                "--join takes only pictures, and this is none.",
            )),
        });
        scans.push((number, part.map_err(|it| format!("{name}: {it}"))?));
        names.push(name);
    }
    let mut scans = join(scans);
    if scans.len() == 1 {
        return Ok(scans.remove(0));
    }
    let part = |scan: &Scan| {
        let names = scan
            .pictures()
            .into_iter()
            .map(|it| &*names[usize::from(it)]);
        names.collect::<Vec<_>>().join(" with ")
    };
    Err(Refusal::new(format!(
        "These parts do not overlap: {}. Each screenshot must share a few rows with the next.",
        scans.iter().map(part).collect::<Vec<_>>().join("; ")
    )))
}
