use super::Format;

pub(super) static JSON: Format = Format { name: "json", ..Format::BASE };
