//! Builds each crate that is marked `[package.metadata.module]` for the browser, and embeds it.
//!
//! One nested cargo compiles them all as libraries. Then each is linked, bound and shrunk, several at a
//! time. Every step keeps its result in the target directory, and is skipped while its input is the same.

mod bind;
mod compile;
mod link;
mod progress;
mod settings;
mod toolchain;

use bind::Bound;
use compile::Library;
use settings::Settings;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, thread};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> ExitCode {
    match embed() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
            ExitCode::FAILURE
        }
    }
}

fn embed() -> Result<()> {
    let settings = Settings::read()?;
    // An editor's check and a build may both get here at once.
    let lock = (!settings.skip)
        .then(|| fs::File::create(settings.target.join("wasm.lock")))
        .transpose()?;
    lock.as_ref().map(fs::File::lock).transpose()?;
    let modules = if settings.skip { Vec::new() } else { build(&settings)? };
    let mut source = String::new();
    for Bound { name, folder } in modules {
        // The cache is shared with other builds, which may change it before this one is compiled.
        let copy = |file: &str| settings.out.join(format!("{name}.{file}"));
        bind::FILES
            .iter()
            .try_for_each(|file| fs::copy(folder.join(file), copy(file)).map(drop))?;
        let [wasm, wasm_deflated, disk, disk_deflated, glue] = bind::FILES.map(copy);
        let [wasm, disk] = [(wasm, wasm_deflated), (disk, disk_deflated)].map(|(bytes, deflated)| {
            format!("Packed {{ bytes: include_bytes!({bytes:?}), deflated: include_bytes!({deflated:?}) }}")
        });
        source += &format!(
            "Module {{ name: {name:?}, wasm: {wasm}, disk: {disk}, glue: include_str!({glue:?}) }},\n"
        );
    }
    Ok(fs::write(settings.out.join("modules.rs"), format!("[\n{source}]"))?)
}

fn build(settings: &Settings) -> Result<Vec<Bound>> {
    let rustc = toolchain::find(&settings.target)?;
    let libraries = compile::libraries(settings, &rustc)?;
    fs::create_dir_all(settings.cache())?;
    let done = AtomicUsize::new(0);
    let mut modules = in_parallel(&libraries, |library| finish(settings, &rustc, library, &done))?;
    modules.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(modules)
}

fn finish(
    settings: &Settings,
    rustc: &Path,
    library: &Library,
    done: &AtomicUsize,
) -> Result<Bound> {
    let linked = link::link(settings, rustc, library)?;
    let bound = bind::bind(settings, &library.name, &linked.wasm)
        .map_err(|error| format!("islands/{} cannot be bound: {error:#}", library.name))?;
    let done = 1 + done.fetch_add(1, Ordering::Relaxed);
    if linked.is_new {
        let all = settings.modules.len();
        progress::say("Linked", &format!("the {} module ({done} of {all})", library.name));
    }
    Ok(bound)
}

/// Does the work on as many threads as cargo was given jobs. The results are in no order.
fn in_parallel<T: Sync, U: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let jobs: usize = env::var("NUM_JOBS")?.parse()?;
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    thread::scope(|scope| {
        for _ in 0..jobs.min(items.len()) {
            scope.spawn(|| {
                while let Some(item) = items.get(next.fetch_add(1, Ordering::Relaxed)) {
                    let result = work(item);
                    results.lock().expect("a push does not panic").push(result);
                }
            });
        }
    });
    results.into_inner().expect("a push does not panic").into_iter().collect()
}
