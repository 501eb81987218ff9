//! The named numbers that stand beside a grid.

use super::item::{Item, Shape};
use crate::symbols::{
    notes::Notes,
    vocabulary::{names_a_grid, number},
};

/// A group of more bytes is a route or a grid.
const SMALL: usize = 2048;

/// `around`, with the numbers that `items` name, directly or in a small group.
pub(super) fn notes(items: &[Item], mut around: Notes) -> Notes {
    // A grid may share a list with its two ends.
    let may_be_end = |item: &Item| items.len() <= 3 && item.is_group();
    for item in items.iter().filter(|item| !item.name.is_empty() || may_be_end(item)) {
        add(&mut around, &item.name, item, 0);
    }
    around
}

fn add(notes: &mut Notes, name: &str, item: &Item, depth: usize) {
    if item.text.len() > SMALL || depth > 2 {
        return;
    }
    let value =
        |item: &Item| number(&item.value()).filter(|_| !item.text.starts_with(char::is_alphabetic));
    if !item.is_group() {
        return value(item).into_iter().for_each(|value| notes.add(name, &[value]));
    }
    let members = item.open();
    let numbers = members.iter().map(|member| value(member).filter(|_| member.name.is_empty()));
    if let Some(numbers) = numbers.collect::<Option<Vec<f64>>>() {
        return notes.add(name, &numbers);
    }
    // The values in the object of another grid are that grid's.
    let is_grid = |member: &Item| member.shape != Shape::Atom && names_a_grid(&member.name);
    if !name.is_empty() && !members.iter().any(is_grid) {
        for member in members.iter().filter(|member| !member.name.is_empty() || Notes::is_end(name))
        {
            add(notes, &format!("{name} {}", member.name), member, depth + 1);
        }
    }
}
