//! The functions of `js/host.ts`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "tileflow:host")]
extern "C" {
    // Values are strings or `undefined`. As an `Option`, each would take a call back into wasm.
    #[wasm_bindgen(js_name = readItem)]
    pub fn read_item(session: bool, key: &JsValue) -> JsValue;
    #[wasm_bindgen(js_name = writeItem)]
    pub fn write_item(session: bool, key: &JsValue, value: &JsValue) -> bool;
    #[wasm_bindgen(js_name = tellThisTab)]
    pub fn tell_this_tab(key: &str);
    #[wasm_bindgen(js_name = storedKeys)]
    pub fn stored_keys(prefix: &str) -> Vec<String>;

    pub type Reply;
    #[wasm_bindgen(method, getter)]
    pub fn status(reply: &Reply) -> u16;
    #[wasm_bindgen(method, getter)]
    pub fn text(reply: &Reply) -> String;
    /// Resolves to a [`Reply`].
    #[wasm_bindgen(catch)]
    pub async fn request(method: &str, path: &str, body: Option<&str>, timeout_ms: u32) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = coachIsReady)]
    pub fn coach_is_ready() -> bool;
    #[wasm_bindgen(catch, js_name = askCoach)]
    pub async fn ask_coach(topic: &str, json: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = loadPages)]
    pub async fn load_pages() -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_name = copyText)]
    pub async fn copy_text(text: &str) -> Result<(), JsValue>;
    pub fn chime(pitches: &[u16]);
    pub fn emit(name: &str);
}
