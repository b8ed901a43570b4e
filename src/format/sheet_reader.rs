//! The one CSV reader. It takes files as people and spreadsheets save them.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use csv::{ByteRecord, ReaderBuilder};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::sheet_writer::unguarded;
use crate::error::{Error, Result, quoted};

const ROW_BYTES: usize = 1 << 20;
/// The header is looked for in this much of the file's start.
const HEAD_BYTES: u64 = 1 << 16;
/// Of two that fit the header as well, the later wins.
const DELIMITERS: [u8; 4] = *b",|;\t";

/// A column that a reader wants, and the ways to write its unit in brackets after the name.
pub(super) type Column = (&'static str, &'static [&'static str]);

/// A stream as UTF-8, without its byte-order mark. UTF-16 must have one.
pub(super) fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The rows below a header.
pub(super) struct Sheet<'a> {
    reader: csv::Reader<Source<'a>>,
    lines_above: u64,
    record: ByteRecord,
    /// Where the last row that was tried begins.
    pub line: u64,
    pub header: Header,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Header {
    pub names: Vec<String>,
    /// Where each wanted column is.
    places: Vec<(&'static str, usize)>,
    delimiter: u8,
}

/// A row that is not empty.
pub(super) struct Cells {
    pub line: u64,
    record: ByteRecord,
}

impl<'a> Sheet<'a> {
    /// The header is the line that names most of `columns`. `input` is [`decoded`].
    pub fn open(mut input: impl Read + 'a, columns: &[Column]) -> Result<Self> {
        let mut head = Vec::new();
        input.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
        let first_line = head.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let newline = if first_line.trim_ascii_end().contains(&b'\r') { b'\r' } else { b'\n' };
        let (lines_above, delimiter) = find_header(&head, newline, columns)?;
        let skipped: usize =
            head.split_inclusive(|&byte| byte == newline).take(lines_above).map(<[u8]>::len).sum();
        head.drain(..skipped);
        // With a last newline, only an open quote can make a row run into the end of the input.
        let input = Box::new(Cursor::new(head).chain(input).chain(&b"\n"[..]));
        let reader = csv_reader(delimiter, Source { input, newline, allowance: 0, has_ended: false });
        let mut sheet = Self {
            reader,
            lines_above: lines_above as u64,
            record: ByteRecord::new(),
            line: 0,
            header: Header::default(),
        };
        let first = sheet.next_row()?.ok_or_else(|| Error::input("is empty"))?;
        sheet.header = Header::new(&first, delimiter, columns).map_err(|error| first.locate(error))?;
        Ok(sheet)
    }

    pub fn next_row(&mut self) -> Result<Option<Cells>> {
        self.read_row().map_err(|error| error.at(format!("line {}", self.line)))
    }

    /// An error is at [`line`](Self::line), and nothing after it can be read.
    pub fn read_row(&mut self) -> Result<Option<Cells>> {
        loop {
            self.reader.get_mut().allowance = ROW_BYTES;
            self.line = self.lines_above + self.reader.position().line();
            if !self.reader.read_byte_record(&mut self.record).map_err(read_error)? {
                return Ok(None);
            } else if self.reader.get_ref().has_ended {
                return Err(Error::input("a quote is opened and never closed"));
            } else if !self.record.as_slice().trim_ascii().is_empty() {
                let breaks = self.record.as_slice().iter().filter(|&&byte| byte == b'\n').count() as u64;
                let line = self.lines_above + self.reader.position().line() - breaks - 1;
                return Ok(Some(Cells { line, record: self.record.clone() }));
            }
        }
    }
}

impl Header {
    fn new(row: &Cells, delimiter: u8, columns: &[Column]) -> Result<Self> {
        let names = (0..row.record.len()).map(|place| row.text(place).map(|name| name.trim().to_owned()));
        let mut header = Self { names: names.collect::<Result<_>>()?, places: Vec::new(), delimiter };
        while header.names.pop_if(|name| name.is_empty()).is_some() {}
        for (place, name) in header.names.iter().enumerate() {
            let Some((&(key, units), unit)) = recognise(name, columns) else { continue };
            if !unit.is_empty() && !units.contains(&&*unit) {
                let wanted = units.first().map_or("have no unit".to_owned(), |unit| format!("be in {unit}"));
                return Err(Error::input(format!("column {} must {wanted}", quoted(name))));
            } else if header.has(key) {
                return Err(Error::input(format!("two columns are named {key}")));
            }
            header.places.push((key, place));
        }
        Ok(header)
    }

    pub fn has(&self, key: &str) -> bool {
        self.place(key).is_some()
    }

    /// The places of the columns that were not asked for.
    pub fn others(&self) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|place| self.places.iter().all(|wanted| wanted.1 != *place))
    }

    /// Refuses a row whose cells cannot be matched to the columns.
    pub fn check(&self, row: &Cells) -> Result<()> {
        if row.record.iter().skip(self.names.len()).all(|cell| cell.trim_ascii().is_empty()) {
            return Ok(());
        }
        let hint =
            if self.delimiter == b',' { "; with decimal commas, separate cells by semicolons" } else { "" };
        Err(Error::input(format!(
            "has {} cells, but the header has {}{hint}",
            row.record.len(),
            self.names.len()
        )))
    }

    /// A trimmed cell, unless it is empty or its column is missing.
    pub fn text<'a>(&self, row: &'a Cells, key: &str) -> Result<Option<&'a str>> {
        let cell = self.place(key).map(|place| row.text(place).map_err(|error| error.at(key))).transpose()?;
        Ok(cell.map(str::trim).filter(|cell| !cell.is_empty()))
    }

    /// A number's text, with a decimal point and a plain minus sign.
    pub fn digits<'a>(&self, row: &'a Cells, key: &str) -> Result<Option<Cow<'a, str>>> {
        let Some(cell) = self.text(row, key)? else { return Ok(None) };
        if !cell.contains([',', '\u{2212}']) {
            return Ok(Some(cell.into()));
        }
        let could_be_thousands = cell.split_once(',').is_some_and(|(whole, rest)| {
            rest.len() == 3 && whole.trim_start_matches('-').starts_with(|digit| ('1'..='9').contains(&digit))
        });
        if self.delimiter == b',' && could_be_thousands {
            let cause =
                format!("{} could hold a decimal comma or thousands; write a decimal point", quoted(cell));
            return Err(Error::input(cause).at(key));
        }
        Ok(Some(cell.replace(',', ".").replace('\u{2212}', "-").into()))
    }

    pub fn number(&self, row: &Cells, key: &str) -> Result<Option<f64>> {
        let Some(digits) = self.digits(row, key)? else { return Ok(None) };
        match digits.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(Some(number)),
            _ => Err(self.mismatch(row, key, "a finite number")),
        }
    }

    pub fn whole_number(&self, row: &Cells, key: &str) -> Result<Option<u32>> {
        match self.number(row, key)? {
            Some(number) if f64::from(number as u32) != number => {
                Err(self.mismatch(row, key, "a whole number"))
            }
            number => Ok(number.map(|number| number as u32)),
        }
    }

    fn mismatch(&self, row: &Cells, key: &str, expected: &str) -> Error {
        let cell = self.text(row, key).ok().flatten().unwrap_or_default();
        Error::input(format!("expected {expected}, found {}", quoted(cell))).at(key)
    }

    fn place(&self, key: &str) -> Option<usize> {
        self.places.iter().find(|wanted| wanted.0 == key).map(|wanted| wanted.1)
    }
}

