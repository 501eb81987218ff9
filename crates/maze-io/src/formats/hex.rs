use super::Format;

pub(super) static HEX: Format = Format { name: "hex", ..Format::BASE };
