use std::{fs, io::Read};

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, read::ZlibEncoder};
use maze_render::Extension;

use crate::shell::{self, root};

const MAX_BYTES: usize = 4_000_000;

/// Each after those that it imports.
const SCRIPTS: &str = "helper link original session editor question panels main";

pub fn run() -> Result<()> {
    let source = |name: &str| fs::read_to_string(root().join("crates/maze-wasm").join(name));
    let mut squeezed = Vec::new();
    ZlibEncoder::new(&shell::built_wasm()?[..], Compression::best()).read_to_end(&mut squeezed)?;
    let scripts = SCRIPTS.split(' ').map(|name| source(&format!("playground/{name}.js")));
    let scripts = scripts.collect::<Result<Vec<_>, _>>()?;
    let page = Extension {
        body: &source("playground/body.html")?,
        style: &source("playground/style.css")?,
        scripts: &Vec::from_iter(scripts.iter().map(String::as_str)),
        worker: &[&source("js/engine.js")?, &source("playground/worker.js")?],
    };
    let page = page.html("Maze playground", &BASE64_STANDARD.encode(squeezed));
    ensure!(page.len() < MAX_BYTES, "the page has {} bytes, which is over 4 MB", page.len());
    fs::create_dir_all(root().join("target/playground"))?;
    maze_io::save(&root().join("target/playground/index.html"), page.as_bytes(), true)?;
    println!("wrote target/playground/index.html");
    Ok(())
}
