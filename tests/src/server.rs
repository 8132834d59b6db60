//! A static host on loopback, with the quirks of real ones. Each has a port, and so storage, of its own.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex};
use std::{fs, thread};

use percent_encoding::percent_decode_str;

use crate::{encode, probe, site};

/// A name that Chromium and Firefox are told is loopback. Its pages are not a secure context.
pub(crate) const PLAIN_HOST: &str = "parlour.test";

/// How a host behaves. A part in `blocked` or `held` applies to every path that contains it.
#[derive(Clone, Debug)]
pub struct Host {
    /// The folder that is served.
    pub root: PathBuf,
    /// Where the site is, unencoded, with a slash at each end: `/` or `/a b/ö/`.
    pub folder: String,
    /// Further sites on the same host, each as its `folder` and `root`.
    pub neighbours: Vec<(String, PathBuf)>,
    pub wasm_type: &'static str,
    pub cache_control: &'static str,
    pub gzip: bool,
    /// Redirects `play.html` to `play`, and `index.html` to `./`.
    pub pretty_urls: bool,
    /// Redirects any address to its lower case, and finds a file whatever its case.
    pub lower_case: bool,
    /// Is given the ending and the text of each page, stylesheet and script, and returns what is served.
    pub rewrite: Option<fn(&str, &str) -> String>,
    /// Is reached by a name, as a plain `http://` host is, and not as loopback.
    pub plain_http: bool,
    /// Serves `sw.js`. Off by default, as storing the whole site would slow every test.
    pub service_worker: bool,
    /// Adds the probe, which records errors, and `script` to the top of each page's head.
    pub probe: bool,
    pub script: String,
    /// Answered with 404.
    pub blocked: Vec<String>,
    /// Not answered until they are taken off this list.
    pub held: Vec<String>,
    /// Closes every connection unanswered.
    pub down: bool,
}

impl Default for Host {
    fn default() -> Self {
        Self {
            root: site().to_owned(),
            folder: "/".into(),
            neighbours: Vec::new(),
            wasm_type: "application/wasm",
            cache_control: "no-cache",
            gzip: false,
            pretty_urls: false,
            lower_case: false,
            rewrite: None,
            plain_http: false,
            service_worker: false,
            probe: true,
            script: String::new(),
            blocked: Vec::new(),
            held: Vec::new(),
            down: false,
        }
    }
}

/// A request that was answered.
#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    /// Decoded, with any query.
    pub path: String,
    pub status: u16,
}

pub struct Server {
    port: u16,
    shared: Arc<Shared>,
}

struct Shared {
    /// `None` once the server is dropped.
    host: Mutex<Option<Host>>,
    changed: Condvar,
    log: Mutex<Vec<Request>>,
}

impl Server {
    pub fn start(host: Host) -> Self {
        let (listener, port) = listen_on_new_port();
        let shared = Arc::new(Shared {
            host: Mutex::new(Some(host)),
            changed: Condvar::new(),
            log: Mutex::default(),
        });
        let server = Self { port, shared: shared.clone() };
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                if shared.host.lock().unwrap().is_none() {
                    break;
                }
                let shared = shared.clone();
                thread::spawn(move || shared.serve(stream));
            }
        });
        server
    }

    /// The address of the site's folder, ending in a slash.
    pub fn url(&self) -> String {
        let host = self.shared.host.lock().unwrap();
        let host = host.as_ref().expect("the server is running");
        let name = if host.plain_http { PLAIN_HOST } else { "127.0.0.1" };
        format!("http://{name}:{}{}", self.port, encode_path(&host.folder))
    }

    /// Changes the running host: swaps its folder, lets held paths go, takes it down.
    pub fn change(&self, change: impl FnOnce(&mut Host)) {
        change(self.shared.host.lock().unwrap().as_mut().expect("the server is running"));
        self.shared.changed.notify_all();
    }

    /// Every request so far, the probe's aside.
    pub fn requests(&self) -> Vec<Request> {
        self.shared.log.lock().unwrap().clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        *self.shared.host.lock().unwrap() = None;
        self.shared.changed.notify_all();
        // Wakes the listener, so that it sees that it is done.
        let _ = TcpStream::connect(("127.0.0.1", self.port));
    }
}

/// A port that an earlier test had would come with that test's storage.
fn listen_on_new_port() -> (TcpListener, u16) {
    static USED: Mutex<BTreeSet<u16>> = Mutex::new(BTreeSet::new());
    loop {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a free loopback port");
        let port = listener.local_addr().expect("a bound address").port();
        if USED.lock().unwrap().insert(port) {
            return (listener, port);
        }
    }
}

/// Percent-encodes a path, keeping its slashes, dots and hyphens.
pub(crate) fn encode_path(path: &str) -> String {
    encode(path).replace("%2F", "/").replace("%2E", ".").replace("%2D", "-")
}

