use super::Format;

pub(super) static CSV: Format = Format { name: "csv", ..Format::BASE };
