//! `parlour serve`: a preview on loopback that follows the content.
//!
//! It answers only for the files that the built site lists, so no address can reach any other.

mod relay;

use crate::digest::digest;
use crate::folders::Folders;
use crate::pipeline::Mode;
use crate::problem::{Problem, Problems};
use crate::read::{self, Occasion};
use crate::report::say;
use crate::site::{File, PREVIEW_RELAY, Site};
use crate::{paths, pipeline};
use relay::Relay;
use std::io::{Cursor, Read};
use std::path::PathBuf;
use std::sync::{Arc, RwLock};
use std::time::{Duration, SystemTime};
use tiny_http::{Header, Method, Request, Response, Server};

const RELOAD: &str = include_str!("../../scripts/reload.js");
const RELOAD_PATH: &str = ".parlour/reload.js";
const STATE_PATH: &str = ".parlour/state";
const POLL: Duration = Duration::from_millis(150);

/// The last good site, and what is wrong with the content now.
#[derive(Clone, Default)]
struct Preview {
    site: Arc<Site>,
    version: String,
    errors: String,
}

pub fn serve(folders: &Folders, port: Option<u16>, mode: Mode) -> Result<(), Problems> {
    pipeline::refuse_harm(folders, mode)?;
    let listen = |port| Server::http(("127.0.0.1", port));
    let server = port.map_or_else(|| listen(8000).or_else(|_| listen(0)), listen);
    let server =
        server.map_err(|error| Problem::new(&format!("port {}", port.unwrap_or(0)), error))?;
    let preview = Arc::new(RwLock::new(Preview::default()));
    let mut seen = stamps(folders);
    rebuild(folders, mode, &preview);
    say(&format!(
        "Serving http://{}/ and watching for changes. Ctrl+C stops.",
        server.server_addr()
    ));
    let (shared, relay) = (Arc::clone(&preview), Arc::new(Relay::default()));
    std::thread::spawn(move || {
        for request in server.incoming_requests() {
            let Ok(preview) = shared.read().map(|preview| preview.clone()) else { break };
            // A film that is read slowly holds up nothing else, and a browser that has gone away needs no answer.
            let relay = Arc::clone(&relay);
            std::thread::spawn(move || {
                if is_local(&request) && request.url().starts_with(PREVIEW_RELAY) {
                    return drop(relay.answer(request));
                }
                let response = answer(&request, &preview);
                let _ = respond_and_hang_up(request, response);
            });
        }
    });
    loop {
        std::thread::sleep(POLL);
        let now = stamps(folders);
        if now != seen {
            seen = now;
            rebuild(folders, mode, &preview);
        }
    }
}

/// When a file was changed, and its length.
type Stamp = Option<(SystemTime, u64)>;

/// All that a build depends on. Polling needs no help from the system, and sees network disks and editors
/// that save by renaming.
fn stamps(folders: &Folders) -> (Option<Occasion>, Vec<(Stamp, PathBuf)>) {
    let stamp = |path: PathBuf| {
        let file = path.metadata().ok().filter(std::fs::Metadata::is_file);
        (file.and_then(|file| Some((file.modified().ok()?, file.len()))), path)
    };
    (Occasion::now(false).ok(), read::watched(folders).into_iter().map(stamp).collect())
}

fn rebuild(folders: &Folders, mode: Mode, preview: &RwLock<Preview>) {
    let built = pipeline::build(folders, mode);
    let Ok(mut preview) = preview.write() else {
        return;
    };
    match built {
        Ok(site) => {
            let version = digest(format!("{:?}", SystemTime::now()).as_bytes());
            *preview = Preview { site: Arc::new(site), version, errors: String::new() };
        }
        Err(problems) => {
            eprintln!("{problems}");
            preview.errors = problems.to_string();
        }
    }
}

type Answer<'a> = Response<Box<dyn Read + 'a>>;

