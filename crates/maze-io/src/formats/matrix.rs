use super::Format;

pub(super) static MATRIX: Format = Format { name: "matrix", ..Format::BASE };
