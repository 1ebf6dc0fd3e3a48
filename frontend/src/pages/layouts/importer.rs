//! Opening layout files from other games.

use frontend::{library, wording::count};
use shared::mahjong::import::{self, MAX_FILE_BYTES};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::files;

/// How many of one file's unplayable boards are named.
const NAMED_FAULTS: usize = 5;

/// A sentence about what was added, or about what was not and why.
type Line = Result<String, String>;

#[component]
pub fn Importer() -> Html {
    let report = use_state(Vec::<Line>::new);
    let onchange = {
        let report = report.clone();
        move |event: Event| {
            let (input, report): (HtmlInputElement, _) = (event.target_unchecked_into(), report.clone());
            let chosen: Vec<File> = (0..).map_while(|index| input.files()?.get(index)).collect();
            // Otherwise choosing the same file again, once mended, would not be a change.
            input.set_value("");
            spawn_local(async move {
                let mut lines = vec![];
                for file in chosen {
                    lines.extend(open(&file).await);
                }
                report.set(lines);
            });
        }
    };
    let line = |line: &Line| match line {
        Ok(news) => html! { <p>{news}</p> },
        Err(fault) => html! { <p class="warning">{fault}</p> },
    };
    // No `accept`: a phone greys out every file whose extension it does not know.
    html! {
        <>
            <label class="button file">{"Open layout files"}<input type="file" multiple=true {onchange} /></label>
            <div class="report" role="status">{for report.iter().map(line)}</div>
        </>
    }
}

async fn open(file: &File) -> Vec<Line> {
    let name = file.name();
    let Some(bytes) = files::read(file, MAX_FILE_BYTES + 1).await else {
        return vec![Err(format!("{name}: the file cannot be read."))];
    };
    let boards = match import::read(&name, &bytes) {
        Ok(boards) => boards,
        Err(error) => return vec![Err(format!("{name}: {error}."))],
    };
    let layouts: Vec<_> = boards.iter().flatten().collect();
    let unkept = layouts.iter().filter(|layout| !library::import(layout).1).count();
    let mut lines: Vec<Line> = match layouts[..] {
        [] => vec![],
        [layout] => vec![Ok(format!("Added {}, with {} tiles.", layout.name(), layout.places().len()))],
        _ => vec![Ok(format!("Added {} layouts from {name}.", layouts.len()))],
    };
    if unkept > 0 {
        let layouts = count(unkept as u32, "layout");
        lines.push(Err(format!(
            "This browser's storage is full or blocked, so {layouts} will go when the page closes."
        )));
    }
    let mut faults = boards.iter().filter_map(|board| board.as_ref().err());
    lines.extend(faults.by_ref().take(NAMED_FAULTS).map(|fault| Err(format!("{name}: {fault}."))));
    if let rest @ 1.. = faults.count() as u32 {
        lines.push(Err(format!("{name}: {} cannot be played.", count(rest, "more board"))));
    }
    lines
}
