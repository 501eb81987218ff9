//! ROS occupancy maps.

use std::{fs, io::Cursor};

use image::{DynamicImage, GrayImage, ImageFormat, RgbaImage};
use maze_core::{Pos, Query};
use maze_io::{Error, Maze, ReadOptions, backdrop, companion, read_file};

const GREYS: [u8; 7] = [0, 20, 100, 200, 205, 230, 254];

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn greys() -> Vec<u8> {
    encoded(GrayImage::from_raw(7, 1, GREYS.into()).unwrap(), ImageFormat::Pnm)
}

fn map(yaml: &str, picture: &[u8], options: &ReadOptions) -> Result<Maze, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map.yaml"), yaml).unwrap();
    fs::write(folder.path().join("map.pgm"), picture).unwrap();
    read_file(&folder.path().join("map.yaml"), options)?.remove(0)
}

fn drawn(maze: &Maze) -> String {
    (0..maze.grid.cols())
        .map(|col| if maze.grid.is_open(Pos::new(0, col)) { '.' } else { '#' })
        .collect()
}

#[test]
fn the_yaml_says_which_greys_are_free() {
    for (keys, expected) in [
        ("free_thresh: 0.196\nnegate: 0", "#####.."),
        ("free_thresh: 0.25\nmode: trinary", "###.#.."),
        ("free_thresh: 0.25\nmode: scale", "###.#.."),
        ("free_thresh: 0.9", "##..#.."),
        ("free_thresh: 0\nnegate: 1", ".######"),
        ("free_thresh: 0.2\nnegate: 1", "..#####"),
        ("free_thresh: 0.05\r\nnegate: true # dark is free", ".######"),
        ("free_thresh: 0.2\nnegate: '1'", "..#####"),
        ("free_thresh: 0.196\nnegate: 0.0", "#####.."),
        ("free_thresh: 0.25\nmode: raw", "..#####"),
    ] {
        let yaml = format!("image: map.pgm\noccupied_thresh: 0.65\n{keys}\n");
        assert_eq!(
            drawn(&map(&yaml, &greys(), &ReadOptions::default()).unwrap()),
            expected,
            "{keys}"
        );
    }
}

#[test]
fn metres_follow_the_resolution_the_origin_and_its_yaw() {
    let read = |origin: &str, flags: &[(&str, &str)]| {
        let mut options = ReadOptions::default();
        flags.iter().for_each(|(name, value)| options.set(name, value).unwrap());
        let picture = GrayImage::from_fn(7, 2, |x, y| [if x + y == 0 { 0 } else { 254 }].into());
        let yaml = format!("image: map.pgm\nresolution: 0.05\norigin: {origin}\n");
        map(&yaml, &encoded(picture, ImageFormat::Pnm), &options)
    };
    let ends = [("start", "1.15m,-2m"), ("goal", "1.32,-1.93m"), ("radius", "0.15m")];
    let maze = read("[1, -2, 0]", &ends).unwrap();
    assert_eq!(maze.query().unwrap(), &Query::new(Pos::new(1, 3), Pos::new(0, 6)));
    assert_eq!(drawn(&maze), "####...");
    assert_eq!(maze.frame.unwrap().point(&maze.grid, Pos::new(0, 6)), [1.325, -1.925]);
    let tasks = maze_io::queries::read(b"1.15m,-2m 1.32m,-1.93m", &maze).unwrap();
    assert_eq!(tasks, maze.tasks);

    let ends = [("start", "-0.01m,0.16m"), ("goal", "-0.07m,0.32m")];
    let turned = read("[0, 0, 1.5707963268]", &ends).unwrap();
    assert_eq!(turned.query(), maze.query());
    assert_eq!(turned.frame.unwrap().point(&maze.grid, Pos::new(0, 6)), [-0.075, 0.325]);
    let fault = |origin| read(origin, &ends).unwrap().query().unwrap_err().message;
    assert!(fault("[0, 0, 0]").contains("is off the map"));
    for origin in ["[0, 0, -nan]", "[0, 0, .nan]", "none", "{x: 1}"] {
        assert!(fault(origin).starts_with("metres need"));
    }
}

