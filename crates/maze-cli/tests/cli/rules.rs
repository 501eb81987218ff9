use crate::scratch::Scratch;

#[test]
fn a_key_that_is_collected_and_a_goal_still_opens_its_door() {
    let flags = "--keys --start @ --collect a --collect b --goal a --goal b --json";
    let run = Scratch::new().pipe("#########\n#b.A.@.a#\n#########\n", &format!("solve - {flags}"));
    assert_eq!(run.column("steps")[0], 8);
}

#[test]
fn costs_are_kept_or_refused() {
    let scratch = Scratch::new().file("mud.txt", "S.~..\n~....\n#...E\n");
    assert_eq!(
        scratch
            .run(
                "convert mud.txt a.json --cost ~=2 --radius 1 --keys --wrap --goal 1,3 --start 0,2"
            )
            .err,
        ""
    );
    assert!(!scratch.run("convert mud.txt a.txt --cost ~=2").err.contains("--weights"));
    assert!(
        scratch.run("test mud.txt --cost ~=2 --as text -- true").err.contains("cannot hold --cost")
    );
    assert_eq!(scratch.run("stats mud.txt --cost ~=0 --json").column("cost")[0], 5.0);
}
