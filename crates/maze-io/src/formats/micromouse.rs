use super::Format;

pub(super) static MICROMOUSE: Format = Format { name: "micromouse", ..Format::BASE };
