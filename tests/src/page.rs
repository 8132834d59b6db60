//! One test's browser tab: where it goes, how large it is, and the checks that end every test.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use base64::Engine as _;
use serde_json::{Value, json};

use crate::product::target_dir;
use crate::server::encode_path;
use crate::session::Session;
use crate::wait::retry;
use crate::{Engine, Host, Server, probe, site};

/// Ends a test that plays until a game is over, should the game never end.
const LIFETIME: Duration = Duration::from_secs(600);

/// A fresh tab of 1024×768 with empty storage.
///
/// Dropping it fails the test if a page threw, logged an error, broke its security policy or showed
/// a missing string.
pub struct Page {
    /// `None` only while the page is being dropped.
    session: Option<Session>,
    server: Option<Server>,
    base: String,
    opened: Instant,
}

impl Page {
    /// The site on an ordinary host.
    pub fn served() -> Self {
        Self::on(Host::default())
    }

    /// The site on an ordinary host, with a script that runs before each page's own.
    pub fn with_script(script: &str) -> Self {
        Self::on(Host { script: script.into(), ..Host::default() })
    }

    pub fn on(host: Host) -> Self {
        let server = Server::start(host);
        Self::new(server.url(), Some(server))
    }

    /// The site by `file://`.
    pub fn from_disk() -> Self {
        Self::from_folder(site(), "")
    }

    /// A copy of any built site by `file://`, with a script that runs before each page's own.
    pub fn from_folder(site: &Path, script: &str) -> Self {
        let copy = probe::watched_copy(site, &[probe::SCRIPT, script].concat()).expect("a copy");
        let page = Self::new(format!("file://{}/", encode_path(&copy.to_string_lossy())), None);
        // In Chromium, all files share one storage.
        page.visit("404.html");
        page.run("localStorage.clear(); sessionStorage.clear()");
        page
    }

    /// A site that something else serves, at an address that ends in a slash.
    pub fn at(base: &str) -> Self {
        Self::new(base.into(), None)
    }

    fn new(base: String, server: Option<Server>) -> Self {
        let page = Self { session: Some(Session::borrow()), server, base, opened: Instant::now() };
        // The browser's first tab stays blank, and keeps the session alive between tests.
        page.new_tab();
        page
    }

    pub fn server(&self) -> &Server {
        self.server.as_ref().expect("this page has a server")
    }

    pub(crate) fn session(&self) -> &Session {
        self.session.as_ref().expect("the page has its session")
    }

    /// Sends any WebDriver command that is a POST, by its path within the session.
    #[track_caller]
    pub fn command(&self, path: &str, body: Value) -> Value {
        assert!(self.opened.elapsed() < LIFETIME, "the test has run for over {LIFETIME:?}");
        match self.session().post(path, body) {
            Ok(value) => value,
            Err(why) => panic!("{path}: {why}"),
        }
    }

    /// Sends a DevTools command, for this tab alone. Only for tests named `chromium_*`.
    #[track_caller]
    pub fn cdp(&self, method: &str, params: Value) -> Value {
        let engine = Engine::current();
        assert_eq!(engine, Engine::Chromium, "mark this test as ignored under `not(chromium)`");
        self.command("goog/cdp/execute", json!({ "cmd": method, "params": params }))
    }

    /// Emulates media features, such as `("forced-colors", "active")`. Chromium only.
    pub fn emulate_media(&self, features: &[(&str, &str)]) {
        let features: Vec<_> =
            features.iter().map(|(name, value)| json!({ "name": name, "value": value })).collect();
        self.cdp("Emulation.setEmulatedMedia", json!({ "features": features }));
    }

    /// The full address of a path in the site. A full address is left as it is.
    pub fn address(&self, path: &str) -> String {
        let is_full = ["http://", "file://", "about:"].iter().any(|start| path.starts_with(start));
        if is_full { path.to_owned() } else { format!("{}{path}", self.base) }
    }

    /// Goes to an address, as if it were typed, and does not wait for an island.
    #[track_caller]
    pub fn visit(&self, path: &str) {
        self.command("url", json!({ "url": self.address(path) }));
    }

    /// Loads a page anew, even if only its fragment differs, and waits for its island if it has one.
    #[track_caller]
    pub fn open(&self, path: &str) {
        let file = |address: &str| address.split('#').next().map(str::to_owned);
        if path.contains('#') && file(&self.url()) == file(&self.address(path)) {
            self.visit("404.html");
        }
        self.visit(path);
        self.ready();
    }

