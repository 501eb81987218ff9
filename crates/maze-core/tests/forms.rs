//! Graphs, levels and rules, held to a naive search that shares no code with the real ones.

use std::collections::{BTreeMap, BTreeSet};

use maze_core::{
    check::{Answer, Verdict, check},
    sample::{Dice, Shape},
    stats::{Fingerprint, Graph, Kind, ShortestRoutes},
    *,
};

/// Where each move leads, and what it costs.
fn exits(grid: &Grid, at: Pos, moves: Moves, is_shut: impl Fn(Pos) -> bool) -> Vec<(Pos, f64)> {
    let (rules, height) = (grid.rules(), grid.level_rows());
    if let Some(list) = grid.edges() {
        let both = list.edges.iter().flat_map(|edge| {
            let ways = [(edge.from, edge.to), (edge.to, edge.from)].into_iter();
            ways.take(if list.is_directed { 1 } else { 2 }).map(|ends| (ends, edge.weight.to_f64()))
        });
        let own = both.filter(|((from, _), _)| *from as usize == at.col);
        return own.map(|((_, to), weight)| (Pos::new(0, to as usize), weight)).collect();
    }
    let beside = |down: isize, right: isize| {
        let row = at.row % (height + 1);
        let [to, col] =
            [(row, down, height), (at.col, right, grid.cols())].map(|(from, by, side)| {
                let to = from as isize + by;
                if rules.wrap {
                    Some(to.rem_euclid(side as isize) as usize)
                } else {
                    to.try_into().ok()
                }
            });
        Some(Pos::new(at.row - row + to?, col?)).filter(|&to| grid.is_open(to) && !is_shut(to))
    };
    let only = rules.one_way.get(&at);
    let mut found = Vec::new();
    for way in moves.directions().iter().filter(|&way| only.is_none_or(|only| way == only)) {
        let (down, right) = way.delta();
        let is_clear = moves != Moves::Eight
            || !way.is_diagonal()
            || beside(down, 0).and(beside(0, right)).is_some();
        let length = if way.is_diagonal() { 2f64.sqrt() } else { 1.0 };
        found.extend(beside(down, right).filter(|_| is_clear).map(|to| (to, length)));
    }
    let portals = rules.portals.iter().filter(|cells| cells.contains(&at)).flatten().copied();
    let flights =
        rules.stairs.iter().map(|&foot| [foot, Pos::new(foot.row + height + 1, foot.col)]);
    let stairs = flights.filter(|ends| ends.contains(&at)).flatten();
    found.extend(
        portals.chain(stairs).filter(|&to| only.is_none() && !is_shut(to)).map(|to| (to, 1.0)),
    );
    found.into_iter().map(|(to, length)| (to, length * grid.weight(to).to_f64())).collect()
}

/// The least cost, by relaxing states of a cell and the marked cells that have been visited.
fn naive(grid: &Grid, query: &Query, moves: Moves) -> Option<f64> {
    let Rules { keys, collect, .. } = grid.rules();
    let arrive = |at: Pos, mut visited: BTreeSet<Pos>| {
        if collect.contains(&at) || keys.get(&at).is_some_and(char::is_ascii_lowercase) {
            visited.insert(at);
        }
        (at, visited)
    };
    let (mut least, mut pending) = (BTreeMap::new(), vec![(arrive(query.start, [].into()), 0.0)]);
    while !pending.is_empty() {
        for ((at, visited), cost) in std::mem::take(&mut pending) {
            if least.get(&(at, visited.clone())).is_some_and(|&known| known <= cost + 1e-9) {
                continue;
            }
            let has_key = |door: &char| {
                visited.iter().any(|at| keys.get(at) == Some(&door.to_ascii_lowercase()))
            };
            let is_shut = |at: Pos| {
                keys.get(&at).is_some_and(|door| door.is_ascii_uppercase() && !has_key(door))
            };
            for (to, step) in exits(grid, at, moves, is_shut) {
                pending.push((arrive(to, visited.clone()), cost + step));
            }
            least.insert((at, visited), cost);
        }
    }
    let ends = least
        .iter()
        .filter(|((at, visited), _)| query.goals.contains(at) && collect.is_subset(visited));
    ends.map(|(_, &cost)| cost).min_by(f64::total_cmp)
}

