//! The `parlour` binary, run as an owner runs it.

// These tests make symbolic links, and set limits through a shell.
#![cfg(unix)]

mod charts;
mod club;
mod commands;
mod diagrams;
mod encodings;
mod files;
mod front_matter;
mod heavy;
mod interruptions;
mod languages;
mod layers;
mod limits;
mod links;
mod lists;
mod live;
mod mangled;
mod markdown;
mod markup;
mod moving;
mod output;
mod pages;
mod photos;
mod private;
mod project;
mod relay;
mod serve;
mod settings;
mod strings;
mod tournaments;
mod warnings;
mod weight;
mod writing;
