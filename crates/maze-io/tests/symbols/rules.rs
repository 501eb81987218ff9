//! Rules, costs and the radius, as flags make them of symbols.

use maze_core::{Grid, Pos};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{check, options};

#[test]
#[rustfmt::skip]
fn flags_make_rules_of_symbols() {
    check(&[
        ("S>v\n^<E\n", "--one-way", "S[right][down]/[up][left]E"),
        ("S<.\n##E\n", "--one-way --open <", "S[left]./##E"),
        ("^>.\n#.E\n", "--one-way --start ^", "S[right]./#.E"),
        ("S.T#t\n#Tt.E\n", "--portal T --portal t", "S.0#1/#01.E"),
        ("S,mud,#\n.,MUD,E\n", "--cost mud=2.5", "S(2.5)#/.(2.5)E"),
        ("S..#.\n~~~~~\n.#..E\n", "--cost ~=3", "S..#./(3)(3)(3)(3)(3)/.#..E"),
        ("[[0,12,1],[1,12,0]]", "--cost 12=4 --cost 0=2", "S(4)#/#(4)E"),
        ("S 9 0 2\n5 ~ 9 E\n", "--weights --portal 9 --cost ~=7", "S0#(2)/(5)(7)0E"),
        ("11111\n1PC01\n1CE01\n11111\n", "--collect C", "#####/#S*.#/#*E.#/#####"),
        ("%%%%%\n%P .%\n%.% %\n%%%%%\n", "--collect .", "#####/#S.!#/#!#.#/#####"),
        ("S.#\n#.E\n", "--portal T", "error: the --portal symbol T marks no cell"),
        ("S.#\n#.E\n", "--cost #=2 --wall #", "error: # is given two meanings"),
        ("S.#\n#.E\n", "--cost .=2 --cost .=3", "error: . is given two meanings"),
        ("+-+-+\n|S E|\n+-+-+\n", "--keys", "error: this lines maze…--keys does not apply"),
        ("S>.#\n#.>E\n", "", "error: nothing shows what > is…--one-way if it is an arrow"),
    ]);
}

#[test]
#[rustfmt::skip]
fn letters_are_keys_unless_they_are_ends_or_ground() {
    check(&[
        ("Sabc\nABCd\nxyzE\n", "--keys", "Sabc/ABCd/xyzE"),
        ("Dungeon\n#######\n#SabcA#\n#..BCE#\n#######\n", "--keys", "#######/#SabcA#/#..BCE#/#######"),
        ("S.s.e\n#a.AE\n", "--keys", "S.s.e/#a.AE"),
        ("s.a.#\n#.A.e\n", "--keys", "S.a.#/#.A.E"),
        ("@.e.E\n#sS.$\n", "--keys", "S.e.E/#sS.E"),
        ("xxxxx\nxSaAx\nx..Ex\nxxxxx\n", "--keys", "#####/#SaA#/#..E#/#####"),
        ("SwW..\n.oOxE\n", "--keys --wall W", "Sw#../.oOxE"),
        ("SvaA.\n.#..E\n", "--keys --one-way", "S[down]aA./.#..E"),
        ("SvV..\n.#..E\n", "--keys --one-way", "error: v is an arrow…door V has no key"),
        ("SaAC.\n.#.CE\n", "--keys --collect C", "SaA*./.#.*E"),
        ("S.a#.\n#A.X.\n", "--keys", "error: X at 1,3 may mark an endpoint; give --goal X…"),
    ]);
}

#[test]
#[rustfmt::skip]
fn stairs_make_levels_of_a_files_grids() {
    let (text, both) = ("S.H\n#H.\n\nE#H\n...\n", "S.=/#../###/E#./...");
    check(&[
        (text, "--stairs H", both),
        ("Ground\nS.H\n#H.\n---\nE#H\n...\n", "--stairs H", both),
        ("[[[2,0,5],[1,5,0]], [[3,1,5],[0,0,0]]]", "--stairs 5", both),
        ("S,.,lift\n#,lift,.\n\nE,#,lift\n.,.,.\n", "--stairs lift", both),
        (text, "--stairs H --goal 1,1,2 --cost .=2", "S(2)=/#.(2)/###/.#./(2)(2)E"),
        (text, "--stairs H --goal 1,0,1", "error: the goal 1,0,1 is no open cell"),
        (text, "--stairs H --goal 0,3,0", "error: the goal 0,3,0 is off the grid…to 1,1,2"),
        (text, "--stairs H --goal 1,1", "error: the goal 1,1 is not a position; write LEVEL,…"),
        (text, "--stairs H --radius 1", "error: this maze is not one level…"),
        ("S.H\n#..\n\n.#H\n...\n", "--stairs H", "error: no goal is marked…"),
        ("S.H\n#..\n\nE#H.\n....\n", "--stairs H", "error: level 1 is 2 x 4, but level 0 is 2 x 3"),
        ("S.H\n#.E\n", "--stairs H", "error: --stairs joins the grids of a file…"),
    ]);
}

#[test]
fn a_radius_names_the_end_that_it_closes() {
    check(&[
        ("S....\n..#.E\n", "--radius 1", "S.#../.###E"),
        ("S....\n..#.E\n", "--radius 2", "error: the goal 1,4 is within --radius 2 of a wall"),
        ("S....\n..#.E\n", "--radius 1m", "error: metres need the YAML of a ROS map…"),
    ]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_radius_closes_what_a_look_at_every_wall_does(
        (rows, cols, quarters, wrap) in (1..12usize, 1..70usize, 0..60usize, any::<bool>()),
        walls in prop::collection::vec((0..12usize, 0..70usize), 0..6),
    ) {
        let walls = Vec::from_iter(walls.iter().map(|(row, col)| Pos::new(row % rows, col % cols)));
        let cells = (0..rows * cols).map(|at| walls.contains(&Pos::new(at / cols, at % cols)));
        let flags = format!("--wall 1 --open 0 --radius {}", quarters as f64 / 4.0);
        let options = maze_io::ReadOptions { wrap, ..options(&flags) };
        let maze = maze_io::read_numbers(rows, cols, &Vec::from_iter(cells), &options)?;
        let apart = |a: usize, b: usize, side: usize| {
            4 * if wrap { a.abs_diff(b).min(side - a.abs_diff(b)) } else { a.abs_diff(b) }
        };
        let is_clear = |at: Pos, wall: &Pos| {
            apart(at.row, wall.row, rows).pow(2) + apart(at.col, wall.col, cols).pow(2) > quarters.pow(2)
        };
        let naive = Grid::from_fn(rows, cols, |at| walls.iter().all(|wall| is_clear(at, wall)))?;
        prop_assert!(maze.grid.open_cells() == naive.open_cells());
        prop_assert_eq!(maze.grid.is_plain(), !wrap);
    }
}
