use std::sync::OnceLock;

use crate::{Cost, Direction, Grid, Moves, Options, Pos, Route, Space, Weight, memory};

/// Measuring to more goals than this would cost a search more than it saves.
pub(super) const FEW_GOALS: usize = 16;

/// The moves of any grid, as a [`Space`] of the [numbers](Grid::number) of its cells. It has no
/// memory, so its doors are open and there is nothing to collect.
///
/// ```
/// use maze_core::{Cost, Grid, Network, Options, Rules, Space};
///
/// let ring = Grid::from_rows(&[".#."])?.with_rules(Rules { wrap: true, ..Rules::default() })?;
/// assert!(Network::new(&ring, &Options::default()).neighbours(0).eq([(2, Cost::STEP)]));
/// # Ok::<(), maze_core::Error>(())
/// ```
pub struct Network<'a> {
    pub(crate) grid: &'a Grid,
    moves: Moves,
    exits: Adjacency<Hop>,
    entrances: OnceLock<Adjacency<u32>>,
    /// The least cost of a unit of distance.
    pace: OnceLock<f64>,
    lightest: Weight,
}

#[derive(Clone, Copy)]
pub(crate) struct Hop {
    pub(super) to: u32,
    pub(crate) way: Option<Direction>,
    weight: Weight,
}

impl Hop {
    pub(crate) fn cost(&self) -> Cost {
        Cost::of_moves(1, self.way.unwrap_or(Direction::Up), self.weight)
    }
}

/// A list for each node, end to end.
struct Adjacency<T> {
    firsts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Adjacency<T> {
    /// `each` must give the same nodes and items both times that it is called.
    fn new(nodes: usize, blank: T, each: impl Fn(&mut dyn FnMut(u32, T))) -> Self {
        let mut firsts: Vec<u32> = memory::zeros(nodes + 2);
        each(&mut |node, _| firsts[node as usize + 2] += 1);
        (2..nodes + 2).for_each(|node| firsts[node] += firsts[node - 1]);
        let mut items = memory::filled(blank, firsts[nodes + 1] as usize);
        each(&mut |node, item| {
            let free = &mut firsts[node as usize + 1];
            items[*free as usize] = item;
            *free += 1;
        });
        Self { firsts, items }
    }

    #[inline]
    fn of(&self, node: u32) -> &[T] {
        &self.items[self.firsts[node as usize] as usize..self.firsts[node as usize + 1] as usize]
    }
}

impl<'a> Network<'a> {
    /// The moves of `grid`: its edges in their order, or else its sides under the moves and the
    /// direction priority of `options`, and then its portals and stairs.
    pub fn new(grid: &'a Grid, options: &Options) -> Self {
        let blank = Hop { to: 0, way: None, weight: Weight::ONE };
        let exits =
            Adjacency::new(grid.rows() * grid.cols(), blank, |add| hops(grid, options, add));
        let (entrances, pace) = Default::default();
        Self { grid, moves: options.moves, exits, entrances, pace, lightest: grid.lightest() }
    }

    /// The cheapest move between two nodes.
    pub(crate) fn hop(&self, from: u32, to: u32) -> Option<&Hop> {
        self.hops(from).filter(|hop| hop.to == to).min_by_key(|hop| hop.cost())
    }

    #[inline]
    pub(super) fn hops(&self, from: u32) -> impl Iterator<Item = &Hop> {
        self.exits.of(from).iter()
    }

    /// The two ends of every move.
    pub(crate) fn arcs(&self) -> impl Iterator<Item = [u32; 2]> {
        self.nodes().flat_map(|from| self.hops(from).map(move |hop| [from, hop.to]))
    }

    /// The cells beside a move that must be open for it, as at a corner that may not be cut.
    #[inline]
    pub(crate) fn corners(&self, from: u32, hop: &Hop) -> impl Iterator<Item = Pos> {
        let diagonal = hop.way.filter(|way| way.is_diagonal() && self.moves == Moves::Eight);
        let sides = diagonal.into_iter().flat_map(Direction::sides);
        sides.map(move |side| self.grid.beside(self.grid.numbered(from), side))
    }

    /// The route through `nodes`, which moves must join.
    pub(crate) fn route(&self, nodes: impl IntoIterator<Item = u32>) -> Route {
        let mut nodes = nodes.into_iter();
        let mut from = nodes.next().expect("a route has a start");
        let mut route = Route::new(self.grid.numbered(from));
        for to in nodes {
            let hop = self.hop(std::mem::replace(&mut from, to), to).expect("a move joins them");
            route.hop(self.grid.numbered(to), hop.way, hop.cost());
        }
        route
    }

