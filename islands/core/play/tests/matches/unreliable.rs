//! Random live games over a relay that drops, repeats, delays, reorders, forgets and forges.

use crate::page::{Page, winners};
use crate::relay::Table;
use play::{Offer, Play};
use rand::{SeedableRng, rngs::SmallRng};
use rules::{Cell, Event, Game, Pairs};

struct Run<P: Play> {
    table: Table<P>,
    rng: SmallRng,
    /// What is on its way to each page.
    post: [Vec<String>; 2],
    moves: Vec<String>,
}

fn try_any<P: Play>(page: &mut Page<P>, moves: &[String], rng: &mut SmallRng) {
    let start = rules::below(rng, moves.len() as u32) as usize;
    let mut events =
        moves[start..].iter().chain(moves).filter_map(|it| Event::read(it.as_bytes()[0], &it[1..]));
    events.any(|event| page.play(event));
}

impl<P: Play> Run<P> {
    fn below(&mut self, bound: usize) -> usize {
        rules::below(&mut self.rng, bound as u32) as usize
    }

    fn act(&mut self, who: usize) {
        let (choice, page) = (self.below(60), &mut self.table.pages[who]);
        match choice {
            0 => page.resign(),
            1..3 => page.offer(Offer::Draw),
            3..8 => page.offer(Offer::TakeBack),
            8..16 => page.accept(),
            16..18 => page.decline(),
            18 => page.undo(),
            19 => {
                _ = page
                    .give_name(&play::name::Name::new("Kim", &*self.table.devices[who]).unwrap())
            }
            20 => {
                *page = page.reloaded();
                self.table.reconnect(who);
            }
            _ if page.is_playing_back() => page.wait(),
            _ => try_any(page, &self.moves, &mut self.rng),
        }
    }

    fn send(&mut self, message: String) {
        self.post.iter_mut().for_each(|post| post.push(message.clone()));
        self.table.held.push(message);
    }

    /// By a stranger, or by someone with the secret who breaks the rules.
    fn forge(&mut self, who: usize) {
        let honest = self.table.pages[who].link();
        let mut letter = Pairs::parse(&honest).unwrap();
        let message = match self.below(4) {
            0 => seal::seal("anothersecretanothersecret", &honest),
            1 => seal::seal(&self.table.secret, &honest)
                .map(|it| it.replacen(['a', 'b', 'c'], "d", 2) + "A"),
            2 => Some(honest),
            _ => {
                letter.set("moves", &[letter.get("moves").unwrap_or(""), "z99"].concat());
                seal::seal(&self.table.secret, &letter.text())
            }
        };
        self.send(message.unwrap());
    }

    fn step(&mut self) {
        let who = self.below(2);
        match self.below(40) {
            0..14 => self.act(who),
            14..22 => _ = self.table.post(who).map(|message| self.send(message)),
            22 => self.forge(who),
            23 => self.table.held.clear(),
            fate if !self.post[who].is_empty() => {
                let place = self.below(self.post[who].len());
                let message = if fate < 27 {
                    self.post[who][place].clone()
                } else {
                    self.post[who].remove(place)
                };
                if fate < 36 {
                    self.table.hand(who, &message);
                }
            }
            _ => {}
        }
    }

    /// Mends the relay, and checks that the two have one game.
    fn agree(&mut self, seed: u64) {
        for who in 0..2 {
            // Pig's turn is sent once it has ended.
            let page = &mut self.table.pages[who];
            Event::read(b'h', "").map(|hold| page.play(hold));
            self.table.reconnect(who);
        }
        self.table.settle();
        let [ann, bo] = [0, 1].map(|who| {
            let page = &mut self.table.pages[who];
            while page.is_playing_back() {
                page.wait();
            }
            let session = page.session();
            let game = (
                page.moves(),
                session.stop,
                session.series,
                session.friendship.clone(),
                session.names.clone(),
            );
            assert_eq!(*self.table.devices[who].notices.borrow(), []);
            (game, winners(&self.table.devices[who], P::Game::SLUG))
        });
        assert_eq!(ann, bo, "seed {seed}");
    }
}

/// Gives how many games ended, and how many moves were taken back.
fn check<P: Play>(settings: &str, moves: Vec<String>) -> (u32, u32) {
    let (mut ended, mut taken_back) = (0, 0);
    for seed in 0..50 {
        let table = Table::<P>::new(seed, settings, |mut page| {
            let mut rng = SmallRng::seed_from_u64(seed);
            while page.can_play() {
                try_any(&mut page, &moves, &mut rng);
            }
            page
        });
        let mut run = Run {
            table,
            rng: SmallRng::seed_from_u64(seed),
            post: Default::default(),
            moves: moves.clone(),
        };
        for _ in 0..4 {
            (0..150).for_each(|_| run.step());
            run.agree(seed);
            let page = &run.table.pages[0];
            taken_back += page.session().friendship.takebacks;
            if page.is_over() && !page.session().friendship.pair.is_empty() {
                ended += 1;
                run.table.pages.iter_mut().for_each(|page| page.again());
            }
        }
    }
    (ended, taken_back)
}

fn cells(size: u8) -> Vec<String> {
    Cell::all(size).map(Cell::text).collect()
}

#[test]
fn both_sides_always_reach_the_same_game() {
    let picks = ["b", "w", "t"].map(String::from).into();
    for (ended, taken_back) in [
        check::<othello::OthelloPlay>("size=4&minutes=5", cells(4)),
        check::<gomoku::GomokuPlay>("size=10&run=4&opening=swap2", [cells(5), picks].concat()),
    ] {
        assert!(ended > 20 && taken_back > 20, "the runs try too little: {ended}, {taken_back}");
    }
    let (ended, _) =
        check::<pig::PigPlay>("goal=30", ["r1", "r4", "r6", "r5", "h"].map(String::from).into());
    assert!(ended > 20, "{ended}");
}