    /// Waits until the page has loaded and its island, if it has one, is live.
    #[track_caller]
    pub fn ready(&self) {
        self.wait_for(
            "document.readyState == 'complete' && (!$('div#island') || $('html[data-ready]'))",
        );
    }

    /// Waits until a link or button has led to `path`, and that page is ready.
    #[track_caller]
    pub fn arrive(&self, path: &str) {
        retry(|| {
            let url = self.url();
            let there = url.split('#').next() == Some(&self.address(path));
            there.then_some(()).ok_or(format!("the address is {url}, not {path}"))
        });
        self.ready();
    }

    #[track_caller]
    pub fn reload(&self) {
        self.command("refresh", json!({}));
        self.ready();
    }

    #[track_caller]
    pub fn back(&self) {
        self.command("back", json!({}));
        self.ready();
    }

    pub fn url(&self) -> String {
        text(retry(|| self.session().get("url")))
    }

    /// Sets the viewport's exact size. Only Chromium goes below about 500 pixels.
    #[track_caller]
    pub fn resize(&self, width: u32, height: u32) {
        if Engine::current() == Engine::Chromium {
            let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
            self.cdp("Emulation.setDeviceMetricsOverride", metrics);
            return self.wait_for(&format!("innerWidth == {width} && innerHeight == {height}"));
        }
        retry(|| {
            let lack = self.eval(&format!("[{width} - innerWidth, {height} - innerHeight]"));
            if lack == json!([0, 0]) {
                return Ok(());
            }
            let window = self.session().get("window/rect")?;
            let grown =
                |side: &str, index: usize| Some(window[side].as_i64()? + lack[index].as_i64()?);
            let size = json!({ "width": grown("width", 0), "height": grown("height", 1) });
            self.session().post("window/rect", size)?;
            Err(format!("the viewport is {lack} short of {width}×{height}"))
        });
    }

    /// The handle of the tab that is being driven.
    pub fn tab(&self) -> String {
        text(retry(|| self.session().get("window")))
    }

    /// Opens a blank tab with the same storage, turns to it and returns its handle.
    pub fn new_tab(&self) -> String {
        // WebKit's driver cannot send input to a second tab of one window.
        let kind = if Engine::current() == Engine::WebKit { "window" } else { "tab" };
        let tab = text(self.command("window/new", json!({ "type": kind }))["handle"].take());
        self.switch_to(&tab);
        self.resize(1024, 768);
        tab
    }

    pub fn switch_to(&self, tab: &str) {
        self.command("window", json!({ "handle": tab }));
    }

    /// Returns and forgets this tab's errors, for a test that expects some.
    pub fn take_problems(&self) -> Vec<String> {
        let script =
            "window.noteMissingStrings?.(); const all = window.name; window.name = ''; return all";
        text(self.run(script)).lines().map(String::from).collect()
    }

    /// Saves a picture of the viewport, if the browser can still take one.
    pub fn screenshot(&self, file: &Path) -> Option<()> {
        let encoded = text(self.session().get("screenshot").ok()?);
        let png = base64::engine::general_purpose::STANDARD.decode(encoded).ok()?;
        fs::create_dir_all(file.parent()?).and_then(|()| fs::write(file, png)).ok()
    }

    /// Closes the test's tabs, and returns their problems.
    fn close(&self) -> Result<Vec<String>, String> {
        let session = self.session();
        session.delete("actions")?;
        let mut problems = Vec::new();
        let tabs = session.get("window/handles")?;
        for tab in tabs.as_array().into_iter().flatten().filter(|tab| **tab != session.home) {
            session.post("window", json!({ "handle": tab }))?;
            let noted = self.try_run("window.noteMissingStrings?.(); return name", &[])?;
            problems.extend(text(noted).lines().map(String::from));
            session.delete("window")?;
        }
        session.post("window", json!({ "handle": session.home }))?;
        Ok(problems)
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        if thread::panicking() {
            let file = failure_picture();
            if self.screenshot(&file).is_some() {
                eprintln!("The page is pictured in {}", file.display());
            }
        }
        let problems = self.close();
        if let (Ok(_), Some(session)) = (&problems, self.session.take()) {
            session.give_back();
        }
        if thread::panicking() {
            eprintln!("The page's problems: {problems:?}");
        } else {
            assert_eq!(problems, Ok(Vec::new()), "the page had problems");
        }
    }
}

fn failure_picture() -> PathBuf {
    let test = thread::current().name().unwrap_or("test").replace("::", "-");
    target_dir().join("browser-failures").join(test + ".png")
}

pub(crate) fn text(value: Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