fn ruled(dice: &mut Dice) -> Grid {
    let [rows, cols, count] = [5, 6, 3].map(|most| 1 + dice.below(most));
    let levels = Vec::from_iter((0..count).map(|_| Shape::Noise(25).grid(rows, cols, dice)));
    let mut grid = Grid::stacked(&levels).unwrap();
    if dice.percent(25) {
        grid = dice.weigh(grid);
    }
    let open = Vec::from_iter(grid.open_cells().ones());
    let mut some = |most: usize| {
        let count = if dice.percent(45) { 1 + dice.below(most) } else { 0 };
        Vec::from_iter((0..count).map(|_| dice.pick(&open)))
    };
    let rules = Rules {
        one_way: some(6).into_iter().zip(Direction::STRAIGHT.into_iter().cycle()).collect(),
        wrap: !some(1).is_empty(),
        portals: vec![some(3), some(2)],
        stairs: (0..4)
            .flat_map(|_| some(4))
            .filter(|at| grid.is_open(Pos::new(at.row + rows + 1, at.col)))
            .collect(),
        keys: some(8).into_iter().zip("AaBbAaCd".chars()).collect(),
        collect: some(4).into_iter().collect(),
    };
    grid.with_rules(rules).unwrap()
}

fn graph(nodes: u32, is_directed: bool, pairs: &[(u32, u32)]) -> EdgeList {
    let edges = pairs.iter().map(|&(from, to)| Edge::new(from, to)).collect();
    let names = (0..nodes).map(|node| format!("n{node}")).collect();
    EdgeList { edges, is_directed, names, ..EdgeList::default() }
}

fn any_graph(dice: &mut Dice) -> Grid {
    let nodes = 1 + dice.below(12);
    let pairs = Vec::from_iter(
        (0..dice.below(3 * nodes)).map(|_| [(); 2].map(|()| dice.below(nodes) as u32).into()),
    );
    let mut list = graph(nodes as u32, dice.percent(50), &pairs);
    if dice.percent(50) {
        list.edges
            .iter_mut()
            .for_each(|edge| edge.weight = Weight::new(dice.pick(&[0.0, 0.5, 7.0])).unwrap());
    }
    if dice.percent(50) {
        list.centres = (0..nodes).map(|_| [(); 2].map(|()| dice.below(5) as f64 / 3.0)).collect();
    }
    Grid::graph(list).unwrap()
}

static OUTSIDE: Algorithm =
    Algorithm::new("outside", "", Guarantee::FewestSteps, &Textbook::Bidirectional);

#[test]
fn every_search_that_takes_a_maze_agrees_with_the_naive_one() {
    let (dice, mut ran) = (&mut Dice(0), BTreeSet::new());
    for round in 0..1500 {
        let (grid, moves) = match round % 3 {
            0 => (any_graph(dice), Moves::Four),
            _ => (
                ruled(dice),
                dice.pick(&[Moves::Four, Moves::Four, Moves::Eight, Moves::CutCorners]),
            ),
        };
        let query = dice.query(&grid);
        let best = naive(&grid, &query, moves);
        let is_best = |cost: Cost| best.is_some_and(|best| (cost.to_f64() - best).abs() < 1e-6);
        for algorithm in ALGORITHMS.iter().copied().chain([&OUTSIDE]).map(Some).chain([None]) {
            let options = Options { algorithm, moves, ..Options::default() };
            let Ok(mut solver) = Solver::new(&grid, &options) else { continue };
            let (solution, case) =
                (solver.solve(&query).unwrap(), format!("{options:?} {query:?} {grid:?}"));
            ran.insert(solution.algorithm);
            assert_eq!(solution.route().is_some(), best.is_some(), "{case}");
            assert_eq!(solver.solve(&query).unwrap(), solution, "{case}");
            if algorithm.is_some() {
                let traced =
                    trace(&grid, &options, &query, |event| assert!(grid.is_open(event.at)));
                assert_eq!(traced.unwrap(), solution, "{case}");
            }
            let Some(route) = solution.route() else { continue };
            let grade = check(&grid, &query, &options, &Answer::from(route)).unwrap();
            assert!(grade.verdict.is_valid(), "{grade} {case}");
            assert_eq!(
                grade.verdict == Verdict::Shortest,
                is_best(route.cost(&grid, &options)),
                "{case}"
            );
            assert!(grade.verdict == Verdict::Shortest || !solution.shortest, "{case}");
        }
        if let Ok(routes) = ShortestRoutes::of(&grid, &query, moves) {
            assert!(routes.map_or(best.is_none(), |routes| is_best(routes.cost)));
        }
        if grid.rules().collect.is_empty() {
            let distances = Distances::new(&grid, query.start, moves).unwrap();
            let least = query.goals.iter().filter_map(|&goal| distances.get(goal)).min();
            assert!(least.map_or(best.is_none(), is_best));
        }
    }
    let expected =
        "astar bfs bidirectional dead-end-fill dfs dijkstra greedy held-karp outside tremaux";
    assert_eq!(Vec::from_iter(ran).join(" "), expected);
}

