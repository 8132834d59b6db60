//! How a stored game stands, by the real rules.

use super::picture;
use kit::words::find;
use kit::{count, say};
use play::name::isolated;
use play::store::Saved;
use play::{MORE_SEATS, SEATS};
use rules::blackjack::Blackjack;
use rules::dice_a_roo::DiceARoo;
use rules::gomoku::{Contest, RUN, Rule};
use rules::mastermind::Mastermind;
use rules::othello::Othello;
use rules::pig::Pig;
use rules::{Game, Next, Record, Side};
use study::{Board, BoardGame, Study};
use sycamore::prelude::*;

/// Who else is at a game's table, where no option says otherwise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    /// Two people with names.
    Seats,
    /// People who go by numbers unless they have names.
    People,
    Computer,
    Dealer,
    Nobody,
}

pub struct Glance {
    pub picture: Box<dyn Fn() -> View>,
    pub next: Next,
    pub company: Company,
    /// Its seats cannot be named after their pieces.
    pub picks_colours: bool,
    pub has_stones: bool,
    /// The names of [`Company::People`], and of the one whose turn it is or who has won.
    pub players: Vec<String>,
    pub player: String,
    pub score: String,
    /// Its settings, and its opening if that has a name.
    pub rules: Vec<String>,
}

impl Default for Glance {
    /// For a game that has no picture here, or whose moves are impossible.
    fn default() -> Self {
        Self {
            picture: Box::new(View::new),
            next: Next::Turn(Side::One),
            company: Company::Nobody,
            picks_colours: false,
            has_stones: false,
            players: Vec::new(),
            player: String::new(),
            score: String::new(),
            rules: Vec::new(),
        }
    }
}

fn dashed(scores: &[u32]) -> String {
    scores.iter().map(u32::to_string).collect::<Vec<_>>().join("–")
}

impl Glance {
    pub fn of_game(game: &str, saved: &Saved) -> Option<Self> {
        fn of<G: Game>(
            saved: &Saved,
            company: Company,
            draw: fn(&G) -> View,
            words: fn(&G) -> (String, Option<String>),
        ) -> Option<Glance> {
            let game = Record::<G>::read(&saved.link()).ok()?.game().clone();
            let (next, (score, rules)) = (game.next(), words(&game));
            let (picture, rules) = (Box::new(move || draw(&game)), Vec::from_iter(rules));
            Some(Glance { picture, next, company, score, rules, ..Glance::default() })
        }
        match game {
            Othello::SLUG => Some(Self::of_study(
                &Study::from_link(BoardGame::Othello, &saved.link().text()).ok()?,
            )),
            Contest::SLUG => {
                let (link, record) = (saved.link(), Record::<Contest>::read(&saved.link()).ok()?);
                let mut glance =
                    Self::of_study(&Study::from_link(BoardGame::Gomoku, &link.text()).ok()?);
                (glance.next, glance.picks_colours) =
                    (record.game().next(), record.game().picks_colours());
                glance.rules.extend(find("gomoku/terms-swap2").filter(|_| glance.picks_colours));
                Some(glance)
            }
            Mastermind::SLUG => of(saved, Company::Nobody, picture::rows, |game: &Mastermind| {
                let [pegs, colours] =
                    [game.settings().pegs(), game.settings().colours()].map(|it| it.to_string());
                let rules = say("pegs-and-colours", &[("pegs", &pegs), ("colours", &colours)]);
                (count("score-guesses", game.rows().len() as u32, &[]), Some(rules))
            }),
            Blackjack::SLUG => of(saved, Company::Dealer, picture::hands, |game: &Blackjack| {
                (
                    count("score-cash", game.cash(), &[]),
                    find(&["blackjack/rules-", game.rules().name()].concat()),
                )
            }),
            Pig::SLUG => {
                let glance = of(saved, Company::Computer, picture::scores, |game: &Pig| {
                    (dashed(game.scores()), Some(count("to-goal", game.goal(), &[])))
                })?;
                let is_people = saved.settings.get("opponent") == Some("person");
                if is_people { glance.among_people(saved) } else { Some(glance) }
            }
            DiceARoo::SLUG => of(saved, Company::Nobody, picture::pot, |game: &DiceARoo| {
                (count("score-points", game.pot(), &[]), None)
            }),
            _ => None,
        }
    }

    fn among_people(self, saved: &Saved) -> Option<Self> {
        let (link, keys) = (saved.link(), SEATS.iter().chain(&MORE_SEATS));
        let game = Record::<Pig>::read(&link).ok()?.game().clone();
        let name = |(number, key): (usize, &&str)| {
            link.get(key).map_or_else(|| say("seat", &[("number", &number.to_string())]), isolated)
        };
        let players: Vec<String> = (1..=game.scores().len()).zip(keys).map(name).collect();
        Some(Self {
            company: Company::People,
            player: players[game.player()].clone(),
            players,
            ..self
        })
    }

    /// `game` stands at its last move.
    pub fn of_study(game: &Study) -> Self {
        let (board, rule) = (game.board().clone(), game.start().rule());
        let mut rules = vec![format!("{0}×{0}", board.size())];
        let score = match &board {
            Board::Othello(othello) => dashed(&Side::BOTH.map(|side| othello.count(side))),
            Board::Gomoku(gomoku) => {
                rules.extend(
                    (gomoku.run() != RUN.default)
                        .then(|| count("in-a-row", gomoku.run().into(), &[])),
                );
                rules.extend(find(&["gomoku/terms-", gomoku.rule().name()].concat()));
                count("score-moves", game.node(game.end()).number as u32, &[])
            }
        };
        rules.extend(
            game.opening(game.end()).map(|name| name.trim_end_matches(" Opening").to_owned()),
        );
        let (next, has_stones) = (board.next(), rule == Some(Rule::Renju));
        let picture = Box::new(move || picture::board(&board));
        Self { picture, next, company: Company::Seats, has_stones, score, rules, ..Self::default() }
    }
}
