use super::Format;

pub(super) static ARRAY: Format = Format { name: "array", ..Format::BASE };
