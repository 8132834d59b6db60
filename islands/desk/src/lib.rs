//! One module for the pages that look back on games.

kit::islands! {
    "analysis" => analysis::view,
    "games" => your_games::view,
    "records" => records::view,
    "scoreboard" => scoreboard::view,
}
