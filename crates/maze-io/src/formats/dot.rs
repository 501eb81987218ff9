use super::Format;

pub(super) static DOT: Format = Format { name: "dot", ..Format::BASE };
