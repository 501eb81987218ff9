use serde::Serialize;

use crate::palette::{DARK, LIGHT};

/// The files in `web/` that make one kind of page.
pub(super) struct Template<'a> {
    pub(super) body: &'a str,
    pub(super) style: &'a str,
    /// Modules, each after those that it imports.
    pub(super) scripts: &'a [&'a str],
}

/// Joined into one script, `modules` see each other without their imports.
pub(super) fn joined<'a>(modules: impl IntoIterator<Item = &'a &'a str>) -> String {
    let lines = modules.into_iter().flat_map(|module| module.lines());
    let kept = lines.filter(|line| !line.starts_with("import "));
    Vec::from_iter(kept.map(|line| line.trim_start_matches("export "))).join("\n")
}

impl Template<'_> {
    pub(super) fn fill(&self, title: &str, data: &impl Serialize) -> String {
        let Self { body, style, scripts } = self;
        let title = title.replace('&', "&amp;").replace('<', "&lt;");
        // With no `<`, nothing in the data can end its element.
        let data = serde_json::to_string(data).expect("the data has only text for keys");
        let data = data.replace('<', "\\u003c");
        let (light, dark, base) = (LIGHT.css(), DARK.css(), include_str!("../../web/base.css"));
        let script = joined([include_str!("../../web/dom.js")].iter().chain(*scripts));
        format!(
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
:root{{{light}}}
@media (prefers-color-scheme: dark){{:root{{{dark}}}}}
{base}{style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
{body}<script type="application/json" id="data">{data}</script>
<script type="module">
{script}
</script>
</body>
</html>
"#
        )
    }
}
