//! Builds each module of `islands/modules.toml` for the browser, and embeds it.
//!
//! One nested cargo compiles the crates. Then each module is linked and bound, several at a time. Every step
//! keeps its result under `target/wasm`, and is skipped while its input is the same. Only the files that went
//! into the wasm are watched, so include a stylesheet under `cfg(not(target_arch = "wasm32"))`.

mod bind;
mod crates;
mod link;
mod progress;
mod settings;
mod table;
mod toolchain;

use settings::Settings;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, thread};
use table::Recipe;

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
    let modules = if settings.skip { &[] } else { build(&settings)? };
    let mut source = String::new();
    for Recipe { name, islands, .. } in modules {
        let (folder, islands) = (settings.cache().join(name), Vec::from_iter(islands.keys()));
        // The cache is shared with other builds, which may change it before this one is compiled.
        let copy = |file: &str| settings.out.join(format!("{name}.{file}"));
        bind::FILES
            .iter()
            .try_for_each(|file| fs::copy(folder.join(file), copy(file)).map(drop))?;
        let [glue, prepared @ ..] = bind::FILES.map(copy);
        let [wasm, disk] = [0, 3].map(|first| {
            let [bytes, deflated, sha256] =
                [0, 1, 2].map(|place| format!("include_bytes!({:?})", prepared[first + place]));
            format!("Prepared {{ bytes: {bytes}, deflated: {deflated}, sha256: {sha256} }}")
        });
        source += &format!(
            "Module {{ name: {name:?}, islands: &{islands:?}, wasm: {wasm}, disk: {disk}, glue: include_str!({glue:?}) }},\n"
        );
    }
    Ok(fs::write(settings.out.join("modules.rs"), format!("[\n{source}]"))?)
}

fn build(settings: &Settings) -> Result<&[Recipe]> {
    let rustc = toolchain::find(&settings.target)?;
    let libraries = crates::compile(settings, &rustc)?;
    let (next, done, all) = (AtomicUsize::new(0), AtomicUsize::new(1), settings.modules.len());
    let work = || -> Result<()> {
        while let Some(module) = settings.modules.get(next.fetch_add(1, Ordering::Relaxed)) {
            let (name, linked) = (&module.name, link::link(settings, &rustc, module, &libraries)?);
            bind::bind(settings, name, &linked.wasm)
                .map_err(|error| format!("the {name} module cannot be bound: {error:#}"))?;
            let done = done.fetch_add(1, Ordering::Relaxed);
            if linked.is_new {
                progress::say("Linked", &format!("the {name} module ({done} of {all})"));
            }
        }
        Ok(())
    };
    let jobs: usize = env::var("NUM_JOBS")?.parse()?;
    thread::scope(|scope| {
        let threads: Vec<_> = (0..jobs.min(all)).map(|_| scope.spawn(work)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("a step does not panic"))
    })?;
    Ok(&settings.modules)
}