#[test]
fn only_a_flag_opens_unknown_space() {
    let yaml = "image: map.pgm\nfree_thresh: 0.196\noccupied_thresh: 0.65\nnegate: 0\n";
    let closed = map(yaml, &greys(), &ReadOptions::default()).unwrap();
    assert_eq!(closed.assumed, ["unknown space (grey 205) is wall; --open 205 opens it"]);
    assert!(closed.query().unwrap_err().to_string().contains("--start ROW,COL"));
    let options = ReadOptions {
        open: vec!["205".into()],
        wall: vec!["230".into()],
        ..ReadOptions::default()
    };
    let opened = map(yaml, &greys(), &options).unwrap();
    assert_eq!((drawn(&opened).as_str(), opened.assumed.len()), ("####.#.", 0));
}

#[test]
fn keys_that_are_left_out_are_listed() {
    let yaml = "image: map.pgm\noccupied_thresh: 0.65\n";
    let maze = map(yaml, &greys(), &ReadOptions::default()).unwrap();
    assert_eq!(maze.assumed[..2], ["negate is 0", "free_thresh is 0.196"]);
}

#[test]
fn a_pixel_that_is_not_opaque_is_unknown() {
    let pixels = [[200, 200, 200, 255], [255, 255, 255, 250], [255, 255, 255, 0], [255; 4]];
    let picture = encoded(RgbaImage::from_raw(4, 1, pixels.concat()).unwrap(), ImageFormat::Png);
    for mode in ["trinary", "scale"] {
        let yaml = format!("image: map.pgm\nfree_thresh: 0.196\nmode: {mode}\n");
        assert_eq!(drawn(&map(&yaml, &picture, &ReadOptions::default()).unwrap()), "###.");
    }
}

#[test]
fn a_crop_closes_the_rest_and_moves_no_pixel() {
    let options = ReadOptions { crop: "0,0,0,5".parse().ok(), ..ReadOptions::default() };
    let maze = map("image: map.pgm\nfree_thresh: 0.196\n", &greys(), &options).unwrap();
    assert_eq!(drawn(&maze), "#####.#");
}

#[test]
fn the_picture_is_found_beside_the_map() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map.pgm"), greys()).unwrap();
    for image in ["/ws/maps/map.pgm", r"C:\maps\map.pgm", "\"./map.pgm\""] {
        let yaml = format!("image: {image}\nresolution: 0.05\norigin: [0, 0, 0]\n");
        assert_eq!(companion(yaml.as_bytes()).as_deref(), Some("map.pgm"));
        assert_eq!(map(&yaml, &greys(), &ReadOptions::default()).unwrap().format, "ros");
        let picture = backdrop(yaml.as_bytes(), Some(&folder.path().join("map.yaml"))).unwrap();
        assert_eq!(picture.get_pixel(4, 0).0, [205; 3]);
    }
}

#[test]
fn a_bad_map_names_its_fault() {
    for (yaml, cause) in [
        ("image: other.pgm\nfree_thresh: 0.2", "it needs other.pgm"),
        ("image: map.yaml\nfree_thresh: 0.2", "in map.yaml, it is not"),
        ("image: map.pgm\nfree_thresh: 25", "free_thresh is 25, not between 0 and 1"),
        ("image: map.pgm\nfree_thresh: 0.2\nnegate: maybe", "negate is maybe, not 0, 1"),
        ("image: map.pgm\nfree_thresh: low", "line 2, column 14"),
        ("image: map.pgm\nfree_thresh: 0.2\nmode: binary", "not trinary, scale or raw"),
    ] {
        let error = map(yaml, &greys(), &ReadOptions::default()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_picture_without_its_yaml_keeps_unknown_space_closed() {
    let picture = GrayImage::from_raw(6, 1, vec![205, 205, 0, 254, 254, 205]).unwrap();
    let maze = maze_io::read(&encoded(picture, ImageFormat::Pnm), &ReadOptions::default())
        .unwrap()
        .remove(0);
    assert_eq!(drawn(&maze.unwrap()), "###..#");
}
