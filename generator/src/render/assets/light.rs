//! The light theme, for a browser that has no `light-dark()`.

use crate::css::tokens;
use cssparser::Token;

const FUNCTION: &str = "light-dark";
const WITHOUT: &str = "@supports not (color:light-dark(red,red))";

/// Keeps the browser's own controls light too, and hides a choice of theme that would do nothing.
pub fn only_light() -> String {
    format!("{WITHOUT}{{:root{{color-scheme:only light}}.theme{{display:none}}}}")
}

/// Ends each block with the light side of its declarations that have two.
pub fn with_fallbacks(css: &str) -> String {
    if !css.contains(FUNCTION) {
        return css.to_owned();
    }
    let (mut whole, mut blocks) = (String::new(), Vec::<String>::new());
    // The declaration so far with only its light sides, and whether it has had any.
    let (mut light, mut has_sides) = (String::new(), false);
    // For each open bracket: whether it is that function's, and whether its dark side has begun.
    let mut brackets = Vec::<(bool, bool)>::new();
    tokens(css, |token, place, _| {
        let is_dark = brackets.iter().any(|bracket| bracket.1);
        let mut is_copied = !is_dark;
        match (token, brackets.last_mut()) {
            (Token::Function(_) | Token::ParenthesisBlock, _) => {
                let is_sides = matches!(token, Token::Function(name) if &**name == FUNCTION);
                brackets.push((is_sides, false));
                (has_sides, is_copied) = (has_sides || is_sides, is_copied && !is_sides);
            }
            (Token::Comma, Some((true, is_dark))) => (*is_dark, is_copied) = (true, false),
            (Token::CloseParenthesis, _) => _ = brackets.pop(),
            (Token::Semicolon | Token::CurlyBracketBlock | Token::CloseCurlyBracket, _) => {
                let declaration = std::mem::take(&mut light);
                let is_wanted =
                    std::mem::take(&mut has_sides) && *token != Token::CurlyBracketBlock;
                if let Some(block) = blocks.last_mut().filter(|_| is_wanted) {
                    block.extend([&declaration, ";"]);
                }
                if *token == Token::CurlyBracketBlock {
                    blocks.push(String::new());
                } else if *token == Token::CloseCurlyBracket
                    && let Some(block) = blocks.pop().filter(|block| !block.is_empty())
                {
                    let gap = if whole.trim_end().ends_with(['}', ';']) { "" } else { ";" };
                    whole.extend([gap, WITHOUT, "{", &block, "}"]);
                }
                is_copied = false;
            }
            _ => {}
        }
        light += if is_copied { &css[place.clone()] } else { "" };
        whole += &css[place];
    });
    whole
}

#[cfg(test)]
mod tests {
    use super::{WITHOUT, with_fallbacks};

    #[test]
    fn each_block_repeats_the_light_side_of_its_own_declarations() {
        let css = r#"a{--a:light-dark(mix(x,y),mix(z,w));content:";}";b{border:0 light-dark(p,q) solid}}"#;
        let inner = format!("solid;{WITHOUT}{{border:0 p solid;}}}}{WITHOUT}{{--a:mix(x,y);}}}}");
        assert_eq!(with_fallbacks(css), css.replace("solid}}", &inner));
        let asking = "a{@supports (color:light-dark(p,q)){top:0}}";
        assert_eq!(with_fallbacks(asking), asking);
    }
}
