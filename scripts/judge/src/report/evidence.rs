//! Chooses what to show under a verdict: the input, the outputs, and what else explains it.

use crate::compare::Difference;
use crate::judge::{Evidence, FailingTest, ShownFile, Status, Verdict};
use crate::util::text;

/// Lines of text, in a column beside their labels.
#[derive(Default)]
pub struct Details {
    pub lines: Vec<String>,
}

impl Details {
    /// An empty text adds nothing.
    pub fn add(&mut self, mut label: &str, text: &str) {
        for line in text.lines() {
            self.lines.push(format!("{label:9} {line}"));
            label = "";
        }
    }

    pub fn add_evidence(&mut self, verdict: &Verdict, evidence: &Evidence) {
        self.add_file("input", &evidence.input, &[]);
        if evidence.is_verbose {
            self.add_all_outputs(verdict, evidence);
        } else {
            self.add_short_outputs(verdict, evidence);
        }
    }

    /// In a short report, this stands in for the start of the input and of the outputs.
    pub fn add_failing_test(&mut self, test: &FailingTest) {
        self.add("where", &format!("test {} of {}", test.number, test.count));
        self.add("input", &test.input.text());
        if let Some([expected, found]) = &test.outputs {
            for (label, part) in [("expected", expected), ("found", found)] {
                self.add(
                    label,
                    &if part.lines.is_empty() { "(nothing)".into() } else { part.text() },
                );
            }
        }
        match &test.file {
            Ok(file) => self.add("alone", &format!("this input is kept as {}", text::path(file))),
            Err(error) => self.add("alone", &error.to_string()),
        }
    }

    /// What explains a failure, in a few lines.
    fn add_short_outputs(&mut self, verdict: &Verdict, evidence: &Evidence) {
        let says_if_empty = matches!(verdict, Verdict::NotCompared | Verdict::Rejected(_));
        match (verdict, &evidence.output) {
            (Verdict::Differs(difference), Some(output)) => {
                self.add_difference("expected", difference);
                // The line of the difference may be all of the output.
                let is_shown = difference.found == Some(output.start.text());
                if output.start.is_cut() {
                    self.add_path("output", output);
                } else if !output.start.lines.is_empty() && !is_shown {
                    self.add_file("output", output, &evidence.differing_lines);
                }
            }
            (_, Some(output)) if says_if_empty || !output.start.lines.is_empty() => {
                self.add_file("output", output, &[])
            }
            _ => {}
        }
        self.add_end_of_stderr(evidence);
    }

    pub fn add_end_of_stderr(&mut self, evidence: &Evidence) {
        self.add("stderr", &evidence.end_of_stderr);
        self.add_path("", &evidence.stderr);
    }

    fn add_all_outputs(&mut self, verdict: &Verdict, evidence: &Evidence) {
        let Evidence { answer, output, differing_lines, stderr, .. } = evidence;
        if let Some(output) = output {
            answer.iter().for_each(|answer| self.add_file("expected", answer, differing_lines));
            self.add_file("output", output, differing_lines);
            let is_cut = answer.iter().chain([output]).any(|file| file.start.is_cut());
            if let (Verdict::Differs(difference), true) = (verdict, is_cut) {
                self.add("differs", &format!("first on line {}", difference.line));
                self.add_difference("wanted", difference);
            }
        }
        if let Some((exchange, second_verdict)) = &evidence.exchange {
            self.add_file("exchange", exchange, &[]);
            if second_verdict.code() != verdict.code() {
                self.add("", &format!("(from a second run, which gave {})", second_verdict.code()));
            }
        }
        if !stderr.start.lines.is_empty() {
            self.add_file("stderr", stderr, &[]);
            // A crash prints its reason last.
            if stderr.start.is_cut() && verdict.status() == Status::Failed {
                self.add("its end", &evidence.end_of_stderr);
            }
        }
    }

    fn add_difference(&mut self, answer_label: &str, difference: &Difference) {
        for (label, line) in [(answer_label, &difference.expected), ("found", &difference.found)] {
            let shown = match line.as_deref() {
                None => "(end of output)",
                Some(line) if line.trim().is_empty() => "(an empty line)",
                Some(line) => line,
            };
            self.add(label, shown);
        }
    }

    /// The lines that differ get a mark.
    fn add_file(&mut self, label: &str, file: &ShownFile, differing_lines: &[bool]) {
        let marks = differing_lines.iter().map(|&differs| if differs { "> " } else { "  " });
        let mut marks = marks.take(file.start.lines.len());
        let mark = |line| format!("{}{line}\n", marks.next().unwrap_or_default());
        let text: String = file.start.text().split('\n').map(mark).collect();
        self.add(label, if file.start.lines.is_empty() { "(nothing)" } else { &text });
        self.add_path("", file);
    }

    fn add_path(&mut self, label: &str, file: &ShownFile) {
        match &file.whole {
            Some(Ok(path)) => self.add(label, &format!("all of it is in {}", text::path(path))),
            Some(Err(error)) => self.add(label, &error.to_string()),
            None => {}
        }
    }
}
