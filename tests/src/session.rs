//! A running browser and the WebDriver protocol. Starting one is slow, so tests take turns with them.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::{env, fs};

use serde_json::{Value, json};

use crate::install::tools;
use crate::process::{CleanUp, Daemon};
use crate::wait::{PATIENCE, retry};

static IDLE: Mutex<Vec<Session>> = Mutex::new(Vec::new());

pub(crate) struct Session {
    agent: ureq::Agent,
    url: String,
    /// The handle of the first tab.
    pub(crate) home: Value,
    _driver: Daemon,
    _display: Option<Daemon>,
    _profile: CleanUp,
}

impl Session {
    pub(crate) fn borrow() -> Self {
        let idle = IDLE.lock().unwrap().pop();
        idle.unwrap_or_else(Self::start)
    }

    pub(crate) fn give_back(self) {
        IDLE.lock().unwrap().push(self);
    }

    fn start() -> Self {
        let tools = tools();
        let port = free_port();
        // Not under the target directory: browsers put sockets here, whose paths must be short.
        let profile = env::temp_dir().join(format!("parlour-{}-{port}", std::process::id()));
        fs::create_dir_all(&profile).expect("a folder for the browser's profile");

        let mut driver = Command::new(&tools.driver);
        driver.arg(format!("--port={port}")).stdout(Stdio::null());
        for folder in ["TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
            driver.env(folder, &profile);
        }
        if tools.engine == crate::Engine::Firefox {
            driver.arg("--websocket-port=0");
        }
        let display = tools.xvfb.as_deref().map(|xvfb| {
            let (display, name) = start_display(xvfb);
            driver.env("DISPLAY", name).env("GDK_BACKEND", "x11").env("no_proxy", "*");
            driver.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
            display
        });

        let config = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(4 * PATIENCE));
        let mut session = Self {
            agent: config.build().into(),
            url: format!("http://127.0.0.1:{port}"),
            home: Value::Null,
            _driver: Daemon::start(&mut driver),
            _display: display,
            _profile: CleanUp::folder(&profile),
        };
        retry(|| session.get("status"));
        let wanted = tools.engine.capabilities(&tools.browser);
        let started = session.post("session", json!({ "capabilities": { "alwaysMatch": wanted } }));
        let started = started.unwrap_or_else(|why| panic!("the browser did not start: {why}"));
        session.url += &format!("/session/{}", started["sessionId"].as_str().expect("a session"));
        session.home = retry(|| session.get("window"));
        session
    }

    pub(crate) fn get(&self, path: &str) -> Result<Value, String> {
        answer(self.agent.get(format!("{}/{path}", self.url)).call())
    }

    pub(crate) fn post(&self, path: &str, body: Value) -> Result<Value, String> {
        let request = self.agent.post(format!("{}/{path}", self.url));
        answer(request.content_type("application/json").send(body.to_string()))
    }

    pub(crate) fn delete(&self, path: &str) -> Result<Value, String> {
        answer(self.agent.delete(format!("{}/{path}", self.url)).call())
    }
}

fn answer(
    response: Result<ureq::http::Response<ureq::Body>, ureq::Error>,
) -> Result<Value, String> {
    let mut response = response.map_err(|error| format!("no answer from the driver: {error}"))?;
    let body = response.body_mut().read_to_vec().map_err(|error| error.to_string())?;
    let mut body: Value = serde_json::from_slice(&body).map_err(|error| error.to_string())?;
    let value = body["value"].take();
    if response.status().is_success() {
        Ok(value)
    } else {
        Err(format!("{}: {}", value["error"], value["message"]))
    }
}

pub(crate) fn free_port() -> u16 {
    let address = TcpListener::bind("127.0.0.1:0").and_then(|listener| listener.local_addr());
    address.expect("a free loopback port").port()
}

/// Starts an X server, which picks a free display and prints its number.
fn start_display(xvfb: &Path) -> (Daemon, String) {
    let mut server = Daemon::start(
        Command::new(xvfb)
            .args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2600x1600x24"])
            .stdout(Stdio::piped()),
    );
    let mut number = String::new();
    let output = server.child.stdout.take().expect("the output is piped");
    BufReader::new(output).read_line(&mut number).expect("Xvfb names its display");
    (server, format!(":{}", number.trim()))
}
