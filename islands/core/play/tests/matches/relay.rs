//! Two friends and a relay in memory, which may be as unreliable as a test likes.

use crate::page::Page;
use play::memory::Memory;
use play::{Connection, Play};
use std::rc::Rc;

pub struct Table<P: Play> {
    pub devices: Vec<Rc<Memory>>,
    pub pages: Vec<Page<P>>,
    pub invitation: String,
    pub secret: String,
    /// What the relay holds, sealed.
    pub held: Vec<String>,
}

pub fn device(seed: u64) -> Rc<Memory> {
    let device = Memory::new(seed);
    device.relay.set(true);
    device
}

impl<P: Play> Table<P> {
    /// The first page has made these moves and sent the invitation, which the second has opened.
    pub fn new(seed: u64, settings: &str, opening: impl Fn(Page<P>) -> Page<P>) -> Self {
        let devices = vec![device(3 * seed)];
        let mut inviter =
            opening(Page::open(&devices[0], &format!("{settings}&first=Ann&friend=2")));
        assert_eq!(inviter.letter(), None, "the relay is left alone until somebody is invited");
        let (invitation, secret) = (inviter.link(), inviter.secret().unwrap().to_owned());
        inviter.mark_sent();
        let mut table =
            Self { devices, pages: vec![inviter], invitation, secret, held: Vec::new() };
        table.invite(3 * seed + 1);
        table
    }

    /// One more person opens the invitation.
    pub fn invite(&mut self, seed: u64) {
        self.devices.push(device(seed));
        self.pages.push(Page::open(self.devices.last().unwrap(), &self.invitation));
    }

    /// A page's letter, sealed, if it has one.
    pub fn post(&self, who: usize) -> Option<String> {
        seal::seal(&self.secret, &self.pages[who].letter()?)
    }

    pub fn hand(&mut self, who: usize, message: &str) {
        if let Some(letter) = seal::open(&self.secret, message) {
            self.pages[who].receive(&letter, 0);
        }
    }

    /// Has a page open its line anew, and hear all that is held.
    pub fn reconnect(&mut self, who: usize) {
        self.pages[who].start_listening();
        self.pages[who].set_connection(Connection::Connected(self.devices[who].clock.get()));
        self.held.clone().iter().for_each(|message| self.hand(who, message));
    }

    /// Carries letters faithfully until there are none, and says how many there were.
    #[track_caller]
    pub fn settle(&mut self) -> usize {
        let mut carried = 0;
        while let Some(message) = (0..self.pages.len()).find_map(|who| self.post(who)) {
            (0..self.pages.len()).for_each(|who| self.hand(who, &message));
            self.held.push(message);
            carried += 1;
            assert!(
                carried < 10,
                "they never stop writing: {:#?}",
                self.pages.iter().map(|it| it.letter()).collect::<Vec<_>>()
            );
        }
        carried
    }

    #[track_caller]
    pub fn make(&mut self, who: usize, moves: &str) -> usize {
        let page = self.pages.remove(who).make(moves);
        self.pages.insert(who, page);
        self.settle()
    }

    /// Lets time pass for everyone.
    pub fn wait(&self, ms: u64) {
        self.devices.iter().for_each(|device| device.clock.set(device.clock.get() + ms));
    }
}
