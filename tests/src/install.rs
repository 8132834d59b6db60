//! Finds the browser and its driver, and installs them where they are missing.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use crate::Engine;
use crate::process::{announce, is_root};
use crate::product::target_dir;

pub(crate) struct Tools {
    pub(crate) engine: Engine,
    pub(crate) browser: PathBuf,
    pub(crate) driver: PathBuf,
    /// WebKit has no headless mode.
    pub(crate) xvfb: Option<PathBuf>,
}

/// A program, and the packages that hold it.
struct Need {
    setting: Option<&'static str>,
    names: &'static [&'static str],
    debian: Option<&'static str>,
    conda: Option<&'static str>,
}

pub(crate) fn tools() -> &'static Tools {
    static TOOLS: LazyLock<Result<Tools, String>> = LazyLock::new(|| {
        // Test processes may run side by side, and only one can install.
        let _ = fs::create_dir_all(target_dir());
        let lock = fs::File::create(target_dir().join("browsers.lock"));
        let _held = lock.and_then(|file| file.lock().map(|()| file));
        provide(Engine::current())
    });
    TOOLS.as_ref().unwrap_or_else(|why| panic!("{why}"))
}

fn provide(engine: Engine) -> Result<Tools, String> {
    let need = |setting, names, debian, conda| Need { setting, names, debian, conda }.provide();
    let (browser, driver) = (Some("PARLOUR_BROWSER_PATH"), Some("PARLOUR_DRIVER_PATH"));
    let (browser, driver, xvfb) = match engine {
        Engine::Chromium => (
            need(
                browser,
                &["chromium", "chromium-browser", "google-chrome"],
                Some("chromium"),
                None,
            )?,
            need(driver, &["chromedriver"], Some("chromium-driver"), None)?,
            None,
        ),
        Engine::Firefox => (
            need(browser, &["firefox-esr", "firefox"], Some("firefox-esr"), Some("firefox"))?,
            need(driver, &["geckodriver"], None, Some("geckodriver"))?,
            None,
        ),
        Engine::WebKit => (
            need(browser, &["MiniBrowser"], Some("webkit2gtk-driver"), None)?,
            need(driver, &["WebKitWebDriver"], Some("webkit2gtk-driver"), None)?,
            Some(need(None, &["Xvfb"], Some("xvfb"), None)?),
        ),
    };
    Ok(Tools { engine, browser, driver, xvfb })
}

impl Need {
    fn provide(&self) -> Result<PathBuf, String> {
        if let Some(setting) = self.setting
            && let Some(path) = env::var_os(setting).map(PathBuf::from)
        {
            let missing = format!("{setting} is {}, which is not a file.", path.display());
            return path.is_file().then_some(path).ok_or(missing);
        }
        let may_install = env::var_os("PARLOUR_NO_INSTALL").is_none();
        (self.find())
            .or_else(|| may_install.then(|| self.install()).flatten())
            .ok_or_else(|| self.advice())
    }

    fn find(&self) -> Option<PathBuf> {
        self.names.iter().find_map(|name| find(name))
    }

    fn install(&self) -> Option<PathBuf> {
        self.debian.and_then(apt_install).and_then(|()| self.find()).or_else(|| {
            conda_install(self.conda?)?;
            self.find()
        })
    }

    fn advice(&self) -> String {
        let ways: Vec<String> = [
            self.debian.map(|package| format!("run `apt-get install {package}`")),
            self.conda.map(|package| format!("install {package} from conda-forge")),
            self.setting.map(|setting| format!("set {setting}")),
        ]
        .into_iter()
        .flatten()
        .collect();
        format!("The browser tests need {}: {}.", self.names[0], ways.join(", or "))
    }
}

fn conda_prefix(package: &str) -> PathBuf {
    target_dir().join("browsers").join(package)
}

fn find(name: &str) -> Option<PathBuf> {
    let libraries = PathBuf::from(format!("/usr/lib/{}-linux-gnu", env::consts::ARCH));
    let off_path = [
        // conda-forge's `bin/firefox` is a wrapper, which the driver does not accept.
        conda_prefix(name).join("bin/FirefoxApp"),
        conda_prefix(name).join("bin"),
        libraries.join("webkit2gtk-4.1"),
        libraries.join("webkit2gtk-4.0"),
    ];
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .chain(off_path)
        .map(|folder| folder.join(name))
        .find(|path| path.is_file())
}

fn apt_install(package: &str) -> Option<()> {
    let apt = find("apt-get").filter(|_| is_root())?;
    announce(&format!("Installing Debian's {package}. Set PARLOUR_NO_INSTALL to forbid this."));
    // One unreachable source fails the update, while the others may still serve.
    run(Command::new(&apt).arg("update"));
    run(Command::new(&apt)
        .args(["install", "-y", "--no-install-recommends", package])
        .env("DEBIAN_FRONTEND", "noninteractive"))
}

fn conda_install(package: &str) -> Option<()> {
    let conda = ["micromamba", "mamba", "conda"].into_iter().find_map(find)?;
    let prefix = conda_prefix(package);
    announce(&format!(
        "Installing conda-forge's {package} into {}. Set PARLOUR_NO_INSTALL to forbid this.",
        prefix.display()
    ));
    run(Command::new(conda)
        .args(["create", "-y", "--override-channels", "-c", "conda-forge", package, "-p"])
        .arg(prefix))
}

fn run(command: &mut Command) -> Option<()> {
    let complaint = match command.output() {
        Ok(output) if output.status.success() => return Some(()),
        Ok(output) => String::from_utf8_lossy(&output.stderr).into_owned(),
        Err(error) => error.to_string(),
    };
    announce(&format!("{command:?} failed: {complaint}"));
    None
}
