//! Tables in Markdown, which has a bar at each end of a row and a rule under the first.

use crate::queries::Line;

/// Whether `text` holds such a table near its top.
pub(crate) fn is_table(text: &str) -> bool {
    let bars = |line: &str| line.matches('|').count();
    let head: Vec<&str> = Line::all(text).take(12).map(|line| line.text).collect();
    head.array_windows().any(|[above, rule, below]| {
        is_rule(rule)
            && bars(rule) > 3
            && !above.contains("--")
            && !below.contains("--")
            && [above, below].iter().all(|it| bars(it) == bars(rule))
    }) && head.iter().filter(|line| is_rule(line)).count() == 1
}

pub(super) fn is_rule(line: &str) -> bool {
    line.trim().trim_matches('|').split('|').all(|cell| {
        let dashes = cell.trim().trim_matches(':');
        dashes.len() > 1 && dashes.bytes().all(|byte| byte == b'-')
    })
}

/// `line` without the bars at its ends.
pub(super) fn cells(line: &str) -> &str {
    line.trim().strip_prefix('|').and_then(|it| it.strip_suffix('|')).unwrap_or(line)
}
