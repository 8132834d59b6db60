//! The `parlour` command: read, render, check, write.

mod check;
mod embedded;
mod games;
mod html;
mod init;
mod paths;
mod problem;
mod read;
mod render;
mod report;
mod serve;
mod site;
mod write;

use clap::{Args, Parser, Subcommand};
use problem::Problems;
use site::Site;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

/// Builds a static site with six browser games. With no command, it builds.
#[derive(Parser)]
#[command(name = "parlour", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    folders: Folders,
}

#[derive(Args, Clone)]
struct Folders {
    /// Pages, strings and settings [default: content, or the built-in content if there is no such folder]
    #[arg(long, global = true, value_name = "DIR")]
    content: Option<PathBuf>,
    /// The die pictures [default: dice, or the built-in pictures if there is no such folder]
    #[arg(long, global = true, value_name = "DIR")]
    dice: Option<PathBuf>,
    /// Where to write the site
    #[arg(long, global = true, value_name = "DIR", default_value = "dist")]
    out: PathBuf,
}

impl Folders {
    fn content(&self) -> PathBuf {
        self.content.clone().unwrap_or("content".into())
    }

    fn dice(&self) -> PathBuf {
        self.dice.clone().unwrap_or("dice".into())
    }
}

#[derive(Subcommand)]
enum Command {
    /// Build the site
    Build,
    /// Build, serve on this computer, and rebuild and reload on every change
    Serve {
        /// The port to listen on [default: 8000, or any free one if that is taken]
        #[arg(long, short)]
        port: Option<u16>,
    },
    /// Check the content and every link, and write nothing
    Check,
    /// Write out the built-in content and dice for editing, overwriting nothing
    Init,
}

fn checked_site(folders: &Folders) -> Result<Site, Problems> {
    let site = render::render(&read::read(folders)?)?;
    check::check(site)
}

fn build(folders: &Folders) -> Result<Site, Problems> {
    let start = Instant::now();
    write::refuse_overlap(folders)?;
    let mut site = checked_site(folders)?;
    render::finish(&mut site)?;
    write::write(&site, &folders.out)?;
    report::built(&site, &folders.out, start.elapsed());
    Ok(site)
}

fn main() -> ExitCode {
    let Cli { command, folders } = Cli::parse();
    let done = match command.unwrap_or(Command::Build) {
        Command::Build => build(&folders).map(|_| report::how_to_open(&folders.out)),
        Command::Serve { port } => serve::serve(&folders, port),
        Command::Check => checked_site(&folders).map(|site| report::checked(&site)),
        Command::Init => init::init(&folders),
    };
    done.map_or_else(
        |problems| {
            eprintln!("{problems}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
