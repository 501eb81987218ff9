use super::Format;

pub(super) static SCENARIO: Format = Format { name: "scenario", ..Format::BASE };
