use super::Format;

pub(super) static MAZ: Format = Format { name: "maz", ..Format::BASE };
