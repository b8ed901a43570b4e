//! A cursor over a JSON document that knows where it is, for messages.
//!
//! Values are parsed only when they are asked for, so what a scene skips costs no memory.

use std::borrow::Cow;
use std::fmt::{self, Display};

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::{Error, Result, quoted, suggestion};

/// A game's scene has one key for each entity.
const MOST_KEYS: usize = 100_000;

/// One value, and the keys that lead to it.
#[derive(Clone)]
pub(super) struct Node<'a> {
    document: &'a str,
    text: &'a str,
    path: String,
}

/// An object's members, in the order of their keys.
#[derive(Clone)]
pub(super) struct Object<'a> {
    node: Node<'a>,
    members: Vec<(Key<'a>, &'a RawValue)>,
}

#[derive(Clone, Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Node<'a> {
    pub fn parse(document: &'a str) -> Result<Self> {
        let value: &RawValue =
            serde_json::from_str(document).map_err(|error| syntax_error(document, &error))?;
        Ok(Self { document, text: value.get(), path: String::new() })
    }

    pub fn error(&self, cause: impl Display) -> Error {
        let error = Error::input(cause);
        let error = if self.path.is_empty() { error } else { error.at(&self.path) };
        if !self.document.trim_end().contains('\n') {
            return error;
        }
        let offset = self.text.as_ptr().addr() - self.document.as_ptr().addr();
        error.at(format!("line {}", self.document[..offset].matches('\n').count() + 1))
    }

    pub fn is_object(&self) -> bool {
        self.text.starts_with('{')
    }

    pub fn number(&self) -> Result<f64> {
        self.read("a finite number")
    }

    pub fn whole_number(&self) -> Result<u32> {
        let number = self.number().ok().filter(|&number| f64::from(number as u32) == number);
        number.map(|number| number as u32).ok_or_else(|| self.mismatch("a whole number from 0 to 4294967295"))
    }

    pub fn flag(&self) -> Result<bool> {
        self.read("true or false")
    }

    pub fn string(&self) -> Result<String> {
        self.read("text in quotes")
    }

    pub fn numbers<const N: usize>(&self) -> Result<[f64; N]>
    where
        [f64; N]: Deserialize<'a>,
    {
        self.read(format_args!("a list of {N} finite numbers"))
    }

    /// Reads each item of a list that may have up to `most`.
    pub fn list<T>(&self, most: usize, read: impl Fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        let items = serde_json::Deserializer::from_str(self.text)
            .deserialize_seq(Items { most })
            .map_err(|_| self.mismatch("a list"))?;
        if items.len() > most {
            return Err(self.error(format!("more than the limit of {most}")));
        }
        items
            .iter()
            .enumerate()
            .map(|(index, item)| read(&self.child(format!("{}[{index}]", self.path), item)))
            .collect()
    }

    pub fn object(&self) -> Result<Object<'a>> {
        let mut members = serde_json::Deserializer::from_str(self.text)
            .deserialize_map(Members)
            .map_err(|_| self.mismatch("an object"))?;
        if members.len() > MOST_KEYS {
            return Err(self.error(format!("more than the limit of {MOST_KEYS} keys")));
        }
        members.sort_by(|a, b| a.0.0.cmp(&b.0.0));
        if let Some(pair) = members.windows(2).find(|pair| pair[0].0.0 == pair[1].0.0) {
            return Err(self
                .child(self.path.clone(), pair[1].1)
                .error(format!("duplicate key {}", quoted(&pair[1].0.0))));
        }
        Ok(Object { node: self.clone(), members })
    }

    fn child(&self, path: String, value: &'a RawValue) -> Self {
        Self { document: self.document, text: value.get(), path }
    }

    fn read<T: Deserialize<'a>>(&self, expected: impl Display) -> Result<T> {
        serde_json::from_str(self.text).map_err(|_| self.mismatch(expected))
    }

    fn mismatch(&self, expected: impl Display) -> Error {
        self.error(format!("expected {expected}, found {}", excerpt(self.text)))
    }
}

