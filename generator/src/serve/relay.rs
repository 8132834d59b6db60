//! The three calls of ntfy's that a live game makes, so that a preview plays live with no set-up. Messages are held
//! in memory.

use crate::site::PREVIEW_RELAY;
use serde_json::json;
use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::Mutex;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;
use tiny_http::{Method, Request, Response};

/// As ntfy has them: the bytes in a message, and the time between signs of life.
const LONGEST: usize = 4096;
const KEEPALIVE: Duration = Duration::from_secs(45);
/// The oldest message then goes.
const MOST_HELD: usize = 10_000;

#[derive(Default)]
pub struct Relay(Mutex<Topics>);

/// Each stands with its topic.
#[derive(Default)]
struct Topics {
    /// As JSON.
    messages: VecDeque<(String, String)>,
    listeners: Vec<(String, Sender<String>)>,
}

impl Topics {
    fn held(&self, topic: &str) -> Vec<String> {
        self.messages.iter().filter(|held| held.0 == topic).map(|held| held.1.clone()).collect()
    }

    fn publish(&mut self, topic: &str, message: &str) {
        self.listeners
            .retain(|(own, listener)| own != topic || listener.send(message.to_owned()).is_ok());
        self.messages.push_back((topic.to_owned(), message.to_owned()));
        if self.messages.len() > MOST_HELD {
            self.messages.pop_front();
        }
    }
}

fn event(kind: &str, text: &str) -> String {
    json!({ "event": kind, "time": chrono::Utc::now().timestamp(), "message": text }).to_string()
}

impl Relay {
    pub fn answer(&self, mut request: Request) -> io::Result<()> {
        let path = request.url()[PREVIEW_RELAY.len()..].split('?').next().unwrap_or("").to_owned();
        let topics = || self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        match (request.method(), &path.split('/').collect::<Vec<_>>()[..]) {
            (Method::Post, &["", topic]) => {
                let mut text = String::new();
                request.as_reader().take(LONGEST as u64 + 1).read_to_string(&mut text)?;
                if text.len() > LONGEST {
                    return request.respond(Response::empty(413));
                }
                let message = event("message", &text);
                topics().publish(topic, &message);
                request.respond(Response::from_string(message))
            }
            (Method::Get, &["", topic, "json"]) => {
                let lines = topics().held(topic).join("\n");
                request.respond(Response::from_string(lines))
            }
            (Method::Get, &["", topic, "sse"]) => {
                let (listener, messages) = channel();
                let mut topics = topics();
                topics.held(topic).into_iter().for_each(|message| _ = listener.send(message));
                topics.listeners.push((topic.to_owned(), listener));
                drop(topics);
                let mut stream = request.into_writer();
                let head = "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nConnection: close\r\n\r\n";
                write!(stream, "{head}event: open\ndata: {}\n\n", event("open", ""))?;
                // This ends when a write finds that the page has gone.
                loop {
                    stream.flush()?;
                    match messages.recv_timeout(KEEPALIVE) {
                        Ok(message) => write!(stream, "data: {message}\n\n")?,
                        Err(RecvTimeoutError::Timeout) => {
                            write!(stream, "event: keepalive\ndata: {{}}\n\n")?
                        }
                        Err(RecvTimeoutError::Disconnected) => return Ok(()),
                    }
                }
            }
            _ => request.respond(Response::empty(404)),
        }
    }
}