impl Shared {
    fn serve(&self, mut stream: TcpStream) -> io::Result<()> {
        let head: Vec<String> = (BufReader::new(&stream).lines().map_while(Result::ok))
            .take_while(|line| !line.is_empty())
            .collect();
        let mut words = head.first().map_or("", String::as_str).split(' ');
        let (Some(method), Some(target)) = (words.next(), words.next()) else { return Ok(()) };
        let path = percent_decode_str(target).decode_utf8_lossy();

        let is_held =
            |host: &mut Option<Host>| host.as_ref().is_some_and(|host| lists(&host.held, &path));
        let host = self.changed.wait_while(self.host.lock().unwrap(), is_held).unwrap().clone();
        let Some(host) = host.filter(|host| !host.down) else { return Ok(()) };

        let reply = host.reply(path.split('?').next().unwrap_or_default());
        let is_ranged = head.iter().any(|line| line.eq_ignore_ascii_case("range: bytes=0-"));
        let Reply { status, header, body } = if is_ranged { reply.into_range() } else { reply };
        if !path.ends_with(probe::FILE) {
            let request = Request { method: method.into(), path: path.into_owned(), status };
            self.log.lock().unwrap().push(request);
        }
        let head = format!(
            "HTTP/1.1 {status} \r\n{header}\r\nContent-Length: {}\r\nCache-Control: {}\r\nConnection: close\r\n\r\n",
            body.len(),
            host.cache_control,
        );
        stream.write_all(&[head.into_bytes(), body].concat())
    }
}

fn lists(parts: &[String], path: &str) -> bool {
    parts.iter().any(|part| path.contains(part))
}

struct Reply {
    status: u16,
    header: String,
    body: Vec<u8>,
}

impl Reply {
    fn moved(path: &str) -> Self {
        Self { status: 308, header: format!("Location: {}", encode_path(path)), body: Vec::new() }
    }

    /// The answer to a player, which begins by asking for all of a file as a range.
    fn into_range(mut self) -> Self {
        if let (200, Some(last)) = (self.status, self.body.len().checked_sub(1)) {
            self.status = 206;
            self.header += &format!("\r\nContent-Range: bytes 0-{last}/{}", last + 1);
        }
        self
    }
}

/// The file that has this path in any letter case.
fn in_any_case(root: &Path, path: &str) -> Option<PathBuf> {
    path.split_terminator('/').try_fold(root.to_owned(), |folder, name| {
        let mut entries = fs::read_dir(folder).ok()?.flatten();
        Some(entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name))?.path())
    })
}

impl Host {
    fn reply(&self, path: &str) -> Reply {
        if path.ends_with(probe::FILE) {
            let script = [probe::SCRIPT, &self.script].concat();
            return self.send(200, Path::new(probe::FILE), script.into_bytes());
        }
        if self.pretty_urls
            && let Some(pretty) = path.strip_suffix("index.html").or(path.strip_suffix(".html"))
        {
            return Reply::moved(pretty);
        }
        if self.lower_case && path != path.to_lowercase() {
            return Reply::moved(&path.to_lowercase());
        }
        match self.file(path).and_then(|file| Some((fs::read(&file).ok()?, file))) {
            Some((body, file)) => self.send(200, &file, body),
            None => {
                let file = self.root.join("404.html");
                self.send(404, &file, fs::read(&file).unwrap_or_default())
            }
        }
    }

    fn file(&self, path: &str) -> Option<PathBuf> {
        let withheld = !self.service_worker && path.ends_with("/sw.js");
        if withheld || lists(&self.blocked, path) || path.contains("..") || path.contains("//") {
            return None;
        }
        let neighbours = self.neighbours.iter().map(|(folder, root)| (folder, root));
        let (root, within) = (neighbours.chain([(&self.folder, &self.root)]))
            .find_map(|(folder, root)| Some((root, path.strip_prefix(folder)?)))?;
        let file = if self.lower_case { in_any_case(root, within)? } else { root.join(within) };
        Some(if path.ends_with('/') {
            file.join("index.html")
        } else if self.pretty_urls && file.extension().is_none() {
            file.with_extension("html")
        } else {
            file
        })
    }

    fn send(&self, status: u16, file: &Path, mut body: Vec<u8>) -> Reply {
        let extension = file.extension().and_then(|extension| extension.to_str());
        if let (Some(rewrite), Some(ending @ ("html" | "css" | "js"))) = (self.rewrite, extension)
            && file != Path::new(probe::FILE)
        {
            body = rewrite(ending, &String::from_utf8_lossy(&body)).into_bytes();
        }
        if self.probe && extension == Some("html") {
            body = probe::inject(&body, &format!("/{}", probe::FILE));
        }
        let kind = match extension.unwrap_or_default() {
            "html" => "text/html",
            "css" => "text/css",
            "js" => "text/javascript",
            "wasm" => self.wasm_type,
            "svg" => "image/svg+xml",
            "gif" => "image/gif",
            "png" => "image/png",
            "webmanifest" => "application/manifest+json",
            _ => "application/octet-stream",
        };
        if self.gzip {
            return Reply {
                status,
                header: format!("Content-Type: {kind}\r\nContent-Encoding: gzip"),
                body: crate::gzip(&body),
            };
        }
        Reply { status, header: format!("Content-Type: {kind}"), body }
    }
}
