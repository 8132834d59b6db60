//! Answering a page's [`Question`].

use crate::analysis::{Judge, Live};
use crate::{Effort, Player, blackjack, gomoku, mastermind, othello, pig, puzzle};
use rand::{SeedableRng, rngs::SmallRng};
use rules::blackjack::Blackjack;
use rules::gomoku::{Contest, Gomoku, Move};
use rules::mastermind::{Answer, Mastermind};
use rules::pig::{Advice, Pig};
use rules::{Ask, BoardAnswer, Game, Pairs, Question, Record, Settings, othello::Othello};
use serde::Serialize;
use std::cell::{LazyCell, RefCell};

thread_local! {
    // A worker serves one page, so it only ever makes one of these.
    static OTHELLO: RefCell<othello::Engine> = RefCell::default();
    static GOMOKU: RefCell<gomoku::Engine> = RefCell::default();
    static OTHELLO_PROVER: RefCell<puzzle::othello::Prover> = RefCell::default();
    static PIG: LazyCell<pig::Odds> = LazyCell::new(|| pig::Odds::solve([pig::Policy::Best; 2]));
    // An analysis board makes two, so that live values leave no trace in a review.
    static OTHELLO_LIVE: RefCell<Live<othello::Analyst>> = RefCell::default();
    static OTHELLO_JUDGE: RefCell<Judge<othello::Analyst>> = RefCell::default();
    static GOMOKU_LIVE: RefCell<Live<gomoku::Analyst>> = RefCell::default();
    static GOMOKU_JUDGE: RefCell<Judge<gomoku::Analyst>> = RefCell::default();
}

/// A game that the engine knows.
pub trait Known: Game {
    fn answer(ask: Ask, link: &Pairs, rng: &mut SmallRng) -> Option<Self::Answer>;
}

/// `None` for a question that cannot be read, or that has no answer in its position.
pub fn answer<G: Known>(question: &Question) -> Option<G::Answer> {
    let link = Pairs::parse(&question.link).ok()?;
    G::answer(question.ask, &link, &mut SmallRng::seed_from_u64(question.seed))
}

/// [`answer`] for any game, or a step of analysis, from and to the bytes that cross to a worker.
/// No reply means that the question made no sense.
pub fn reply(message: &[u8]) -> Option<Vec<u8>> {
    [reply_othello, reply_gomoku, reply_coach].into_iter().find_map(|reply| reply(message))
}

/// The part of [`reply`] that Othello's worker has.
pub fn reply_othello(message: &[u8]) -> Option<Vec<u8>> {
    let question = decoded(message).filter(|question| question.game == Othello::SLUG)?;
    let link = &question.link;
    match question.ask {
        Ask::Values => encoded(OTHELLO_LIVE.with_borrow_mut(|it| it.step(link))),
        Ask::Judge => encoded(OTHELLO_JUDGE.with_borrow_mut(|it| it.step(link))),
        Ask::Opening => {
            let settings = Settings::read(&Pairs::parse(link).ok()?).ok()?;
            encoded(othello::level_opening(settings, &mut SmallRng::seed_from_u64(question.seed)))
        }
        Ask::Verdict => encoded(OTHELLO_PROVER.with_borrow_mut(|it| it.verdict(link))),
        Ask::WinningMove => encoded(OTHELLO_PROVER.with_borrow_mut(|it| it.winning_move(link))),
        _ => encoded(answer::<Othello>(&question)),
    }
}

/// The part that Gomoku's has.
pub fn reply_gomoku(message: &[u8]) -> Option<Vec<u8>> {
    let question = decoded(message).filter(|question| question.game == Gomoku::SLUG)?;
    match question.ask {
        Ask::Values => encoded(GOMOKU_LIVE.with_borrow_mut(|it| it.step(&question.link))),
        Ask::Judge => encoded(GOMOKU_JUDGE.with_borrow_mut(|it| it.step(&question.link))),
        Ask::Verdict => encoded(puzzle::gomoku::verdict(&question.link)),
        Ask::WinningMove => encoded(puzzle::gomoku::winning_move(&question.link)),
        _ => encoded(answer::<Gomoku>(&question)),
    }
}

