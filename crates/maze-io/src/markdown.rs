//! Tables in Markdown, which look much like line drawings.

/// Whether `line` is the rule under the first row of a Markdown table.
pub(crate) fn is_table_rule(line: &str) -> bool {
    line.bytes().all(|byte| b"|-: ".contains(&byte))
        && line.matches('|').count() > 2
        && line
            .trim()
            .trim_matches('|')
            .split('|')
            .all(|cell| ["--", ":-", "-:"].iter().any(|dashes| cell.contains(dashes)))
}
