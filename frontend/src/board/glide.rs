//! Sliding a merge tile's element from cell to cell.
//!
//! Each element keeps one animation, which also holds it where it stops. Giving that new keyframes costs the browser
//! much less than starting a CSS transition, and a slide may move thirty tiles.

use js_sys::{Array, Object, Reflect};
use shared::merge::{CELLS, COLUMNS};
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::{Animation, Element, FillMode, KeyframeEffect, KeyframeEffectOptions, MediaQueryList};

use crate::browser::window;

pub const GLIDE_MS: u32 = 90;

/// A cell's place as a CSS `transform`. The gap between cells is a tenth of their side.
pub fn place(cell: usize) -> String {
    format!("translate({}%,{}%)", cell % COLUMNS * 110, cell / COLUMNS * 110)
}

pub struct Glide {
    effect: KeyframeEffect,
    animation: Animation,
}

/// What all the glides of a board share.
pub struct Glider {
    /// One for each cell.
    places: Vec<JsValue>,
    /// `{ transform: ends }`, the form of keyframes that the browser reads fastest.
    keyframes: Object,
    ends: Array,
    timing: KeyframeEffectOptions,
    reduced_motion: MediaQueryList,
}

impl Glider {
    pub fn new() -> Self {
        let (keyframes, ends) = (Object::new(), Array::new());
        Reflect::set(&keyframes, &"transform".into(), &ends).unwrap_throw();
        let timing = KeyframeEffectOptions::new();
        timing.set_duration_f64(GLIDE_MS.into());
        timing.set_easing("ease-out");
        timing.set_fill(FillMode::Both);
        let reduced_motion = window().match_media("(prefers-reduced-motion: reduce)").unwrap_throw().unwrap_throw();
        Self { places: (0..CELLS).map(|cell| place(cell).into()).collect(), keyframes, ends, timing, reduced_motion }
    }

    /// Holds an element on its cell from the start, so that its first slide changes no layer.
    pub fn attach(&self, element: &Element, cell: usize) -> Glide {
        let effect = KeyframeEffect::new_with_opt_element_and_keyframes_and_keyframe_effect_options(
            Some(element),
            Some(self.path(cell, cell)),
            &self.timing,
        )
        .unwrap_throw();
        let animation = Animation::new_with_effect(Some(&effect)).unwrap_throw();
        let _ = animation.finish();
        Glide { effect, animation }
    }

    /// Good until the next call.
    fn path(&self, from: usize, to: usize) -> &Object {
        self.ends.set(0, self.places[from].clone());
        self.ends.set(1, self.places[to].clone());
        &self.keyframes
    }

    /// Starts each glide, from one cell to another, in place of any that it had under way.
    pub fn start(&self, glides: &[(&Glide, usize, usize)]) {
        let jump = self.reduced_motion.matches();
        for &(Glide { effect, animation }, from, to) in glides {
            let _ = effect.set_keyframes(Some(self.path(from, to)));
            animation.set_current_time(Some(0.0));
            let _ = if jump { animation.finish() } else { animation.play() };
        }
    }
}

impl Drop for Glide {
    fn drop(&mut self) {
        self.animation.cancel();
    }
}
