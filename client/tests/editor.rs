//! The layout editor, with no browser.

use client::editor::{Drawing, Editor, Mark};
use shared::mahjong::layouts;

/// On a sheet 7 tiles wide and 8 high.
fn blank(mirrors_x: bool, mirrors_y: bool) -> Editor {
    let mut editor = Editor::new(Drawing::blank(true));
    (editor.pen.mirrors_x, editor.pen.mirrors_y) = (mirrors_x, mirrors_y);
    editor
}

fn stroke(editor: &mut Editor, from: [f64; 2], to: [f64; 2]) -> Mark {
    editor.begin_stroke(from);
    editor.extend_stroke(to);
    editor.end_stroke().unwrap()
}

fn tap(editor: &mut Editor, x: f64, y: f64) -> Mark {
    stroke(editor, [x, y], [x, y])
}

fn tiles(editor: &Editor) -> Vec<(i32, i32, i32)> {
    editor.drawing().places.iter().map(|place| (place.x, place.y, place.z)).collect()
}

#[test]
fn a_tap_adds_a_tile_and_its_mirror_images_and_another_removes_them() {
    let mut editor = blank(true, true);
    assert_eq!(tap(&mut editor, 3.9, 0.1), Mark::Added(4));
    assert_eq!(tiles(&editor), [(2, 0, 0), (10, 0, 0), (2, 14, 0), (10, 14, 0)]);
    assert_eq!(tap(&mut editor, 7.0, 1.0), Mark::Added(2));
    assert_eq!(tap(&mut editor, 11.0, 15.0), Mark::Removed(4));
    assert_eq!(tap(&mut editor, -1.0, 3.0), Mark::NoRoom);
}

#[test]
fn a_quick_drag_leaves_no_gaps_and_is_one_step() {
    let mut editor = blank(false, false);
    assert_eq!(stroke(&mut editor, [1.0, 1.0], [40.0, 1.0]), Mark::Added(7));
    assert_eq!(stroke(&mut editor, [5.0, 1.0], [9.0, 1.0]), Mark::Removed(3));
    editor.undo();
    assert_eq!(tiles(&editor).len(), 7);
    editor.undo();
    assert!(tiles(&editor).is_empty() && !editor.can_undo());
    editor.redo();
    tap(&mut editor, 1.0, 5.0);
    assert!(tiles(&editor).len() == 8 && !editor.can_redo());
}

#[test]
fn a_finger_that_scrolls_draws_nothing() {
    let mut editor = blank(true, false);
    editor.begin_stroke([1.0, 1.0]);
    editor.cancel_stroke();
    assert!(tiles(&editor).is_empty() && !editor.can_undo() && editor.end_stroke().is_none());
}

#[test]
fn half_steps_straddle_and_whole_steps_stack_squarely_on_whatever_is_below() {
    let mut editor = blank(false, false);
    stroke(&mut editor, [1.0, 1.0], [3.0, 1.0]);
    (0..3).for_each(|_| editor.change_layer(1));
    editor.pen.half_steps = true;
    tap(&mut editor, 2.2, 1.0);
    editor.change_layer(1);
    editor.pen.half_steps = false;
    tap(&mut editor, 2.9, 1.9);
    assert_eq!(tiles(&editor), [(0, 0, 0), (2, 0, 0), (1, 0, 1), (1, 0, 2)]);
}

#[test]
fn the_cursor_stays_on_the_sheet() {
    let mut editor = blank(false, false);
    editor.move_cursor(99, -1);
    assert_eq!(editor.toggle_at_cursor(), Mark::Added(1));
    assert_eq!(tiles(&editor), [(12, 0, 0)]);
    assert_eq!(editor.drawing().with_margins(-1, 0), None);
    assert_eq!(editor.toggle_at_cursor(), Mark::Removed(1));
    editor.replace(editor.drawing().with_margins(-1, 0).unwrap());
    assert_eq!(editor.pen.cursor.x, 8);
}

#[test]
fn there_are_never_more_tiles_than_a_layout_may_have() {
    let mut editor = blank(true, true);
    for _ in 0..6 {
        (0..4).for_each(|row| _ = stroke(&mut editor, [1.0, f64::from(2 * row)], [7.0, f64::from(2 * row)]));
        editor.change_layer(1);
    }
    assert_eq!((tiles(&editor).len(), tap(&mut editor, 1.0, 1.0)), (288, Mark::TooManyTiles));
}

#[test]
fn opening_a_layout_changes_nothing_in_it_and_can_be_undone() {
    for (_, layout) in layouts::all() {
        let mut editor = blank(true, false);
        tap(&mut editor, 1.0, 1.0);
        editor.rename("Mine");
        editor.open(Drawing::of(layout.places(), layout.name().into()));
        assert_eq!(editor.drawing().layout().as_ref(), Ok(&*layout));
        editor.undo();
        assert_eq!(tiles(&editor).len(), 2);
        editor.undo();
        assert_eq!(editor.drawing().name, "Mine");
    }
}
