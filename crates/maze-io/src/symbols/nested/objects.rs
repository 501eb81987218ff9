//! Cells that are objects, which hold a symbol, flags or their four sides.

use maze_core::Pos;

use super::item::Item;
use crate::{
    Error, ReadOptions,
    draft::Draft,
    symbols::{
        notes::Notes,
        numbers::read_symbols,
        vocabulary::{self, Role, number},
    },
    walls::{EAST, Masks, NORTH, SOUTH, WEST},
};

const SIDES: [(u8, [&str; 3]); 4] = [
    (NORTH, ["north", "top", "up"]),
    (EAST, ["east", "right", "e"]),
    (SOUTH, ["south", "bottom", "down"]),
    (WEST, ["west", "left", "w"]),
];

pub(super) fn is_cell(object: &Item) -> bool {
    object.text.starts_with('{') && (sides(object).is_some() || symbol(object).is_some())
}

/// The member called one of `names`, in either case and with or without `is` before it.
fn member<'a>(members: &'a [Item<'a>], names: &[&str]) -> Option<&'a Item<'a>> {
    members.iter().find(|member| {
        let name = member.name.to_lowercase().replace('_', "");
        names.contains(&name.strip_prefix("is").unwrap_or(&name))
    })
}

fn is_set(members: &[Item], names: &[&str]) -> Option<bool> {
    Some(number(&member(members, names)?.value())? != 0.0)
}

/// What a cell says that it is.
pub(super) fn symbol(object: &Item) -> Option<String> {
    let members = object.open();
    // Walls that are listed in some other way would be lost.
    if members.iter().any(|member| member.is_group() && member.name.to_lowercase().contains("wall"))
    {
        return None;
    }
    let is_wall = is_set(&members, &["wall", "blocked", "obstacle"])
        .or_else(|| is_set(&members, &["walkable", "passable", "open"]).map(|is_open| !is_open));
    let Some(is_wall) = is_wall else {
        let value = member(&members, &["value", "type", "kind", "symbol", "state"])?.value();
        return vocabulary::is_cell(&value).then(|| value.into());
    };
    Some(end(&members).map_or(if is_wall { "wall" } else { "open" }, Role::name).into())
}

fn end(members: &[Item]) -> Option<Role> {
    let ends = [(Role::Start, &["start"][..]), (Role::Goal, &["end", "goal", "exit", "finish"])];
    ends.into_iter().find(|(_, names)| is_set(members, names) == Some(true)).map(|(role, _)| role)
}

/// The sides that a cell sets, itself or in a member called `walls`.
fn sides(object: &Item) -> Option<u8> {
    let members = object.open();
    let inner = member(&members, &["walls"]).map(Item::open);
    let members = inner.as_ref().unwrap_or(&members);
    let bit = |(bit, names): &(u8, [&str; 3])| {
        let is_set = is_set(members, names).or_else(|| is_set(members, &[&names[0][..1]]))?;
        Some(if is_set { *bit } else { 0 })
    };
    SIDES.iter().map(bit).sum()
}

/// The maze whose `rows` are lists of objects.
pub(super) fn read(
    rows: &[Item],
    notes: &Notes,
    options: &ReadOptions,
    locate: impl Fn(Error, &Item) -> Error,
) -> Result<Draft, Error> {
    let lists = Vec::from_iter(rows.iter().map(Item::open));
    if let Some((row, cells)) =
        rows.iter().zip(&lists).find(|(_, cells)| cells.len() != lists[0].len())
    {
        let cause =
            format!("this row has {} cells, but the first has {}", cells.len(), lists[0].len());
        return Err(locate(Error::new(cause), row));
    }
    let by_rows = ([lists.len(), lists[0].len()], Vec::from_iter(lists.iter().flatten()));
    let column = |index| lists.iter().map(move |list| &list[index]);
    let by_columns =
        ([lists[0].len(), lists.len()], Vec::from_iter((0..lists[0].len()).flat_map(column)));
    let unsaid = |cell: &Item| locate(Error::new("this cell does not say what it is"), cell);
    if sides(&lists[0][0]).is_none() {
        // The second cell of the first list may say that it is in the second row.
        let is_column =
            lists[0].get(1).is_some_and(|cell| is_set(&cell.open(), &["row", "y"]) == Some(true))
                && is_set(&lists[0][0].open(), &["row", "y"]) == Some(false);
        let (shape, cells) = if is_column { by_columns } else { by_rows };
        let symbols = cells.iter().map(|cell| symbol(cell).ok_or_else(|| unsaid(cell)));
        return read_symbols(shape, &symbols.collect::<Result<Vec<_>, _>>()?, notes, options);
    }
    options
        .refuse(&["wall", "open", "weights", "crop", "tile"], "its cells list their own walls")?;
    let thin = |([_, cols], cells): &([usize; 2], Vec<&Item>)| {
        let masks = cells.iter().map(|cell| sides(cell).ok_or_else(|| unsaid(cell)));
        let mut masks = Masks { cols: *cols, cells: masks.collect::<Result<_, _>>()? };
        // A wall is whichever value most of the border has.
        let are_ways = masks.openings().count() > masks.rows() + masks.cols;
        masks.cells.iter_mut().for_each(|mask| *mask ^= if are_ways { 15 } else { 0 });
        let grid =
            masks.grid(|at, fault| locate(Error::new(fault), cells[at.row * cols + at.col]))?;
        let marked = |role| {
            (0..cells.len())
                .filter(|&at| end(&cells[at].open()) == Some(role))
                .map(|at| Pos::new(at / cols, at % cols))
                .collect()
        };
        Ok::<_, Error>(Draft {
            starts: marked(Role::Start),
            goals: marked(Role::Goal),
            gaps: masks.openings().map(|(at, _)| at).collect(),
            assumed: vec![format!("a side that is {} is a wall, as round the border", !are_ways)],
            ..Draft::new(grid)
        })
    };
    let mut draft = thin(&by_rows).or_else(|error| thin(&by_columns).map_err(|_| error))?;
    notes.apply(&mut draft, options).map(|()| draft)
}
