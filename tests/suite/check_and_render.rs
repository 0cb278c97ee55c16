//! `lazaret check` and `lazaret render`, through the real binary, and the board's picture.

use std::{fs, io, path::Path, process::Command};

use crate::saves::{SAVE_1, sample, up_to};
use lazaret::{
    record::{Record, Scene},
    rules::{Move, RuleSet, Setup, TileKind},
    view::art::{PlayerColour, paint_board},
};
use tiny_skia::Pixmap;

/// A folder with the sample save as `game.ron` and a scene as `scene.ron`.
fn folder_with_games() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.ron"), SAVE_1).unwrap();
    fs::write(folder.path().join("scene.ron"), include_str!("../samples/scene-1.ron")).unwrap();
    folder
}

fn lazaret(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lazaret"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

/// The exit code, standard output and standard error.
fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    let output = lazaret(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn check_prints_the_players_the_moves_and_the_scores() {
    let folder = folder_with_games();
    let (code, out, errors) = run(folder.path(), "check game.ron");
    assert_eq!((code, errors.as_str()), (0, ""));
    let end = "moves: 761, finished
score  colour  player  name
   50  Red     human   Červená
  134  Blue    human   青
   59  Yellow  random
";
    assert!(out.ends_with(end), "{out}");
    assert!(run(folder.path(), "check scene.ron").1.contains("moves: 13, unfinished"));
}

#[test]
fn check_exits_with_1_and_names_the_fault() {
    let folder = folder_with_games();
    fs::write(folder.path().join("bad.ron"), SAVE_1.replace("/*   3 */", "\"pass\",")).unwrap();
    let (code, out, errors) = run(folder.path(), "check bad.ron");
    assert_eq!((code, out.as_str()), (1, ""));
    assert!(errors.starts_with("lazaret: bad.ron: move 3, `pass`, is not legal"), "{errors}");
    assert!(errors.ends_with("up to move 2.\n"), "{errors}");
    assert_eq!(run(folder.path(), "check absent.ron").0, 1);
}

#[test]
fn nothing_in_a_file_can_steer_the_terminal() {
    let folder = folder_with_games();
    let mut record = Record { title: "\u{1b}]0;x\u{7}".into(), ..up_to(&sample(), 0) };
    record.players[0].name = "\u{1b}[2J\r\u{202e}".into();
    record.write(&folder.path().join("named.ron")).unwrap();
    fs::write(folder.path().join("bad.ron"), SAVE_1.replace("/*   3 */", "\"\u{1b}[2J\","))
        .unwrap();
    for file in ["named.ron", "bad.ron"] {
        let (_, out, errors) = run(folder.path(), &format!("check {file}"));
        let shown = out + &errors;
        assert!(shown.contains(r"\u{1b}[2"), "{shown}");
        assert!(!shown.contains(['\u{1b}', '\u{7}', '\r', '\u{202e}']), "{shown:?}");
    }
}

#[test]
fn render_paints_a_board_at_a_move_the_sheet_and_the_icon() {
    let folder = folder_with_games();
    let size_of = |subject: &str| {
        let (code, _, errors) =
            run(folder.path(), &format!("render {subject} --size 16 -o it.png"));
        assert_eq!(code, 0, "{errors}");
        let picture = Pixmap::load_png(folder.path().join("it.png")).unwrap();
        (picture.width(), picture.height())
    };
    // So many tiles of 16 pixels, and a margin of 4.
    assert_eq!(size_of("game.ron --move 0"), (2 * 16 + 8, 16 + 8));
    assert_eq!(size_of("scene.ron"), (5 * 16 + 8, 16 + 8));
    assert_eq!(size_of("scene.ron --move 13"), (7 * 16 + 8, 16 + 8));
    assert_eq!(size_of("--icon"), (16, 16));
    let (width, height) = size_of("--tiles");
    assert!((width / 16 * (height / 16)) as usize >= TileKind::all().len(), "every tile has room");
}

#[test]
fn render_refuses_what_it_cannot_do() {
    let folder = folder_with_games();
    for (arguments, code, cause) in [
        ("game.ron --move 762 -o it.png", 1, "there is no move 762: the game has 761"),
        ("game.ron -o ./game.ron", 1, "game.ron: this file is no PNG picture"),
        ("scene.ron -o game.ron", 1, "game.ron: this file is no PNG picture"),
        ("--icon -o game.ron", 1, "game.ron: this file is no PNG picture"),
        ("--icon -o absent/it.png", 1, "absent/it.png: "),
        ("-o it.png", 2, "required"),
        ("game.ron --tiles -o it.png", 2, "cannot be used with"),
        ("--tiles --size 0 -o it.png", 2, "16..=512"),
    ] {
        let (found, _, errors) = run(folder.path(), &format!("render {arguments}"));
        assert!(found == code && errors.contains(cause), "{arguments}: {found}, {errors}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("game.ron")).unwrap(), SAVE_1);
}

#[cfg(unix)]
#[test]
fn a_picture_is_replaced_in_one_step_and_through_a_link() {
    let folder = folder_with_games();
    let path = |name| folder.path().join(name);
    fs::write(path("it.png"), "").unwrap();
    assert_eq!(run(folder.path(), "render --icon --size 64 -o it.png").0, 0);
    let first = fs::read(path("it.png")).unwrap();

    // A limit on the size of files stands for a full disk.
    let script = format!(
        "trap '' XFSZ; ulimit -f 1; exec '{}' render --icon -o it.png",
        env!("CARGO_BIN_EXE_lazaret")
    );
    let failed = Command::new("sh").args(["-c", &script]).current_dir(&folder).output().unwrap();
    assert_eq!((failed.status.code(), fs::read(path("it.png")).unwrap()), (Some(1), first));

    std::os::unix::fs::symlink("it.png", path("link.png")).unwrap();
    assert_eq!(run(folder.path(), "render --icon --size 32 -o link.png").0, 0);
    assert!(path("link.png").is_symlink());
    assert_eq!(Pixmap::load_png(path("it.png")).unwrap().width(), 32);
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let folder = folder_with_games();
    for arguments in ["check game.ron", "render --icon -o -", "engine", "--help"] {
        let (_, nobody_listens) = io::pipe().unwrap();
        let input = fs::File::open(folder.path().join("game.ron")).unwrap();
        let output = lazaret(folder.path(), arguments).stdin(input).stdout(nobody_listens).output();
        let output = output.unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
fn each_kind_of_piece_shows_on_the_board() {
    // The move of the script, from 1, that adds nothing but that piece.
    for (name, number) in [("covid-spread", 2), ("covid-negative", 3), ("plague-flight", 3)] {
        let scene = Scene::named(name).unwrap();
        let made = scene.record.moves.len() + number;
        let [before, after] = [made - 1, made]
            .map(|moves| paint_board(&scene.played().position(moves).game, &PlayerColour::ALL, 32));
        assert!(before.width() == after.width() && before != after, "{name}");
    }
    let start = |name| Scene::named(name).unwrap().record.position(0).game;
    let [off_board, on_board] = ["courier-letter", "courier-reach"]
        .map(|it| paint_board(&start(it), &PlayerColour::ALL, 32));
    assert!(off_board != on_board);
}

#[test]
fn the_dragon_the_fairy_and_a_barn_show_on_the_board() {
    let rules = RuleSet::from_names(["farmers", "princess-dragon", "abbey-mayor"]).unwrap();
    let kinds: [fn(&Move) -> bool; 3] = [
        |it| matches!(it, Move::Dragon(_)),
        |it| matches!(it, Move::Fairy(_)),
        |it| matches!(it, Move::Barn(_)),
    ];
    for (index, is_wanted) in kinds.into_iter().enumerate() {
        let (mut game, mut dealer) = Setup::new(2, rules, 1).deal().unwrap();
        game.settle(&mut dealer, &mut ());
        // Only the fairy needs a follower, and with none about the dragon's step eats nothing.
        let needs_follower = index == 1;
        let wanted = loop {
            let moves = game.moves();
            if let Some(wanted) = moves.iter().copied().find(is_wanted) {
                break wanted;
            }
            let pass = moves.iter().find(|&&it| it == Move::Pass && !needs_follower);
            let other = moves.iter().find(|&&it| it != Move::Pass);
            game.play(*pass.or(other).unwrap(), &mut dealer, &mut ()).unwrap();
        };
        let before = paint_board(&game, &PlayerColour::ALL, 16);
        game.apply(wanted, &mut ()).unwrap();
        game.run_steps(&mut ());
        assert!(before != paint_board(&game, &PlayerColour::ALL, 16), "{wanted}");
    }
}

#[test]
fn a_board_has_a_picture_within_bounds_whatever_size_is_asked() {
    let game = Scene::named("covid-builder-and-pig").unwrap().played().position(usize::MAX).game;
    for tile_size in [0, 1, u32::MAX] {
        let picture = paint_board(&game, &PlayerColour::ALL, tile_size);
        assert!((7..=4096).contains(&picture.width()), "{tile_size}");
    }
}
