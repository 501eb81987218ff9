//! The format has everything that a built-in one has.

use maze_batch::{
    Batch, Reply, Settings, convert::Convert, draw::draw, generate::Recipe, solve, walk,
};
use maze_core::generate::{Generator, Spec};
use maze_io::Formats;
use maze_render::Medium;
use own_format::SPARSE;

type Checked = Result<(), Box<dyn std::error::Error>>;

fn settings() -> Settings {
    Settings { formats: Formats::default().with(&SPARSE), ..Settings::default() }
}

#[test]
fn it_is_detected_solved_and_drawn() -> Checked {
    let file = b"sparse 2,3 S0,0 G0,2 0,1\n"[..].into();
    let record = solve(file, &settings())?;
    assert_eq!((record.format.as_deref(), record.steps), (Some("sparse"), Some(4)));
    let (drawing, _) = draw(file, &settings(), &Default::default(), Medium::Text)?;
    assert!(String::from_utf8(drawing.bytes)?.contains("S ██G"));
    Ok(())
}

#[test]
fn its_ends_are_inferred_and_its_errors_placed() -> Checked {
    assert_eq!(solve(b"sparse 3,3 1,1"[..].into(), &settings())?.steps, Some(4));
    let error = solve(b"sparse 3,3\n1,1 7,7"[..].into(), &settings()).unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 5: this is off the grid");
    Ok(())
}

#[test]
fn it_is_generated_converted_to_and_solved_in_a_folder() -> Checked {
    let folder = tempfile::tempdir()?;
    let (given, out) = (folder.path().join("room.txt"), folder.path().join("out"));
    std::fs::write(&given, "S.#\n#.E\n")?;
    Convert::to(&SPARSE).into_folder(&given, &out, |_| Ok(()))?;
    assert_eq!(std::fs::read_to_string(out.join("room.sparse"))?, "sparse 2,3 S0,0 G1,2 0,2 1,0\n");
    Recipe::new(Spec::new(Generator::named("prim")?, 4, 4), Some(&SPARSE))?
        .save(&out.join("made"), false)?;

    let mut formats = Vec::new();
    let summary = Batch { settings: settings(), ..Batch::default() }.solve(
        walk([out]),
        &mut |reply: Reply| {
            formats.extend(reply.record.format);
            Ok(())
        },
    )?;
    assert_eq!((summary.solved, formats), (2, vec!["sparse".into(); 2]));
    Ok(())
}
