//! From an object's row and property values to its components.

use hecs::{BuiltEntityClone, Component, EntityBuilderClone};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::components::*;
use crate::level::ObjectDef;
use crate::level::property::Value;
use crate::tuning::Tuning;

/// Panics if the row is wrong. A test builds every row, so no level can cause that.
pub fn prefab(object: &ObjectDef, tuning: &Tuning) -> BuiltEntityClone {
    let (class, variant) = (object.class, object.variant());
    let mut entity = EntityBuilderClone::new();
    entity.add(Kind { class, variant });
    if let Some(area) = object.area {
        entity.add(Zone(area));
    }
    let optional =
        class.row().if_set.iter().filter(|(name, _)| is_set(object, name)).map(|(_, components)| components);
    for (name, fields) in class.row().components.iter().chain(&variant.components).chain(optional.flatten()) {
        let add = match name.as_str() {
            "active" => add::<Active>,
            "bell" => add::<Bell>,
            "charge" => add::<Charge>,
            "chime" => add::<Chime>,
            "door" => add::<Door>,
            "exit" => add::<Exit>,
            "flame" => add::<Flame>,
            "hiding_place" => add::<HidingPlace>,
            "hint" => add::<Hint>,
            "hook" => add::<Hook>,
            "key" => add::<Key>,
            "letter" => add::<Letter>,
            "light" => add::<Light>,
            "loot" => add::<Loot>,
            "objective" => add::<Objective>,
            "pickup" => add::<Pickup>,
            "relay" => add::<Relay>,
            "sensor" => add::<Sensor>,
            "shield" => add::<Shield>,
            "source" => add::<Source>,
            "stairs" => add::<Stairs>,
            "stop" => add::<Stop>,
            "target" => add::<Target>,
            "trigger" => add::<Trigger>,
            "trippable" => add::<Trippable>,
            "usable" => add::<Usable>,
            _ => panic!("`{class}` has the unknown component `{name}`"),
        };
        add(&mut entity, fill_in(fields, object, tuning).unwrap_or_default())
            .unwrap_or_else(|error| panic!("in the `{name}` of `{class}`: {error}"));
    }
    if let Some(&Pickup { carrier, .. }) = entity.get::<&Pickup>() {
        entity.add(if carrier.is_some() { Whereabouts::OnBelt } else { Whereabouts::InPlace });
    }
    entity.build()
}

/// Whether this property or any of its repeats has a value.
fn is_set(object: &ObjectDef, stem: &str) -> bool {
    object
        .values
        .0
        .iter()
        .any(|(name, value)| *value != Value::Unset && name.trim_end_matches(char::is_numeric) == stem)
}

fn add<C: Component + Clone + DeserializeOwned>(
    entity: &mut EntityBuilderClone,
    fields: Json,
) -> serde_json::Result<()> {
    entity.add(serde_json::from_value::<C>(fields)?);
    Ok(())
}

/// Replaces each `$` reference by its value, and leaves out those that are unset.
fn fill_in(spec: &Json, object: &ObjectDef, tuning: &Tuning) -> Option<Json> {
    let fill_in = |spec| fill_in(spec, object, tuning);
    match spec {
        Json::String(text)
            if let Some(stem) = text.strip_prefix('$').and_then(|name| name.strip_suffix('*')) =>
        {
            let repeats =
                object.values.0.iter().filter(|(name, _)| name.trim_end_matches(char::is_numeric) == stem);
            let mut values = Vec::new();
            for value in repeats.filter_map(|(name, _)| look_up(name, object, tuning)) {
                if !values.contains(&value) {
                    values.push(value);
                }
            }
            Some(values.into())
        }
        Json::String(text) if let Some(names) = text.strip_prefix('$') => {
            names.split('|').find_map(|name| look_up(name, object, tuning))
        }
        Json::Array(items) => Some(items.iter().filter_map(fill_in).collect()),
        Json::Object(fields) => {
            Some(fields.iter().filter_map(|(name, field)| Some((name.clone(), fill_in(field)?))).collect())
        }
        constant => Some(constant.clone()),
    }
}

fn look_up(name: &str, object: &ObjectDef, tuning: &Tuning) -> Option<Json> {
    let Some(value) = object.values.get(name) else {
        let number = tuning.get(name);
        return Some(json!(
            number.unwrap_or_else(|| panic!("`{}` refers to the unknown `{name}`", object.class))
        ));
    };
    match *value {
        Value::Unset => None,
        Value::Flag(flag) => Some(json!(flag)),
        // A whole number must be an integer to fill an integer field.
        Value::Number(number) if number.fract() == 0.0 => Some(json!(number as i64)),
        Value::Number(number) => Some(json!(number)),
        Value::Text(ref text) => Some(json!(text)),
        Value::Reference(id) => Some(json!(id)),
        Value::Angles(ref angles) => Some(json!(angles)),
    }
}
