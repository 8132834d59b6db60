//! `[defaults.<game>]` in `site.toml`: what each game's form opens with.

use crate::problem::did_you_mean;
use crate::read::toml_file::TomlFile;
use kit::field::{AGAINST, Control, Field, OPPONENT, STARTS};
use kit::listing::Listing;
use std::collections::BTreeMap;
use toml::{Spanned, Value};

pub type Written = BTreeMap<Spanned<String>, BTreeMap<Spanned<String>, Value>>;

/// The form keeps the opponent's side under `starts`, which an owner should not have to know.
const STARTERS: [(&str, &str); 2] = [("player", "2"), ("opponent", "1")];

const DETAILS: &str = "details";

/// Gives the games' fields their presets.
pub fn apply(written: Written, listings: &mut [Listing], file: &mut TomlFile) {
    let slugs: Vec<&str> = listings.iter().map(|game| game.slug).collect();
    for (slug, values) in written {
        let Some(game) = listings.iter_mut().find(|game| game.slug == slug.get_ref()) else {
            let hint = did_you_mean(slug.get_ref(), slugs.iter().copied());
            file.refuse(
                slug.span().start,
                format!("`{slug}` is not one of {}{hint}", slugs.join(", ")),
            );
            continue;
        };
        for (key, value) in values {
            let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            if let Err(cause) = preset(game, key.get_ref(), &value) {
                file.refuse(key.span().start, cause);
            }
        }
        if let Err(cause) = game.check_link(None, &game.preset_settings().text()) {
            file.refuse(slug.span().start, format!("these defaults do not go together: {cause}"));
        }
    }
}

fn key_of(field: &Field) -> &str {
    if field.id == AGAINST { OPPONENT } else { &field.id }
}

fn preset(game: &mut Listing, key: &str, value: &str) -> Result<(), String> {
    if key == DETAILS && !game.details.is_empty() {
        let asks: bool = value
            .parse()
            .map_err(|_| format!("`{key}` must be true or false, not \"{value:.40}\""))?;
        game.fields.retain(|field| asks || !game.details.contains(&&*field.id));
        game.drops_details = !asks;
        return Ok(());
    }
    let is_setting =
        |field: &Field| matches!(field.kind, Control::Slider { .. } | Control::Choice(_));
    let Some(place) =
        game.fields.iter().position(|field| is_setting(field) && key_of(field) == key)
    else {
        let known: Vec<&str> = game
            .fields
            .iter()
            .filter(|field| is_setting(field))
            .map(key_of)
            .chain(game.details.first().map(|_| DETAILS))
            .collect();
        let hint = did_you_mean(key, known.iter().copied());
        let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
        return Err(format!("{} has no setting `{key}`; it has {known}{hint}", game.slug));
    };
    let field = &mut game.fields[place];
    let values = field.values();
    let choices: Vec<(&str, &str)> = match key {
        STARTS => STARTERS.into(),
        _ => values.iter().map(|value| (&**value, &**value)).collect(),
    };
    let chosen = choices.iter().find(|choice| choice.0 == value).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        format!("`{key}` must be one of {}, not \"{value:.40}\"", names.join(", "))
    })?;
    field.preset = Some(chosen.1.to_owned());
    Ok(())
}
