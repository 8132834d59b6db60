//! The `gtp` example, spoken to as a controller would.

#[path = "../../examples/gtp/protocol.rs"]
mod protocol;

use rules::othello::{Othello, Settings};
use rules::{Cell, Game, Next, Record, Side};

/// Each reply ends with a blank line.
fn replies(commands: &str) -> Vec<String> {
    let mut output = Vec::new();
    protocol::serve(commands.as_bytes(), &mut output, 2, 1).unwrap();
    let output = String::from_utf8(output).unwrap();
    assert!(output.ends_with("\n\n"), "{output:?}");
    output.split_terminator("\n\n").map(|reply| reply.trim_end().to_owned()).collect()
}

#[test]
fn commands_are_answered_with_their_numbers_until_quit() {
    let commands = "protocol_version\r\n\n# a remark\n7 name # another\n8 known_command undo\n\
        known_command fly\nkomi 0\nquit\nname\n";
    assert_eq!(replies(commands), ["= 2", "=7 Parlour", "=8 true", "= false", "=", "="]);
    let listed = replies("list_commands").remove(0);
    for command in listed.trim_start_matches("= ").lines() {
        assert_ne!(replies(command), ["? unknown command"], "{command}");
    }
}

#[test]
fn a_refused_command_says_why_and_changes_nothing() {
    for (command, why) in [
        ("fly", "unknown command"),
        ("play black", "syntax error"),
        ("genmove red", "invalid color"),
        ("boardsize 7", "unacceptable size"),
        ("play white a1", "illegal move"),
        ("play white z99", "illegal move"),
        ("play black d6", "illegal move"),
        ("play white pass", "illegal move"),
    ] {
        let found = replies(&format!("play B F5\n3 {command}\nplay w d6\nundo\nundo\nundo"));
        assert_eq!(found, ["=", &format!("?3 {why}"), "=", "=", "=", "? cannot undo"]);
    }
}

#[test]
fn it_plays_whole_legal_games_and_passes_only_when_it_must() {
    for size in [4, 8] {
        let turns = "genmove black\ngenmove white\n".repeat(60);
        let found = replies(&format!("play black f5\nboardsize {size}\nclear_board\n{turns}"));
        let mut record = Record::<Othello>::new(Settings::new(size).unwrap());
        for (reply, side) in found[3..].iter().zip(Side::BOTH.into_iter().cycle()) {
            assert_eq!(reply == "= pass", record.game().next() != Next::Turn(side));
            if reply != "= pass" {
                record.push(Cell::parse(&reply[2..]).unwrap()).unwrap();
            }
        }
        assert!(record.game().next().is_over());
    }
}

#[test]
fn a_forced_pass_may_be_written_taken_back_or_left_out() {
    let moves =
        "play b d3\nplay w c3\nplay b b3\nplay w b2\nplay b f5\nplay w a3\nplay b a1\nplay w c1";
    for pass in ["", "play b pass", "play b pass\nundo", "play b pass\nplay w e3\nundo\nundo"] {
        let found = replies(&format!("{moves}\n{pass}\nplay w c1\nplay w e3"));
        let refused: Vec<_> = (0..found.len()).filter(|&at| found[at] != "=").collect();
        assert_eq!(refused, [found.len() - 2], "only c1 is taken: {found:?}");
    }
}
