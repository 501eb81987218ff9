use super::Format;

pub(super) static PNG: Format = Format { name: "png", ..Format::BASE };