impl Cells {
    /// A cell as it was meant. A row that stops short has empty cells.
    pub fn text(&self, place: usize) -> Result<&str> {
        let cell = self.record.get(place).unwrap_or_default();
        let cell = str::from_utf8(cell.strip_suffix(b"\r").unwrap_or(cell));
        cell.map(unguarded).map_err(|_| Error::input("is not UTF-8 text; save the file as UTF-8"))
    }

    pub fn bytes(&self) -> usize {
        self.record.as_slice().len() + self.record.len() * size_of::<usize>()
    }

    pub fn locate(&self, error: Error) -> Error {
        error.at(format!("line {}", self.line))
    }
}

/// The header's line, from 0, and its delimiter.
fn find_header(head: &[u8], newline: u8, columns: &[Column]) -> Result<(usize, u8)> {
    const MOST_LINES: usize = 50;
    let (mut best, mut most, mut has_met_numbers) = (None, (0, 0), false);
    let lines =
        head.split(|&byte| byte == newline).enumerate().filter(|line| !line.1.trim_ascii().is_empty());
    for (index, line) in lines.take(MOST_LINES) {
        has_met_numbers |= line.split(|byte| DELIMITERS.contains(byte)).any(is_number);
        for delimiter in DELIMITERS {
            let Some(Ok(cells)) = csv_reader(delimiter, line).byte_records().next() else { continue };
            let is_wanted = |cell: &&[u8]| recognise(&String::from_utf8_lossy(cell), columns).is_some();
            let fit = (cells.iter().filter(is_wanted).count(), cells.len());
            let is_same_line = best.is_some_and(|(found, _)| found == index);
            // A line with no numbers under it was a title.
            let wins_a_tie = if is_same_line { fit.1 >= most.1 } else { !has_met_numbers };
            if fit.0 > most.0 || (fit.0 == most.0 && fit.0 > 0 && wins_a_tie) {
                (best, most, has_met_numbers) = (Some((index, delimiter)), fit, false);
            }
        }
    }
    best.ok_or_else(|| {
        let names: Vec<_> = columns.iter().map(|column| column.0).collect();
        match head {
            _ if head.trim_ascii().is_empty() => Error::input("is empty"),
            _ if head.contains(&0) => Error::input("is not UTF-8 text; save it as CSV in UTF-8"),
            _ => Error::input(format!(
                "has no header line naming the columns {} in its first {MOST_LINES} lines",
                names.join(", ")
            )),
        }
    })
}

