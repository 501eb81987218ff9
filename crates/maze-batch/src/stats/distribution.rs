use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How one figure is spread over the mazes that have it. A quartile is a value that occurs: the
/// least with that share of the mazes at or below it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Distribution {
    /// How many mazes have the figure.
    pub count: usize,
    /// The least value.
    pub min: u64,
    /// The lower quartile.
    pub q1: u64,
    /// The median.
    pub median: u64,
    /// The upper quartile.
    pub q3: u64,
    /// The greatest value.
    pub max: u64,
    /// The mean.
    pub mean: f64,
    /// How many values each bar of the histogram spans.
    pub bar_width: u64,
    /// The mazes in each of up to 16 bars, the first beginning at `min`.
    pub histogram: Vec<usize>,
}

const BARS: u64 = 16;

impl Distribution {
    /// `mazes` has the number of mazes with each value.
    pub(super) fn of(mazes: &BTreeMap<u64, usize>) -> Option<Self> {
        let (min, max) = (*mazes.keys().next()?, *mazes.keys().next_back()?);
        let count: usize = mazes.values().sum();
        let quartile = |quarters: usize| {
            let mut so_far = 0;
            let reaches = |(_, times): &(&u64, &usize)| {
                so_far += **times;
                4 * so_far >= quarters * count
            };
            mazes.iter().find(reaches).map_or(max, |(&value, _)| value)
        };
        let bar_width = (max - min + 1).div_ceil(BARS);
        let bar = |value: u64| ((value - min) / bar_width) as usize;
        let (mut histogram, mut total) = (vec![0; bar(max) + 1], 0);
        for (&value, &times) in mazes {
            histogram[bar(value)] += times;
            total += u128::from(value) * times as u128;
        }
        let ([q1, median, q3], mean) = ([1, 2, 3].map(quartile), total as f64 / count as f64);
        Some(Self { count, min, q1, median, q3, max, mean, bar_width, histogram })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quartiles_are_values_that_occur() {
        let spread = Distribution::of(&[(10, 1), (11, 2), (20, 3), (42, 2)].into()).unwrap();
        assert_eq!([spread.min, spread.q1, spread.median, spread.q3], [10, 11, 20, 20]);
        assert_eq!((spread.count, spread.mean, spread.bar_width), (8, 22.0, 3));
        assert_eq!(spread.histogram, [3, 0, 0, 3, 0, 0, 0, 0, 0, 0, 2]);
        assert_eq!(Distribution::of(&BTreeMap::new()), None);
    }
}
