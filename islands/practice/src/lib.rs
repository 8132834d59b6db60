//! One module for the pages that set the player tasks.

kit::islands! {
    "puzzle" => puzzle::view,
    "trainer" => trainer::view::page,
}
