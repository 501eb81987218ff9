use std::fs;

use crate::scratch::Scratch;

#[test]
fn visits_and_short_routes_are_read_by_name() {
    let scratch = Scratch::new().file("g.csv", "source,target\na,c\na,2\nc,d\n");
    let check = |answer, flags| {
        scratch.pipe(answer, &format!("check g.csv - --start a --goal 2 {flags}")).code
    };
    assert_eq!(check("Visited: a c d 2\nPath: a 2", "--visits dfs"), 0);
    assert_eq!(check("a\n2\n", "--visits dfs"), 1);
    assert_eq!([check("a 2", ""), check("1", ""), check("2", "")], [0, 0, 1]);
}

#[test]
fn a_drawing_marks_the_cheapest_of_parallel_edges_and_reads_back() {
    let scratch = Scratch::new().file("g.csv", "source,target,weight\na,b,3\nb,a,2\na,b,2\n");
    assert_eq!(scratch.run("render g.csv --start a --goal b -o out.gv").code, 0);
    let drawn = fs::read_to_string(scratch.path("out.gv")).unwrap();
    let edges = drawn.lines().filter(|line| line.contains("--"));
    assert!(edges.map(|edge| edge.contains("color")).eq([false, true, false]), "{drawn}");
    assert_eq!(scratch.run("solve out.gv --json").column("cost")[0], 2.0);
    assert_eq!(scratch.run("render out.gv --show heat -o heat.dot").code, 2);
}

#[test]
#[cfg(unix)]
fn a_snapshot_lists_the_route() {
    let scratch = Scratch::new().file("g.csv", "source,target\na,b\n");
    scratch.run("test g.csv --start a --goal b --snapshots kept --update -- echo a b");
    assert!(fs::read_to_string(scratch.path("kept/g.csv.snap")).unwrap().ends_with("\na\nb\n"));
}
