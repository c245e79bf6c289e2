//! Names a problem after its link.

use crate::util::text::slug;

/// Parts of a link that name no problem.
const FILLER: &str = "problem problems problemset contest contests task tasks gym description \
                      statement view show page en ru zh";
/// Parts of a host that name no judge.
const DOMAINS: &str = "com org net edu ac co gov";

struct Link {
    site: String,
    /// The words of the path and the query that may name the problem, most specific last.
    parts: Vec<String>,
}

impl Link {
    fn parse(url: &str) -> Option<Link> {
        let (host, rest) = url.split_once("://")?.1.split_once('/')?;
        let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
        let site = host.rsplit('.').skip(1).map(slug).find(|label| !is_in(DOMAINS, label))?;
        let rest = rest.split('#').next()?;
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let ids = pairs.filter(|(key, _)| {
            key.ends_with("id") || matches!(*key, "num" | "problem" | "problemId")
        });
        // Neither a script's name nor percent-encoded text makes a readable ID.
        let parts = path
            .split('/')
            .chain(ids.map(|(_, value)| value))
            .filter(|part| !part.contains(['.', '%']));
        let parts =
            parts.map(slug).filter(|part| !part.is_empty() && !is_in(FILLER, part)).collect();
        site.starts_with(|c: char| c.is_ascii_lowercase()).then_some(Link { site, parts })
    }
}

pub fn id(url: &str, title: &str) -> Option<String> {
    let Link { site, parts } = Link::parse(url)?;
    let letter = letter(title).filter(|_| !names_a_problem(url));
    unique_id(url).or(match (&parts[..], letter) {
        ([], letter) => letter.map(|letter| format!("{site}-{letter}")),
        ([.., contest, last], letter)
            if last.len() <= 2 && letter.as_ref().is_none_or(|it| it == last) =>
        {
            Some(format!("{site}-{contest}-{last}"))
        }
        ([.., contest], Some(letter)) => Some(format!("{site}-{contest}-{letter}")),
        ([.., last], None) => Some(format!("{site}-{last}")),
    })
}

/// Whether the link goes on after a word such as `problem`. If not, it may name only a contest.
fn names_a_problem(url: &str) -> bool {
    let path = url.split('#').next().unwrap_or(url).to_ascii_lowercase();
    let rest = ["problem", "task"].iter().find_map(|word| Some(path.rsplit_once(word)?.1));
    rest.and_then(|rest| rest.split_once(['/', '='])).is_some_and(|(_, name)| !name.is_empty())
}

/// The `b` of `B. Title`, `B - Title`, `[B] Title` or `Problem B: Title`. `B2` counts too.
fn letter(title: &str) -> Option<String> {
    let title = title.trim_start_matches("Problem ").trim_start_matches(['[', '(', '#']);
    let rest = title
        .strip_prefix(|c: char| c.is_ascii_uppercase())?
        .trim_start_matches(|c: char| c.is_ascii_digit());
    let is_label =
        rest.is_empty() || rest.trim_start().starts_with(['.', '-', '–', '—', ':', ')', ']']);
    is_label.then(|| title[..title.len() - rest.len()].to_ascii_lowercase())
}

/// For the judges whose every link to a problem is known to give one ID, and no other's the same.
pub fn unique_id(url: &str) -> Option<String> {
    let Link { site, parts } = Link::parse(url)?;
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    match (site.as_str(), &parts[..]) {
        ("codeforces", [contest, index]) if is_number(contest) && !is_number(index) => {
            Some(format!("cf-{contest}{index}"))
        }
        ("atcoder", [_, task]) if url.contains("/tasks/") => Some(task.clone()),
        ("luogu", [problem]) if url.contains("/problem/") => Some(format!("luogu-{problem}")),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn links_give_readable_ids() {
        for (url, id) in [
            ("https://codeforces.com/problemset/problem/954/G", Some("cf-954g")),
            ("https://m1.codeforces.com/contest/954/problem/G?locale=ru", Some("cf-954g")),
            ("https://atcoder.jp/contests/abc300/tasks/abc300_a", Some("abc300-a")),
            ("https://www.luogu.com.cn/problem/P1274?contestId=7", Some("luogu-p1274")),
            ("https://open.kattis.com/problems/hello", Some("kattis-hello")),
            ("https://cses.fi/problemset/task/1068/", Some("cses-1068")),
            ("https://acm.timus.ru/problem.aspx?space=1&num=1000", Some("timus-1000")),
            ("https://qoj.ac/contest/12/problem/B", Some("qoj-12-b")),
            ("http://127.0.0.1:8080/problem/1", None),
            ("https://example.org/%E6%A3%8B", None),
            ("not a link", None),
        ] {
            assert_eq!(super::id(url, "Title").as_deref(), id, "{url}");
        }
    }

    #[test]
    fn a_link_to_a_contest_takes_the_letter_from_the_title() {
        for (url, title, id) in [
            ("https://vjudge.net/contest/480959#problem/B", "B - Sum", "vjudge-480959-b"),
            ("https://qoj.ac/contest/12/problems", "Problem C2: Sum", "qoj-12-c2"),
            ("https://qoj.ac/contest/12/B", "B. Sum", "qoj-12-b"),
            ("https://qoj.ac/contest/12", "A + B", "qoj-12"),
            ("https://open.kattis.com/problems/hello", "A. Hello", "kattis-hello"),
        ] {
            assert_eq!(super::id(url, title).as_deref(), Some(id));
        }
    }
}
