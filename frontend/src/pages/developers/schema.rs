//! JSON schemas, as lists of fields.

use serde_json::Value;
use yew::prelude::*;

pub fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

pub fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// A description, in which backticks mark code.
pub fn prose(text: &Value) -> Html {
    let pieces = text.as_str().unwrap_or_default().split('`').enumerate();
    pieces
        .map(|(index, piece)| {
            if index % 2 == 1 {
                html! { <code>{piece}</code> }
            } else {
                piece.into()
            }
        })
        .collect()
}

/// The document in which references are looked up. None of its schemas contains itself.
#[derive(Clone, Copy)]
pub struct Schemas<'a>(pub &'a Value);

impl<'a> Schemas<'a> {
    fn resolved(self, schema: &'a Value) -> &'a Value {
        let target = schema["$ref"].as_str().and_then(|reference| self.0.pointer(reference.trim_start_matches('#')));
        target.unwrap_or(schema)
    }

    fn alternatives(schema: &Value) -> impl Iterator<Item = &Value> {
        items(&schema["oneOf"]).chain(items(&schema["anyOf"]))
    }

    /// Such as `integer or null`, `list of Entry` or `"won" or "lost"`.
    fn type_name(self, schema: &'a Value) -> String {
        let target = self.resolved(schema);
        let mut names: Vec<String> = items(&target["enum"]).map(Value::to_string).collect();
        names.extend(Self::alternatives(target).map(|alternative| self.type_name(alternative)));
        if names.is_empty() {
            let own_name = schema["$ref"].as_str().and_then(|reference| reference.rsplit('/').next());
            let types = items(&target["type"]).chain([&target["type"]]).filter_map(Value::as_str);
            names.extend(types.map(|name| match name {
                "array" => format!("list of {}", self.type_name(&target["items"])),
                "object" => own_name.unwrap_or(name).into(),
                _ => target["format"].as_str().filter(|&format| format == "date").unwrap_or(name).into(),
            }));
        }
        names.sort_by_key(|name| name == "null");
        names.join(if names.len() > 3 { ", " } else { " or " })
    }

    /// The fields of an object, of the objects that it joins or may be, or of a list's items.
    fn members(self, schema: &'a Value) -> Vec<Html> {
        let schema = self.resolved(schema);
        let parts = items(&schema["allOf"]).chain(Self::alternatives(schema)).chain(schema.get("items"));
        let own = entries(&schema["properties"]).map(|(name, field)| {
            let optional = !items(&schema["required"]).any(|required| required == name);
            self.field(name, field, &field["description"], if optional { "optional" } else { "" })
        });
        parts.flat_map(|part| self.members(part)).chain(own).collect()
    }

    fn field(self, name: &str, schema: &'a Value, description: &'a Value, remark: &str) -> Html {
        // A reference that may be null keeps its description on the alternative that is not.
        let others = Self::alternatives(schema).chain([self.resolved(schema)]).map(|other| &other["description"]);
        let description = [description].into_iter().chain(others).find(|text| text.is_string());
        let members = self.members(schema);
        html! {
            <li>
                <code>{name}</code>{" "}<span class="small">{self.type_name(schema)}</span>
                if !remark.is_empty() {
                    {" "}<span class="tag">{remark}</span>
                }
                if let Some(description) = description {
                    <p class="small">{prose(description)}</p>
                }
                if !members.is_empty() {
                    <details><summary>{format!("Fields of {name}")}</summary><ul class="fields">{for members}</ul></details>
                }
            </li>
        }
    }

    pub fn fields(self, schema: &'a Value) -> Html {
        let members = self.members(schema);
        html! { if !members.is_empty() { <ul class="fields">{for members}</ul> } }
    }

    pub fn parameters(self, parameters: &'a Value) -> Html {
        let field = |parameter: &'a Value| {
            let [name, place] = ["name", "in"].map(|key| parameter[key].as_str().unwrap_or_default());
            let remark = if parameter["required"] == true { place.into() } else { format!("{place}, optional") };
            self.field(name, &parameter["schema"], &parameter["description"], &remark)
        };
        html! { <ul class="fields">{for items(parameters).map(field)}</ul> }
    }
}
