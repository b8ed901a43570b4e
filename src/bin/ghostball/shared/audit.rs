use ghostball::Audit;

use super::text::columns;

/// The worst figure of each kind, for a person.
pub fn summary(audit: &Audit) -> String {
    let mut rows = vec![["check", "worst", "limit", "", ""].map(String::from).to_vec()];
    for figure in audit.figures() {
        let shown = |value: f64| if value == 0.0 { "0".to_owned() } else { format!("{value:.1e}") };
        let breach =
            if figure.passed() { String::new() } else { format!("BREACH at {:.4} s", figure.time()) };
        rows.push(vec![
            figure.name().to_owned(),
            shown(figure.worst()),
            shown(figure.limit()),
            figure.unit().to_owned(),
            breach,
        ]);
    }
    format!("Audit {}.\n{}", if audit.passed() { "passed" } else { "FAILED" }, columns("<>><<", &rows))
}
