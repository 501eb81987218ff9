use super::Format;

pub(super) static ROS: Format = Format { name: "ros", ..Format::BASE };
