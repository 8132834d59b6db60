//! Finds puzzles in the engine's games against itself, and proves them.
