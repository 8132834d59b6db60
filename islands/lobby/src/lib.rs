//! One module for the forms, the puzzles and the trainer.

kit::islands! {
    "forms" => forms::view,
    "puzzle" => puzzle::view,
    "trainer" => trainer::view::page,
}
