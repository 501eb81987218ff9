//! ROS occupancy maps: a YAML file that names a picture and says which of its greys are free.

use serde_saphyr::NonFiniteFloatPolicy;

use super::occupancy::{Description, read_map};
use crate::{Error, Format, ReadOptions, draft::Drafts, source::Source};

pub(super) static ROS: Format = Format {
    name: "ros",
    about: "a ROS occupancy map: YAML that names a picture",
    detect,
    read: Some(read),
    companion: image,
    ..Format::BASE
};

/// A map's YAML is a few lines, so a longer file is something else.
const MAX_YAML_BYTES: usize = 1 << 16;

fn detect(source: &Source) -> bool {
    // An ordinary grid has no colon, and one search for a byte shows that.
    if source.bytes.len() > MAX_YAML_BYTES || memchr::memchr(b':', source.bytes).is_none() {
        return false;
    }
    let has = |key: &str| {
        let mut entries =
            source.text().split(['\n', '\r', ',', '{']).filter_map(|entry| entry.split_once(':'));
        entries.any(|(name, _)| name.trim().trim_matches(['"', '\'']) == key)
    };
    has("image")
        && (has("free_thresh") || has("occupied_thresh") || has("resolution") && has("origin"))
}

/// The picture that a map names.
pub(super) fn image(source: &Source) -> Option<String> {
    describe(source).ok().map(|map| map.image)
}

fn describe(source: &Source) -> Result<Description, Error> {
    if source.bytes.len() > MAX_YAML_BYTES {
        return Err(Error::limit("the file is past the limit of 64 KiB for a ROS map's YAML"));
    }
    let text = source.text();
    // Some mappers write a yaw that is no number.
    let lenient =
        serde_saphyr::options! { non_finite_float_policy: NonFiniteFloatPolicy::AsString };
    serde_saphyr::from_str_with_options(text, lenient).map_err(|error| {
        let cause = error.without_snippet().to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default();
        // The parser's advice is for programmers.
        let cause = cause.split(", set ").next().unwrap_or_default();
        let fault = Error::new(format!("the ROS map's YAML is wrong: {cause}"));
        match error.location().and_then(|at| at.span().byte_offset()) {
            Some(byte) => fault.at_byte(text, byte as usize),
            None => fault,
        }
    })
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    let map = describe(source)?;
    let assumed = Vec::from_iter(map.negate.is_none().then(|| "negate is 0".into()));
    read_map(&map, &source.load_companion(&map.image)?, options, assumed)
}