/// tiny_http can leave a new connection unserved until another ends, which would stall a page for as long as the browser
/// keeps those open. It sends no `Connection: close`, but a browser closes after an answer in HTTP/1.0.
fn respond_and_hang_up(request: Request, response: Answer) -> std::io::Result<()> {
    let is_head = *request.method() == Method::Head;
    let mut writer = request.into_writer();
    response.raw_print(&mut writer, tiny_http::HTTPVersion(1, 0), &[], is_head, None)?;
    writer.flush()
}

fn stream<'a>(status: u16, kind: &str, length: u64, body: Box<dyn Read + 'a>) -> Answer<'a> {
    let headers = [
        ("Content-Type", kind),
        ("Cache-Control", "no-cache"),
        ("X-Content-Type-Options", "nosniff"),
    ];
    let headers =
        headers.into_iter().filter_map(|(name, value)| Header::from_bytes(name, value).ok());
    let response =
        Response::new(status.into(), headers.collect(), body, Some(length as usize), None);
    response.with_chunked_threshold(usize::MAX)
}

fn reply<'a>(status: u16, kind: &str, body: &[u8]) -> Answer<'a> {
    stream(status, kind, body.len() as u64, Box::new(Cursor::new(body.to_vec())))
}

fn answer<'a>(request: &Request, preview: &'a Preview) -> Answer<'a> {
    let page = |status, html: &[u8]| {
        let script = format!(
            r#"{}<script src="/{RELOAD_PATH}" data-version="{}" defer></script></head>"#,
            preview.site.preview_head, preview.version
        );
        reply(
            status,
            "text/html; charset=utf-8",
            String::from_utf8_lossy(html).replacen("</head>", &script, 1).as_bytes(),
        )
    };
    if !is_local(request) {
        return reply(403, "text/plain", b"The preview answers only to localhost.");
    }
    if !matches!(request.method(), Method::Get | Method::Head) {
        return reply(405, "text/plain", b"The preview is read-only.");
    }
    let address = request.url().split('?').next().unwrap_or("");
    let mut path = paths::decode(address.strip_prefix('/').unwrap_or(address));
    if path.is_empty() || path.ends_with('/') {
        path += "index.html";
    }
    let files = &preview.site.files;
    match (path.as_str(), files.get(&path)) {
        (RELOAD_PATH, _) => reply(200, "text/javascript", RELOAD.as_bytes()),
        (STATE_PATH, _) => reply(
            200,
            "text/plain; charset=utf-8",
            format!("{}\n{}", preview.version, preview.errors).as_bytes(),
        ),
        (_, Some(file)) if file.revision.is_some() => {
            page(200, file.body.held().unwrap_or_default())
        }
        (_, Some(File { body, .. })) => match body.open() {
            Ok(source) => {
                let kind = mime_guess::from_path(&path).first_or_octet_stream();
                stream(200, kind.as_ref(), body.length(), source)
            }
            Err(error) => reply(404, "text/plain; charset=utf-8", error.to_string().as_bytes()),
        },
        _ if files.contains_key(&format!("{path}/index.html")) => {
            let location = Header::from_bytes("Location", format!("/{}/", paths::encode(&path)));
            location.into_iter().fold(reply(302, "text/plain", b""), Response::with_header)
        }
        _ => page(
            404,
            files
                .get("404.html")
                .and_then(|file| file.body.held())
                .unwrap_or(b"<!DOCTYPE html><head><title>Parlour</title></head>"),
        ),
    }
}

/// Another site can point its own name at this computer, or post to it. Its requests then carry that name.
fn is_local(request: &Request) -> bool {
    let names =
        request.headers().iter().filter(|it| it.field.equiv("Host") || it.field.equiv("Origin"));
    names.map(|header| header.value.as_str().trim_start_matches("http://")).all(|host| {
        let name = host.split(':').next().unwrap_or("");
        matches!(name, "127.0.0.1" | "localhost") || name.ends_with(".localhost")
    })
}
