//! Reads JSON, and the bracket form of YAML, which is JSON with fewer quotes: `{a: [b, 'c']}`.

use crate::util::{Result, fail};

const MAX_DEPTH: usize = 32;

#[derive(Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    /// Only YAML has these. Its reader decides what they mean.
    Unquoted(String),
    Array(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    /// `Null` for anything that is not there.
    pub fn get(&self, key: &str) -> &Value {
        let Value::Object(members) = self else { return &Value::Null };
        members.iter().rfind(|(name, _)| name == key).map_or(&Value::Null, |(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Value::Number(number) = self { Some(*number) } else { None }
    }
}

pub fn parse_json(bytes: &[u8]) -> Result<Value> {
    let Ok(text) = std::str::from_utf8(bytes) else { fail!("the JSON is not UTF-8") };
    let mut parser = BracketParser { rest: text.trim_start_matches('\u{feff}'), is_yaml: false };
    let Some(value) = parser.only_value() else {
        let place = text.len() - parser.rest.len();
        fail!("the JSON is malformed, or over {MAX_DEPTH} levels deep, at byte {place}")
    };
    Ok(value)
}

pub(super) fn parse_yaml(text: &str) -> Option<Value> {
    BracketParser { rest: text, is_yaml: true }.only_value()
}

/// The quoted text at the start of a piece of YAML, and what follows it.
pub(super) fn split_quoted(text: &str) -> Option<(String, &str)> {
    let mut parser = BracketParser { rest: text, is_yaml: true };
    Some((parser.quoted()?, parser.rest))
}

struct BracketParser<'a> {
    rest: &'a str,
    is_yaml: bool,
}

impl BracketParser<'_> {
    fn only_value(&mut self) -> Option<Value> {
        self.value(0).filter(|_| self.rest.trim_ascii().is_empty())
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        if depth > MAX_DEPTH {
            None
        } else if self.eat("[") {
            self.list("]", |parser| parser.value(depth + 1)).map(Value::Array)
        } else if self.eat("{") {
            self.list("}", |parser| parser.member(depth + 1)).map(Value::Object)
        } else {
            self.scalar(&[',', ']', '}'])
        }
    }

    fn member(&mut self, depth: usize) -> Option<(String, Value)> {
        let (Value::Text(key) | Value::Unquoted(key)) = self.scalar(&[':', ',', '}'])? else {
            return None;
        };
        self.eat(":").then_some(())?;
        Some((key, self.value(depth)?))
    }

    /// A value with no quotes goes on until one of `ends`.
    fn scalar(&mut self, ends: &[char]) -> Option<Value> {
        self.rest = self.rest.trim_ascii_start();
        if self.rest.starts_with(['"', '\'']) {
            return self.quoted().map(Value::Text);
        }
        let is_yaml = self.is_yaml;
        Some(match self.take(self.rest.find(ends).unwrap_or(self.rest.len()))?.trim_ascii() {
            word if is_yaml => Value::Unquoted(word.to_owned()),
            "null" => Value::Null,
            "true" => Value::Bool(true),
            "false" => Value::Bool(false),
            // Rust would also read `inf` and `nan`.
            word if word.contains(['n', 'N']) => return None,
            number => Value::Number(number.parse().ok()?),
        })
    }

    fn list<T>(&mut self, end: &str, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(end) {
            if !items.is_empty() && !self.eat(",") {
                return None;
            } else if self.is_yaml && self.eat(end) {
                break; // YAML allows a comma after the last item.
            }
            items.push(item(self)?);
        }
        Some(items)
    }

    fn quoted(&mut self) -> Option<String> {
        if self.is_yaml && self.rest.starts_with('\'') {
            return self.single_quoted();
        }
        self.rest = self.rest.strip_prefix('"')?;
        // Escapes are UTF-16 units, and two of them may make one character.
        let mut units = Vec::new();
        loop {
            let plain = self.rest.find(['"', '\\'])?;
            units.extend(self.take(plain)?.encode_utf16());
            if self.take(1)? == "\"" {
                return Some(String::from_utf16_lossy(&units));
            }
            let letter = self.take(1)?.as_bytes()[0];
            units.push(match letter {
                b'u' => self
                    .take(4)?
                    .chars()
                    .try_fold(0, |unit, c| Some(16 * unit + c.to_digit(16)? as u16))?,
                b'b' => 8,
                b't' => 9,
                b'n' => 10,
                b'f' => 12,
                b'r' => 13,
                byte if self.is_yaml || b"\"\\/".contains(&byte) => byte.into(),
                _ => return None,
            });
        }
    }

    /// Here the only escape is `''`, which stands for one quote.
    fn single_quoted(&mut self) -> Option<String> {
        let mut pieces = Vec::new();
        while let Some(inside) = self.rest.strip_prefix('\'') {
            let (piece, rest) = inside.split_once('\'')?;
            pieces.push(piece);
            self.rest = rest;
        }
        Some(pieces.join("'"))
    }

    /// Skips blanks, and then `token` if it is next.
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_ascii_start();
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, bytes: usize) -> Option<&str> {
        let (taken, rest) = self.rest.split_at_checked(bytes)?;
        self.rest = rest;
        Some(taken)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::util::random::Random;

    /// A random text, and one of its spellings.
    fn any_string(random: &mut Random) -> (String, String) {
        let spellings = [
            ("a", "a"),
            ("a", r"\u0061"),
            ("\"", r#"\""#),
            ("\\", r"\\"),
            ("/", r"\/"),
            ("\n\r\t", r"\n\r\t"),
            ("\u{8}\u{c}", r"\b\f"),
            ("棋", "棋"),
            ("棋", r"\u68CB"),
            ("😀", "😀"),
            ("😀", r"\ud83d\ude00"),
            ("\u{fffd} ", r"\ud83d "),
        ];
        let (text, json): (String, String) =
            (0..random.below(5)).map(|_| random.pick(&spellings)).unzip();
        (text, format!("\"{json}\""))
    }

    /// A random value, and one of its spellings.
    fn any_value(random: &mut Random, depth: usize) -> (Value, String) {
        let length = random.below(4);
        let (value, json) = match random.below(if depth < 4 { 7 } else { 4 }) {
            0 => (Value::Null, "null".to_owned()),
            1 => (Value::Bool(length < 2), (length < 2).to_string()),
            2 => {
                let number = (random.below(4000) as f64 - 2000.0) / 8.0;
                (
                    Value::Number(number),
                    if length < 2 { format!("{number}") } else { format!("{number:E}") },
                )
            }
            3 => {
                let (text, json) = any_string(random);
                (Value::Text(text), json)
            }
            4 => {
                let (items, json): (_, Vec<_>) =
                    (0..length).map(|_| any_value(random, depth + 1)).unzip();
                (Value::Array(items), format!("[{}]", json.join(",")))
            }
            _ => {
                let member = |_| {
                    let ((key, key_json), (value, json)) =
                        (any_string(random), any_value(random, depth + 1));
                    ((key, value), format!(" {key_json} :{json}"))
                };
                let (members, json): (_, Vec<_>) = (0..length).map(member).unzip();
                (Value::Object(members), format!("{{{}}}", json.join(",")))
            }
        };
        let blanks = ["", "", " ", "\r\n\t"];
        (value, format!("{}{json}{}", random.pick(&blanks), random.pick(&blanks)))
    }

    #[test]
    fn reads_any_spelling_and_survives_any_damage() {
        let mut random = Random(1);
        for _ in 0..10_000 {
            let (value, json) = any_value(&mut random, 0);
            let mut bytes = format!("[{json}]").into_bytes();
            assert_eq!(parse_json(&bytes).unwrap(), Value::Array(vec![value]), "{json}");
            let place = random.below(bytes.len());
            assert!(parse_json(&bytes[..place]).is_err(), "{json} cut at {place}");
            bytes[place] = random.pick(b"\\\"u[]{},:-e\xff");
            let _ = parse_json(&bytes); // it may still be valid, but it must not panic
        }
    }

    #[test]
    fn refuses_what_is_not_json() {
        for text in [
            "[1,]",
            "[,1]",
            "[1 2]",
            "{1:2}",
            "{\"a\" 1}",
            "\"\\x\"",
            "\"\\u+123\"",
            "nul",
            "nan",
            "['a']",
            "{a:1}",
            "1 1",
            "-",
            &"[".repeat(1_000_000),
        ] {
            assert!(parse_json(text.as_bytes()).is_err(), "{text}");
        }
    }
}
