//! Paints a picture, to be saved as a file.

use crate::model::picture::{Picture, Shape};
use sycamore::web::document;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Canvas;
    #[wasm_bindgen(method, setter)]
    fn set_width(this: &Canvas, width: u32);
    #[wasm_bindgen(method, setter)]
    fn set_height(this: &Canvas, height: u32);
    #[wasm_bindgen(method, js_name = getContext)]
    fn context(this: &Canvas, kind: &str) -> Option<Context>;
    #[wasm_bindgen(catch, method, js_name = toDataURL)]
    fn address(this: &Canvas) -> Result<String, JsValue>;

    type Context;
    #[wasm_bindgen(method)]
    fn fill(this: &Context, path: &Path2D);
    #[wasm_bindgen(method)]
    fn stroke(this: &Context, path: &Path2D);
    #[wasm_bindgen(method, js_name = fillText)]
    fn write(this: &Context, text: &str, x: u32, y: u32);

    type Path2D;
    #[wasm_bindgen(constructor)]
    fn new(outline: &str) -> Path2D;
}

/// The address of a PNG of it, unless the browser will not draw.
pub fn png(picture: &Picture) -> Option<String> {
    let canvas: Canvas = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(picture.side);
    canvas.set_height(picture.side);
    let context = canvas.context("2d")?;
    let set =
        |key: &str, value: &str| _ = js_sys::Reflect::set(&context, &key.into(), &value.into());
    set("font", "600 28px system-ui, sans-serif");
    set("textAlign", "center");
    set("textBaseline", "middle");
    set("lineCap", "round");
    for shape in &picture.shapes {
        match shape {
            Shape::Fill { outline, colour } => {
                set("fillStyle", colour);
                context.fill(&Path2D::new(outline));
            }
            Shape::Stroke { outline, colour, width } => {
                set("strokeStyle", colour);
                set("lineWidth", &width.to_string());
                context.stroke(&Path2D::new(outline));
            }
            Shape::Text { text, colour, at } => {
                set("fillStyle", colour);
                context.write(text, at.0, at.1);
            }
        }
    }
    canvas.address().ok()
}
