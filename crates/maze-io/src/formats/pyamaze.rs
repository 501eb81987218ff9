use super::Format;

pub(super) static PYAMAZE: Format = Format { name: "pyamaze", ..Format::BASE };
