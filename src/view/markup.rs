/// Users' text, made safe for an element or a quoted attribute in SVG and HTML.
pub(super) fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            '\'' => safe.push_str("&#39;"),
            // XML has no way to write these.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => safe.push(char::REPLACEMENT_CHARACTER),
            _ => safe.push(character),
        }
    }
    safe
}

pub(super) const FONT: &str = "system-ui, Helvetica, Arial, sans-serif";

/// A length in a table's picture, whose unit is the millimetre, to the micrometre.
pub(super) fn mm(metres: f64) -> f64 {
    (metres * 1e6).round() / 1e3 + 0.0
}

/// A number to six decimals at most, with no zeros after them.
pub(super) fn short(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}
