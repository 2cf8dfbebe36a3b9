//! `sanmoku man`: the prose of `manual.roff`, with clap_mangen's account of each command.
//!
//! clap_mangen would make a page for every command. Its sections are joined into one page here,
//! which can be piped to `man`.

use std::io::{self, Write};

use clap::{Arg, ArgAction, Command, CommandFactory};
use clap_mangen::Man;
use textwrap::{WordSeparator, WordSplitter};

use super::args::Args;
use super::status::Status;

const TEMPLATE: &str = include_str!("manual.roff");
/// mandoc's lint wants lines of text no longer than this.
const LONGEST_LINE: usize = 78;

/// One of the methods by which clap_mangen writes a section.
type Render = fn(&Man, &mut dyn Write) -> io::Result<()>;

pub fn print() -> io::Result<Status> {
    let mut root = Args::command();
    root.build();
    let mut usages = vec![usage(&root)];
    let mut sections = String::new();
    for command in descendants(&root) {
        let command = command.clone().mut_args(as_in_a_section);
        usages.push(usage(&command));
        sections += &section(&command)?;
    }
    let man = Man::new(root.override_usage(usages.join("\n")));
    let page = TEMPLATE
        .replace("\r\n", "\n")
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@SYNOPSES@\n", &body(&man, Man::render_synopsis_section)?)
        .replace("@OPTIONS@\n", &body(&man, Man::render_options_section)?)
        .replace("@COMMANDS@\n", &sections);
    io::stdout().write_all(page.as_bytes())?;
    Ok(Status::Success)
}

/// The commands under `parent`, each followed by those under itself.
fn descendants(parent: &Command) -> Vec<&Command> {
    let mut all = Vec::new();
    for command in parent.get_subcommands() {
        all.push(command);
        all.extend(descendants(command));
    }
    all
}

/// A section leaves out the flags that every command has, and explains those that `-h` omits.
fn as_in_a_section(arg: Arg) -> Arg {
    let is_shared = arg.is_global_set() || matches!(arg.get_action(), ArgAction::Help);
    arg.hide(is_shared).hide_short_help(false)
}

/// The usage as `--help` gives it. clap_mangen's own synopsis lists flags without their values.
fn usage(command: &Command) -> String {
    let line = command.clone().render_usage().to_string();
    line.trim_start_matches("Usage: ").to_owned()
}

fn section(command: &Command) -> io::Result<String> {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let man = Man::new(command.clone().override_usage(usage(command)));
    let mut section = format!(".SH \"{}\"\n", name.to_uppercase());
    section += &body(&man, Man::render_synopsis_section)?;
    section += ".PP\n";
    section += &body(&man, Man::render_description_section)?;
    section += &body(&man, Man::render_options_section)?;
    if command.get_after_help().is_some() {
        section += &format!(".PP\n.nf\n{}.fi\n", unwrapped_body(&man, Man::render_extra_section)?);
    }
    Ok(section)
}

/// A section without its heading, and without the empty and long lines that mandoc objects to.
fn body(man: &Man, render: Render) -> io::Result<String> {
    let options = textwrap::Options::new(LONGEST_LINE)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    let mut body = String::new();
    for line in unwrapped_body(man, render)?.lines().filter(|line| !line.is_empty()) {
        // roff would take a line that starts with a dot for a request.
        body += &textwrap::fill(line, &options).replace("\n.", "\n\\&.");
        body.push('\n');
    }
    Ok(body)
}

/// A section without its heading. Before that heading, clap_mangen defines an apostrophe each
/// time, which the template does once.
fn unwrapped_body(man: &Man, render: Render) -> io::Result<String> {
    let mut roff = Vec::new();
    render(man, &mut roff)?;
    let roff = String::from_utf8_lossy(&roff);
    let from_heading = roff.lines().skip_while(|line| !line.starts_with(".SH"));
    Ok(from_heading.skip(1).map(|line| format!("{line}\n")).collect())
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn every_example_is_a_valid_command_line() {
        let (_, examples) = TEMPLATE.split_once(".SH EXAMPLES").unwrap();
        for example in examples.lines().filter_map(|line| line.strip_prefix(".B ")) {
            Args::try_parse_from(example.replace("\\-", "-").split(' ')).expect(example);
        }
    }
}
