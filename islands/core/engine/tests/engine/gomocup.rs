//! The Gomocup front end, spoken to as a tournament manager would.

#[path = "../../examples/pbrain-parlour/protocol.rs"]
mod protocol;

/// The replies to some commands, which are parted by semicolons here and sent with Windows' line ends.
fn replies(commands: &str) -> Vec<String> {
    let (input, mut output) = (format!("INFO timeout_turn 10;{commands};"), Vec::new());
    protocol::serve(input.replace(';', "\r\n").as_bytes(), &mut output, 1).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

/// It has 0,0 to 2,0, 4,0 and 5,0, and the other side has four down from the top of the last column.
const BOARD: &str = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;14,0,2;14,1,2;14,2,2;14,3,2;7,14,2;DONE";

#[test]
fn it_introduces_itself_opens_near_the_middle_and_stops_at_end() {
    let replies = replies("ABOUT;start 20;;BEGIN;END;ABOUT");
    assert!(replies.len() == 3 && replies[0].starts_with("name=\"Parlour\", version=\""));
    let (x, y) = replies[2].split_once(',').unwrap();
    assert!(replies[1] == "OK" && [x, y].iter().all(|at| ["9", "10", "11"].contains(at)));
}

#[test]
fn it_plays_a_board_by_the_rule_that_it_was_told() {
    for (rule, cell) in [(0, "3,0"), (1, "14,4"), (4, "14,4")] {
        assert_eq!(replies(&format!("START 15;INFO rule {rule};{BOARD}")), ["OK", cell]);
        assert_eq!(replies(&format!("INFO rule {rule};START 15;{BOARD}")), ["OK", cell]);
    }
}

#[test]
fn a_board_may_list_its_stones_in_an_order_that_could_not_have_been_played() {
    let six = "0,0,1;1,0,1;2,0,1;3,0,1;4,0,1;5,0,1";
    let theirs = "14,0,2;14,1,2;14,2,2;14,3,2;7,14,2;9,14,2";
    assert_eq!(replies(&format!("START 15;INFO rule 1;BOARD;{six};{theirs};DONE")), ["OK", "14,4"]);
}

#[test]
fn it_follows_turns_takebacks_and_a_restart() {
    let three = "START 15;BOARD;0,0,2;1,0,2;2,0,2;3,0,2;0,9,1;5,14,1;14,7,1;DONE";
    let again = "TURN 4,0;TAKEBACK 4,0;TAKEBACK 3,0;TURN 4,0";
    let taken = "ERROR that cell cannot be played";
    assert_eq!(replies(&format!("{three};{again}")), ["OK", "4,0", taken, "OK", "OK", "3,0"]);
    let replies = replies(&format!("{three};RESTART;TURN 4,0"));
    assert!(replies[2] == "OK" && replies[3].split(',').all(|at| at.parse::<u8>().is_ok()));
}

#[test]
fn a_bad_command_is_refused_with_its_cause_and_the_next_is_obeyed() {
    for (command, reply) in [
        ("START 9", "ERROR sizes are 10 to 26, and 15 for Renju"),
        ("INFO rule 2;INFO time_left 9000;BOARD;1,1,2;DONE", "ERROR the rules are 0, 1 and 4"),
        ("TURN 7", "ERROR expected x,y"),
        ("TURN 15,0", "ERROR that cell cannot be played"),
        ("BOARD;1,1,1;2,2,1;DONE", "ERROR the sides' stones do not alternate"),
        ("BOARD;1,1,1;1,1,2;DONE", "ERROR that cell cannot be played"),
        ("TAKEBACK 7,7", "ERROR that cell has no stone"),
        ("RECTSTART 20,30", "UNKNOWN command"),
    ] {
        assert_eq!(replies(&format!("START 15;{command};{BOARD}")), ["OK", reply, "3,0"]);
    }
}

#[test]
fn it_plays_each_part_of_swap2() {
    let stones = |reply: &str| reply.split(' ').filter(|stone| stone.contains(',')).count();
    let opened = |given: &str| replies(&format!("START 15;SWAP2BOARD;{given}DONE")).remove(1);
    assert_eq!(stones(&opened("")), 3);
    // Black has an open three, or stands in two corners.
    assert_eq!(opened("6,7;0,0;7,7;14,14;8,7;"), "SWAP");
    assert_eq!(stones(&opened("0,0;7,7;14,14;")), 1);
    assert_eq!(opened("7,7;"), "ERROR Swap2 has 0, 3 or 5 stones");
}
