//! Opening layout files from other games.

use frontend::{app, text};
use shared::mahjong::{
    Layout, LayoutError, MAX_TILES, ShapeError, code,
    import::{self, BoardError, BoardFault, Boards, FileError, MAX_BOARDS, MAX_FILE_BYTES, TextFile},
};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement, TextDecoder};
use yew::prelude::*;

use crate::{
    files,
    own_words::{quote, with_quotes},
};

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
            spawn_local(async move { report.set(open(&chosen).await) });
        }
    };
    let line = |line: &Line| match line {
        Ok(news) => html! { <p>{with_quotes(news)}</p> },
        Err(fault) => html! { <p class="warning">{with_quotes(fault)}</p> },
    };
    // No `accept`: a phone greys out every file whose extension it does not know.
    html! {
        <>
            <label class="button file">{text::import_open()}<input type="file" multiple=true {onchange} /></label>
            <div class="report" role="status">{for report.iter().map(line)}</div>
        </>
    }
}

async fn open(chosen: &[File]) -> Vec<Line> {
    let (mut lines, mut names, mut files) = (vec![], vec![], vec![]);
    for file in chosen {
        let Some(bytes) = files::read(file, MAX_FILE_BYTES + 1).await else {
            lines.push(Err(text::import_unreadable(quote(&file.name()))));
            continue;
        };
        names.push(quote(&file.name()));
        files.push(TextFile::decoded_by(&file.name(), &bytes, |encoding| {
            let text =
                TextDecoder::new_with_label(encoding.name()).and_then(|decoder| decoder.decode_with_u8_array(&bytes));
            text.unwrap_or_default()
        }));
    }
    lines.extend(names.iter().zip(import::read_together(&files)).flat_map(|(name, boards)| take_in(name, boards)));
    lines
}

fn take_in(name: &str, boards: Boards) -> Vec<Line> {
    let boards = match boards {
        Ok(boards) => boards,
        Err(error) => return vec![Err(file_error(name, error))],
    };
    let mut lines = add(name, boards.iter().flatten());
    let mut faults = boards.iter().filter_map(|board| board.as_ref().err());
    lines.extend(faults.by_ref().take(NAMED_FAULTS).map(|error| Err(board_error(name, error))));
    if let rest @ 1.. = faults.count() {
        lines.push(Err(text::import_more_faults(rest, name)));
    }
    lines
}

/// A shape that the device has already is not added again, whatever its name.
fn add<'a>(file: &str, layouts: impl Iterator<Item = &'a Layout>) -> Vec<Line> {
    let mut here = app::state().store().own_layouts();
    let (mut added, mut known) = (vec![], 0_usize);
    for (layout, id) in layouts.filter_map(|layout| Some((layout, code::write(layout.places())?))) {
        if here.contains(&id) {
            known += 1;
        } else {
            here.push(id.clone());
            added.push((id, layout));
        }
    }
    // Keeping also asks the browser for lasting storage, which it may ask the player about.
    if !added.is_empty() {
        let named = added.iter().map(|(id, layout)| (id.clone(), layout.name().into()));
        app::send(client::Event::KeepLayouts(named.collect()));
    }
    let unkept = added.iter().filter(|(id, _)| !app::state().store().is_layout_kept(id)).count();
    let news = match added[..] {
        [] => None,
        [(_, layout)] => Some(text::import_added_one(quote(layout.name()), layout.places().len())),
        _ => Some(text::import_added_many(added.len(), file)),
    };
    let known = (known > 0).then(|| text::import_known(known, file));
    news.into_iter().chain(known).map(Ok).chain((unkept > 0).then(|| Err(text::import_not_kept(unkept)))).collect()
}

fn file_error(file: &str, error: FileError) -> String {
    match error {
        FileError::TooLarge => text::import_too_large(file, MAX_FILE_BYTES >> 20),
        FileError::Empty => text::import_empty(file),
        FileError::UnknownFormat => text::import_unknown_format(file),
        FileError::UnknownVersion => text::import_unknown_version(file),
        FileError::BadSize { line } => text::import_bad_size(file, line),
        FileError::NoSize { line } => text::import_no_size(file, line),
        FileError::BadRow { line } => text::import_bad_row(file, line),
        FileError::AboveTop { line, layers } => text::import_above_top(file, layers, line),
        FileError::BadDigits { line } => text::import_bad_digits(file, line),
        FileError::WrongLength { digits } => text::import_wrong_length(digits, file),
        FileError::BadJson { line, column } => text::import_bad_json(column, file, line),
        FileError::NoBoards => text::import_no_boards(file),
        FileError::TooManyBoards => text::import_too_many_boards(file, MAX_BOARDS),
        FileError::OnlyAName => text::import_only_a_name(file),
        FileError::BadXml { line } => text::import_bad_xml(file, line),
        FileError::BadTile { line } => text::import_bad_tile(file, line),
    }
}

fn board_error(file: &str, error: &BoardError) -> String {
    let board = quote(&error.name);
    match error.fault {
        BoardFault::TooManyTiles | BoardFault::Layout(LayoutError::Shape(ShapeError::TooManyTiles(_))) => {
            text::import_too_many_tiles(board, file, MAX_TILES)
        }
        BoardFault::BadMap => text::import_bad_map(board, file),
        BoardFault::BadPosition { line } => text::import_bad_position(board, file, line),
        BoardFault::TooSpread => text::import_too_spread(board, file),
        BoardFault::Layout(LayoutError::Shape(ShapeError::Overlap { at, .. })) => {
            text::import_overlap(board, file, at.x, at.y, at.z)
        }
        BoardFault::Layout(LayoutError::Empty) => text::import_no_tiles(board, file),
        BoardFault::Layout(LayoutError::OddCount(tiles)) => text::import_odd(board, file, tiles),
        BoardFault::Layout(LayoutError::Unclearable) => text::import_unclearable(board, file),
    }
}
