//! The `parlour` command.

mod amounts;
mod body;
mod check;
mod css;
mod digest;
mod embedded;
mod folders;
mod games;
mod html;
mod init;
mod manifest;
mod origin;
mod paths;
mod pipeline;
mod problem;
mod read;
mod render;
mod report;
mod serve;
mod site;
mod write;

use clap::{Parser, Subcommand};
use folders::Folders;
use pipeline::{Mode, build, checked_site};
use std::process::ExitCode;

/// Builds a static site with six browser games. With no command, it builds.
#[derive(Parser)]
#[command(name = "parlour", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    folders: Folders,
    /// Treat warnings as errors
    #[arg(long, global = true)]
    strict: bool,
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
        /// Show drafts and scheduled pages too. The output folder is then left as it is
        #[arg(long)]
        drafts: bool,
    },
    /// Check the content and every link, list what is left out and why, and write nothing
    Check {
        /// List every error and warning, where many of one kind would be summed up
        #[arg(long)]
        all: bool,
    },
    /// Write out the built-in content and dice for editing, overwriting nothing
    Init {
        /// Write only a few files to start from. The rest stays built in, and follows each release
        #[arg(long)]
        starter: bool,
    },
    /// Print generator/released.txt as it should be once this binary's content has been released
    #[command(hide = true)]
    Digests,
}

fn main() -> ExitCode {
    let Cli { command, folders, strict } = Cli::parse();
    let lists_all = matches!(command, Some(Command::Check { all: true }));
    let mode = Mode { strict, drafts: false, lists_all };
    let done = match command.unwrap_or(Command::Build) {
        Command::Build => build(&folders, mode).map(|site| {
            report::how_to_open(&folders.out);
            // The process ends here, and freeing thousands of pages one by one takes a while.
            std::mem::forget(site);
        }),
        Command::Serve { port, drafts } => serve::serve(&folders, port, Mode { drafts, ..mode }),
        Command::Check { .. } => checked_site(&folders, mode).map(|site| report::checked(&site)),
        Command::Init { starter } => init::init(&folders, starter),
        Command::Digests => read::digests().map(|list| report::say(&list)),
    };
    done.map_or_else(
        |problems| {
            eprintln!("{}", report::listed(&problems, lists_all));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
