import init from "tileflow:glue/coach";
import coach from "tileflow:wasm/coach";

// A rejected promise stays inside the worker; a reported error reaches the page.
init({ module_or_path: coach }).catch(reportError);
