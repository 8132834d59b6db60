//! The `parlour` command, run as an owner runs it.
