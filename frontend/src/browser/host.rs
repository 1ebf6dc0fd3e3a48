//! The functions of `js/host.ts`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "tileflow:host")]
extern "C" {
    #[wasm_bindgen(js_name = readItem)]
    pub fn read_item(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = readKept)]
    pub fn read_kept(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = writeItem)]
    pub fn write_item(key: &str, value: Option<&str>);
    #[wasm_bindgen(js_name = isKept)]
    pub fn is_kept(key: &str) -> bool;
    #[wasm_bindgen(js_name = storedKeys)]
    pub fn stored_keys(prefix: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();

    pub fn identity(name: &str) -> String;
    pub fn message(signature: &str, values: Vec<JsValue>) -> String;
    pub fn list(items: Vec<String>) -> String;
    #[wasm_bindgen(catch, js_name = downloadLanguage)]
    pub async fn download_language(tag: Option<&str>) -> Result<(), JsValue>;

    pub type Reply;
    #[wasm_bindgen(method, getter)]
    pub fn status(reply: &Reply) -> u16;
    #[wasm_bindgen(method, getter)]
    pub fn text(reply: &Reply) -> String;
    /// Resolves to a [`Reply`].
    #[wasm_bindgen(catch)]
    pub async fn request(
        method: &str,
        path: &str,
        body: Option<&str>,
        headers: Vec<String>,
        timeout_ms: u32,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = askCoach)]
    pub async fn ask_coach(topic: &str, json: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = loadSite)]
    pub async fn load_site() -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = startSite)]
    pub async fn start_site();

    #[wasm_bindgen(catch, js_name = copyText)]
    pub async fn copy_text(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    #[wasm_bindgen(catch, js_name = shareText)]
    pub async fn share_text(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = keepFacesDrawn)]
    pub fn keep_faces_drawn(frame: &web_sys::Element);
    pub fn chime(pitches: &[u16]);
    #[wasm_bindgen(js_name = showTheme)]
    pub fn show_theme(theme: &str);
}
