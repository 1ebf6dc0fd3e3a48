//! Reads a layout file, and prints a line for each board: name, tiles and free tiles, separated by tabs.
//!
//! `cargo run -p shared --example layout -- FILE`

use std::{env, error::Error, fs::File, io::Read, path::Path, process::ExitCode};

use shared::mahjong::import::{self, MAX_FILE_BYTES};

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [file] = arguments.as_slice() else {
        eprintln!("usage: layout FILE");
        return ExitCode::from(2);
    };
    let path = Path::new(file);
    let faults = describe(path).unwrap_or_else(|error| vec![error.to_string()]);
    for fault in &faults {
        eprintln!("{}: {fault}", path.display());
    }
    if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints the boards that can be played, and returns what is wrong with the others.
fn describe(path: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let mut bytes = vec![];
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let mut faults = vec![];
    for board in import::read(&path.to_string_lossy(), &bytes)? {
        match board {
            Ok(layout) => {
                let shape = layout.shape();
                println!("{}\t{}\t{}", layout.name(), layout.places().len(), shape.free(&shape.all()).len());
            }
            Err(error) => faults.push(error.to_string()),
        }
    }
    Ok(faults)
}
