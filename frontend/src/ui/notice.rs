//! One line at the foot of the page, which fades by itself, and one that only screen readers hear.

use crate::browser::document;

/// Shows a short message for a few seconds. It covers no control and takes no taps.
pub fn show(text: &str) {
    say_in("notice", text);
}

pub fn announce(text: &str) {
    say_in("announcement", text);
}

/// Adds to the last announcement, which may not have been read out yet.
pub fn announce_more(text: &str) {
    say_in("announcement-more", text);
}

// A new element each time starts the fade again, and has the same words read again.
fn say_in(region: &str, text: &str) {
    let (Some(region), Ok(line)) = (document().get_element_by_id(region), document().create_element("p")) else {
        return;
    };
    line.set_text_content(Some(text));
    region.replace_children_with_node_1(&line);
}
