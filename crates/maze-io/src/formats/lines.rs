use super::Format;

pub(super) static LINES: Format = Format { name: "lines", ..Format::BASE };