fn is_number(cell: &[u8]) -> bool {
    str::from_utf8(cell).is_ok_and(|cell| cell.trim().trim_matches('"').parse::<f64>().is_ok())
}

/// The column that a name such as `Speed (m/s)` means, and the unit that it gives.
fn recognise<'a>(name: &str, columns: &'a [Column]) -> Option<(&'a Column, String)> {
    let name = name.to_lowercase();
    let (key, unit) = name.split_once(['(', '[']).unwrap_or((&name, ""));
    let column = columns.iter().find(|column| column.0 == key.trim().trim_matches('"'))?;
    Some((column, unit.trim().trim_end_matches([')', ']']).trim().to_owned()))
}

fn csv_reader<R: Read>(delimiter: u8, input: R) -> csv::Reader<R> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).terminator(csv::Terminator::Any(b'\n'));
    builder.has_headers(false).flexible(true).from_reader(input)
}

fn read_error(error: csv::Error) -> Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) if error.kind() == io::ErrorKind::InvalidData => Error::input(error),
        csv::ErrorKind::Io(error) => error.into(),
        other => Error::input(format!("{other:?}")),
    }
}

/// The input, with its lines ended by `\n` and a cap on what one row may take.
struct Source<'a> {
    input: Box<dyn Read + 'a>,
    newline: u8,
    allowance: usize,
    has_ended: bool,
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.has_ended = count == 0;
        self.allowance = self.allowance.checked_sub(count).ok_or_else(|| {
            let cause = "the row is longer than the limit of 1 MiB, or a quote is never closed";
            io::Error::new(io::ErrorKind::InvalidData, cause)
        })?;
        if self.newline != b'\n' {
            buffer[..count].iter_mut().filter(|byte| **byte == self.newline).for_each(|byte| *byte = b'\n');
        }
        Ok(count)
    }
}