impl<'a> Object<'a> {
    /// The members in the order of the file.
    pub fn members(&self) -> impl Iterator<Item = (&str, Node<'a>)> {
        let mut members: Vec<_> = self.members.iter().collect();
        members.sort_by_key(|(_, value)| value.get().as_ptr());
        members.into_iter().map(|(key, value)| (&*key.0, self.member(&key.0, value)))
    }

    /// A member that is there and is not `null`.
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        let index = self.members.binary_search_by(|member| (*member.0.0).cmp(key)).ok()?;
        Some(self.members[index].1).filter(|value| value.get() != "null").map(|value| self.member(key, value))
    }

    pub fn require(&self, key: &str) -> Result<Node<'a>> {
        self.get(key).ok_or_else(|| self.node.error(format!("{key:?} is missing")))
    }

    /// `target`, with `set` applied if the member is there.
    pub fn apply<T, V>(
        &self,
        target: T,
        key: &str,
        read: impl Fn(&Node<'a>) -> Result<V>,
        set: impl FnOnce(T, V) -> T,
    ) -> Result<T> {
        Ok(match self.get(key) {
            Some(node) => set(target, read(&node)?),
            None => target,
        })
    }

    /// An error for each key that is not `known`.
    pub fn unknown_keys(&self, known: &[&str]) -> impl Iterator<Item = Error> {
        self.members.iter().filter(|(key, _)| !known.contains(&&*key.0)).map(|(Key(key), value)| {
            self.node.child(self.node.path.clone(), value).error(format!(
                "unknown key {}; {}",
                quoted(key),
                suggestion(key, known)
            ))
        })
    }

    pub fn allowing(self, known: &[&str]) -> Result<Self> {
        let unknown = self.unknown_keys(known).next();
        unknown.map_or(Ok(self), Err)
    }

    fn member(&self, key: &str, value: &'a RawValue) -> Node<'a> {
        let is_plain = (1..60).contains(&key.len())
            && key.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        let key = if is_plain { key.to_owned() } else { quoted(key) };
        self.node
            .child(if self.node.path.is_empty() { key } else { format!("{}.{key}", self.node.path) }, value)
    }
}

/// Keeps one item more than `most`, and skips the rest.
struct Items {
    most: usize,
}

impl<'a> Visitor<'a> for Items {
    type Value = Vec<&'a RawValue>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> std::result::Result<Self::Value, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose())
            .take(self.most + 1)
            .collect::<std::result::Result<Vec<_>, _>>()?;
        if items.len() > self.most {
            IgnoredAny.visit_seq(list)?;
        }
        Ok(items)
    }
}

/// Keeps one member more than [`MOST_KEYS`], repeated keys too, and skips the rest.
struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(Key<'a>, &'a RawValue)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> std::result::Result<Self::Value, A::Error> {
        let members = std::iter::from_fn(|| map.next_entry().transpose())
            .take(MOST_KEYS + 1)
            .collect::<std::result::Result<Vec<_>, _>>()?;
        if members.len() > MOST_KEYS {
            IgnoredAny.visit_map(map)?;
        }
        Ok(members)
    }
}

fn syntax_error(document: &str, error: &serde_json::Error) -> Error {
    if document.trim().is_empty() {
        return Error::input("is empty");
    }
    let line = document.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let start = (0..error.column()).rev().find(|&index| line.is_char_boundary(index)).unwrap_or(0);
    let near = if error.is_eof() { String::new() } else { format!(", near {}", excerpt(&line[start..])) };
    Error::input(format!("not valid JSON: {error}{near}"))
}

/// The start of some JSON, on one line.
fn excerpt(text: &str) -> String {
    const SHOWN: usize = 32;
    let mut letters = text
        .split_whitespace()
        .flat_map(|word| " ".chars().chain(word.chars()))
        .filter(|letter| !letter.is_control())
        .skip(1);
    let shown: String = letters.by_ref().take(SHOWN).collect();
    if letters.next().is_some() { format!("`{shown}…`") } else { format!("`{shown}`") }
}
