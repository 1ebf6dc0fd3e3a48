//! The first download: the home page and both games.

mod home;
mod input;
mod introduction;
mod shell;
mod table;

use frontend::browser::document;
use wasm_bindgen::UnwrapThrowExt;

fn main() {
    // Yew installs console_error_panic_hook unless it is given another; this covers the start too.
    console_error_panic_hook::set_once();
    let root = document().get_element_by_id("game").unwrap_throw();
    yew::Renderer::<shell::Shell>::with_root(root).render();
}
