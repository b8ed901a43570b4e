//! The one CSV writer. Rows are built in memory, so that threads can format them side by side.

/// What a spreadsheet takes for the start of a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Appends one row to a buffer, cell by cell.
pub(crate) struct Row<'a> {
    out: &'a mut Vec<u8>,
}

impl<'a> Row<'a> {
    pub fn new(out: &'a mut Vec<u8>) -> Self {
        Self { out }
    }

    /// The shortest digits that read back exactly.
    pub fn number(&mut self, value: f64) -> &mut Self {
        self.plain(zmij::Buffer::new().format(value))
    }

    pub fn integer(&mut self, value: impl itoa::Integer) -> &mut Self {
        self.plain(itoa::Buffer::new().format(value))
    }

    /// Whole numbers in one cell, with spaces between them.
    pub fn integers(&mut self, values: impl Iterator<Item = u32>) -> &mut Self {
        for (index, value) in values.enumerate() {
            self.out.extend((index > 0).then_some(b' '));
            self.out.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
        }
        self.plain("")
    }

    pub fn flag(&mut self, value: bool) -> &mut Self {
        self.plain(if value { "true" } else { "false" })
    }

    /// One of our own words, which needs no quoting. It may be empty.
    pub fn plain(&mut self, word: &str) -> &mut Self {
        self.out.extend_from_slice(word.as_bytes());
        self.out.push(b',');
        self
    }

    /// A user's text. What a spreadsheet would run as a formula gets an apostrophe in front.
    pub fn text(&mut self, text: &str) -> &mut Self {
        let guard = if needs_guard(text) { "'" } else { "" };
        // Some spreadsheets split on semicolons or tabs, which would start a new cell.
        if text.contains([',', '"', '\n', '\r', ';', '\t']) {
            self.plain(&format!("\"{guard}{}\"", text.replace('"', "\"\"")))
        } else {
            self.out.extend_from_slice(guard.as_bytes());
            self.plain(text)
        }
    }

    /// Ends a row that has at least one cell.
    pub fn end(&mut self) {
        self.out.pop();
        self.out.push(b'\n');
    }
}

/// The text that [`Row::text`] was given, from the cell that it wrote.
pub(crate) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

/// Looks past apostrophes, so that a guard can always be told from the text's own.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(FORMULA_STARTS)
        && !text.parse::<f64>().is_ok_and(f64::is_finite)
}