#[test]
fn a_broken_rule_is_named() {
    let at = |col| Pos::new(0, col);
    let grade = |rules: Rules, cols: &[i64]| {
        let grid = Grid::from_rows(&["....."]).unwrap().with_rules(rules).unwrap();
        let answer = Answer::Cells(cols.iter().map(|&col| [0, col]).collect());
        check(&grid, &Query::new(at(1), at(3)), &Options::default(), &answer).unwrap().on(&grid)
    };
    let locked = Rules { keys: [(at(0), 'a'), (at(2), 'A')].into(), ..Rules::default() };
    assert_eq!(
        grade(locked.clone(), &[1, 2, 3]),
        "step 1, to 0,2, meets the door A without its key"
    );
    assert_eq!(grade(locked, &[1, 0]), "it stops short at 0,0, 3 steps from the goal");
    let one_way = Rules { one_way: [(at(2), Direction::Left)].into(), ..Rules::default() };
    assert_eq!(grade(one_way, &[1, 2, 3]), "step 2 goes to 0,3, but 0,2 leads only left");
    let beyond = Rules { collect: [at(4)].into(), ..Rules::default() };
    assert_eq!(grade(beyond.clone(), &[1, 2, 3]), "it leaves 1 cell to collect, the first at 0,4");
    assert_eq!(grade(beyond, &[1, 2, 3, 4]), "it stops short at 0,4, 1 step from the goal");
}

#[test]
fn too_many_states_are_refused() {
    let field = |rules| Grid::from_fn(100, 100, |_| true).unwrap().with_rules(rules);
    let cells = |count| (0..count).map(|col| Pos::new(0, col));
    let keys = cells(28).zip(('a'..='n').chain('A'..='N')).collect();
    let grid = field(Rules { keys, ..Rules::default() }).unwrap();
    let refusal = Solver::new(&grid, &Options::default()).err().unwrap().to_string();
    assert!(refusal.ends_with("10000 x 2^14 states, past the limit of 2^27"), "{refusal}");
    let (grid, ends) = (
        field(Rules { collect: cells(14).collect(), ..Rules::default() }).unwrap(),
        Pos::new(0, 0),
    );
    let query = Query::new(ends, ends);
    let trials = compare(&grid, &Options::default(), &query).unwrap();
    assert!(
        trials
            .map(|trial| (trial.solution.algorithm, trial.score.unwrap().steps))
            .eq([("held-karp", 26)])
    );
    assert!(field(Rules { collect: cells(21).collect(), ..Rules::default() }).is_err());
}

#[test]
fn graphs_are_described() {
    let of = |is_directed, pairs: &[(u32, u32)]| Grid::graph(graph(3, is_directed, pairs)).unwrap();
    let facts = |grid: Grid| {
        let Kind { is_directed, is_simple, is_complete, is_bipartite } =
            Kind::of(&grid, Moves::Four);
        let Graph { edges, components, .. } = Graph::of(&grid, Moves::Four);
        (edges, components, [is_directed, is_simple, is_complete, is_bipartite].map(u8::from))
    };
    let triangle = [(0, 1), (1, 2), (2, 0)];
    assert_eq!(facts(of(false, &triangle)), (3, 1, [0, 1, 1, 0]));
    assert_eq!(facts(of(true, &triangle)), (3, 1, [1, 1, 0, 0]));
    assert_eq!(facts(of(true, &[(0, 1), (1, 0)])), (2, 2, [1, 1, 0, 1]));
    assert_eq!(facts(of(false, &[(0, 1), (1, 0)])), (2, 2, [0, 0, 0, 1]));
    assert_eq!(facts(of(false, &[(0, 0)])), (1, 3, [0, 0, 0, 0]));

    let hash = |is_directed, pairs| Fingerprint::of(&of(is_directed, pairs));
    assert_eq!(hash(false, &triangle), hash(false, &[(0, 2), (2, 1), (1, 0)]));
    assert_ne!(hash(true, &triangle), hash(true, &[(0, 2), (2, 1), (1, 0)]));
}

#[test]
fn on_a_weighted_graph_the_fewest_steps_are_no_promise() {
    let mut list = graph(3, true, &[(0, 2), (0, 1), (1, 2)]);
    list.edges[0].weight = Weight::new(5.0).unwrap();
    let (grid, query) = (Grid::graph(list).unwrap(), Query::new(Pos::new(0, 0), Pos::new(0, 2)));
    let trials = compare(&grid, &Options::default(), &query).unwrap();
    let bfs = trials.into_iter().find(|trial| trial.solution.algorithm == "bfs").unwrap();
    assert!(!bfs.solution.shortest);
    assert_eq!(bfs.score.map(|score| (score.steps, score.excess.to_f64())), Some((1, 3.0)));
}
