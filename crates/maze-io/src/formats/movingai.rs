use super::Format;

pub(super) static MOVINGAI: Format = Format { name: "movingai", ..Format::BASE };
