use super::{
    Dice, Generator, Method, Sizes,
    lattice::{Fresh, Lattice, join, wander},
};

pub(super) static ALDOUS_BRODER: Generator = Generator {
    name: "aldous-broder",
    about: "Every perfect maze is equally likely, by one slow random walk",
    method: Method::Tree(carve, Some(carve)),
    sizes: Sizes::Only(
        |rows, cols| rows.max(cols) <= 10_000 && rows * cols <= 1 << 20,
        "takes too long past 2^20 rooms, or 10000 a side; wilson draws from the same mazes",
    ),
};

fn carve<L: Lattice>(lattice: &mut L, dice: &mut Dice) {
    let mut room = dice.room(lattice.rooms());
    let mut fresh = Fresh::except(lattice, room);
    let mut remaining = lattice.rooms().count() - 1;
    while remaining > 0 {
        let way = wander(lattice, room, dice);
        if fresh.has(lattice.beyond(room, way)) {
            fresh.remove(join(lattice, room, way));
            remaining -= 1;
        }
        room = lattice.beyond(room, way);
    }
}