/// The part that the other games' coaches share.
pub fn reply_coach(message: &[u8]) -> Option<Vec<u8>> {
    let question = &decoded(message)?;
    match question.game.as_str() {
        Blackjack::SLUG => encoded(answer::<Blackjack>(question)),
        Mastermind::SLUG => encoded(answer::<Mastermind>(question)),
        Pig::SLUG => encoded(answer::<Pig>(question)),
        _ => None,
    }
}

fn decoded(message: &[u8]) -> Option<Question> {
    postcard::from_bytes(message).ok()
}

fn encoded(answer: Option<impl Serialize>) -> Option<Vec<u8>> {
    postcard::to_allocvec(&answer?).ok()
}

fn position<G: Game>(link: &Pairs) -> Option<G> {
    Some(Record::<G>::read(link).ok()?.game().clone())
}

impl Known for Othello {
    fn answer(ask: Ask, link: &Pairs, rng: &mut SmallRng) -> Option<BoardAnswer> {
        if ask == Ask::Solve {
            let solved = othello::solve_position(link.get("position")?)?;
            return Some(BoardAnswer::Solved { score: solved.score, nodes: solved.nodes });
        }
        OTHELLO.with_borrow_mut(|engine| on_board(engine, ask, link, rng))
    }
}

impl Known for Gomoku {
    fn answer(ask: Ask, link: &Pairs, rng: &mut SmallRng) -> Option<BoardAnswer> {
        let record = Record::<Contest>::read(link).ok()?;
        let mut link = link.clone();
        link.set("moves", &record.on_board().moves());
        GOMOKU.with_borrow_mut(|engine| {
            match effort::<gomoku::Engine>(ask).and_then(|it| engine.open(record.game(), it, rng)) {
                Some(Move::Stone(cell)) => Some(BoardAnswer::Move(cell)),
                Some(Move::Pick(pick)) => Some(BoardAnswer::Pick(pick)),
                None => on_board(engine, ask, &link, rng),
            }
        })
    }
}

impl Known for Pig {
    fn answer(ask: Ask, link: &Pairs, _: &mut SmallRng) -> Option<Advice> {
        let game = position(link).filter(|_| ask == Ask::Advice)?;
        let pig::Chances { roll, hold } = PIG.with(|odds| odds.advise(&game))?;
        Some(Advice { hold: hold > roll, chance: hold.max(roll) })
    }
}

impl Known for Blackjack {
    fn answer(ask: Ask, link: &Pairs, _: &mut SmallRng) -> Option<Self::Answer> {
        blackjack::advise(&position(link).filter(|_| ask == Ask::Advice)?)
    }
}

impl Known for Mastermind {
    fn answer(ask: Ask, link: &Pairs, rng: &mut SmallRng) -> Option<Answer> {
        match ask {
            Ask::Hint => mastermind::hint(&position(link)?, rng).map(Answer::Hint),
            Ask::Review => Some(Answer::Review(mastermind::review(&position(link)?))),
            _ => None,
        }
    }
}

fn on_board<P: Player>(
    player: &mut P,
    ask: Ask,
    link: &Pairs,
    rng: &mut SmallRng,
) -> Option<BoardAnswer> {
    let record = Record::<P::Game>::read(link).ok()?;
    Some(BoardAnswer::Move(player.choose(record.game(), effort::<P>(ask)?, rng)?.cell))
}

/// How hard to think, where a move is asked for.
fn effort<P: Player>(ask: Ask) -> Option<Effort> {
    match ask {
        Ask::Move { level } => P::LEVELS.get(usize::from(level.checked_sub(1)?)).copied(),
        Ask::Hint => Some(P::timed(600)),
        _ => None,
    }
}