    /// The way over open ground between square cells, on whichever levels they are.
    fn across(&self, from: Pos, to: Pos) -> Cost {
        let (height, wraps) = (self.grid.level_rows(), self.grid.rules().wrap);
        let apart = |gap: usize, side: usize| if wraps { gap.min(side - gap) } else { gap };
        let rows = apart((from.row % (height + 1)).abs_diff(to.row % (height + 1)), height);
        let cols = apart(from.col.abs_diff(to.col), self.grid.cols());
        Cost::across(rows, cols, self.moves, self.lightest)
    }

    /// The straight line between two centres, at the pace of the quickest move.
    fn beeline(&self, centres: &[[f64; 2]], from: u32, to: u32) -> Cost {
        /// Keeps rounding from ever making the estimate fall by more than a move costs.
        const SLACK: f64 = 1.0 - 1e-6;
        let distance = |from: u32, to: u32| {
            let ([x, y], [far_x, far_y]) = (centres[from as usize], centres[to as usize]);
            ((x - far_x) * (x - far_x) + (y - far_y) * (y - far_y)).sqrt()
        };
        let pace = self.pace.get_or_init(|| {
            let paces = |from| {
                let hops = self.neighbours(from);
                hops.map(move |(to, cost)| cost.0 as f64 / distance(from, to))
            };
            let least = self.nodes().flat_map(paces).fold(f64::INFINITY, f64::min);
            if least.is_finite() { least * SLACK } else { 0.0 }
        });
        Cost(((distance(from, to) * pace) as u128).min(u128::MAX >> 16))
    }
}

fn hops(grid: &Grid, options: &Options, add: &mut dyn FnMut(u32, Hop)) {
    let (rules, order) = (grid.rules(), options.order.unwrap_or_default());
    for list in grid.edges().iter() {
        for &crate::Edge { from, to, weight } in &list.edges {
            add(from, Hop { to, way: None, weight });
            if !list.is_directed && from != to {
                add(to, Hop { to: from, way: None, weight });
            }
        }
    }
    let mut join = |from: Pos, to: Pos, way: Option<Direction>| {
        if from != to && rules.one_way.get(&from).is_none_or(|&only| way == Some(only)) {
            add(grid.number(from), Hop { to: grid.number(to), way, weight: grid.weight(to) });
        }
    };
    for from in grid.edges().is_none().then(|| grid.open.ones()).into_iter().flatten() {
        for &way in order.directions(options.moves) {
            grid.stride(from, way, options.moves).inspect(|&to| join(from, to, Some(way)));
        }
    }
    for cells in &rules.portals {
        cells.iter().for_each(|&from| cells.iter().for_each(|&to| join(from, to, None)));
    }
    for &foot in &rules.stairs {
        let head = grid.upstairs(foot);
        join(foot, head, None);
        join(head, foot, None);
    }
}

impl Space for Network<'_> {
    type Node = u32;

    fn node_count(&self) -> usize {
        self.grid.rows() * self.grid.cols()
    }

    #[inline]
    fn index(&self, node: u32) -> usize {
        node as usize
    }

    fn nodes(&self) -> impl Iterator<Item = u32> {
        self.grid.open.ones().map(|at| self.grid.number(at))
    }

    #[inline]
    fn neighbours(&self, node: u32) -> impl Iterator<Item = (u32, Cost)> {
        self.hops(node).map(|hop| (hop.to, hop.cost()))
    }

    fn entrances(&self, node: u32) -> impl Iterator<Item = u32> {
        let reversed = || {
            Adjacency::new(self.node_count(), 0, |add| {
                self.arcs().for_each(|[from, to]| add(to, from));
            })
        };
        self.entrances.get_or_init(reversed).of(node).iter().copied()
    }

    fn is_two_way(&self) -> bool {
        !self.grid.is_directed()
    }

    fn estimate(&self, from: u32, goals: &[u32]) -> Cost {
        let Self { grid, .. } = self;
        let way = |&goal: &u32| match grid.edges() {
            Some(edges) if !edges.centres.is_empty() => self.beeline(&edges.centres, from, goal),
            None if grid.rules().portals.is_empty() => {
                self.across(grid.numbered(from), grid.numbered(goal))
            }
            _ => Cost::ZERO,
        };
        let goals = if goals.len() <= FEW_GOALS { goals } else { &[] };
        goals.iter().map(way).min().unwrap_or_default()
    }
}
