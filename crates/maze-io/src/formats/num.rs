use super::Format;

pub(super) static NUM: Format = Format { name: "num", ..Format::BASE };
