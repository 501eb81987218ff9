use super::Format;

pub(super) static PICTURE: Format = Format { name: "picture", ..Format::BASE };
