use super::Format;

pub(super) static NPY: Format = Format { name: "npy", ..Format::BASE };
