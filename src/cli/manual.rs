//! `sanmoku man`: the prose of `manual.roff`, filled in from the definition of the command line.
//!
//! clap_mangen's pages do not pass mandoc's lint, and their synopses leave out the flags' values.

use std::io::{self, Write};

use clap::{Arg, ArgAction, Command, CommandFactory};

use super::args::Args;
use super::status::Status;

const TEMPLATE: &str = include_str!("manual.roff");

/// One page, with a section for each command.
pub fn print() -> io::Result<Status> {
    let mut root = Args::command();
    root.build();
    let commands = family(&root);
    let synopses: Vec<String> = commands.iter().map(|command| synopsis(command, false)).collect();
    let sections: String = commands[1..].iter().map(|command| section(command)).collect();
    let page = TEMPLATE
        .replace("\r\n", "\n")
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@SYNOPSES@\n", &synopses.join(".br\n"))
        .replace("@OPTIONS@\n", &root.get_arguments().map(entry).collect::<String>())
        .replace("@COMMANDS@\n", &sections);
    io::stdout().write_all(page.as_bytes())?;
    Ok(Status::Success)
}

/// A command and all those under it.
fn family(command: &Command) -> Vec<&Command> {
    [command].into_iter().chain(command.get_subcommands().flat_map(family)).collect()
}

fn full_name(command: &Command) -> &str {
    command.get_bin_name().unwrap_or(command.get_name())
}

/// Without those that every command has, which are described once.
fn own_arguments(command: &Command) -> impl Iterator<Item = &Arg> {
    let is_shared = |arg: &Arg| arg.is_global_set() || matches!(arg.get_action(), ArgAction::Help);
    command.get_arguments().filter(move |arg| !is_shared(arg))
}

fn section(command: &Command) -> String {
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    let mut section = format!(".SH \"{}\"\n", full_name(command).to_uppercase());
    section += &format!("{}.PP\n{}", synopsis(command, true), paragraph(&format!("{about}.")));
    section.extend(own_arguments(command).map(entry));
    if let Some(examples) = command.get_after_help() {
        section += &format!(".PP\n.nf\n{}\n.fi\n", escaped(&examples.to_string()));
    }
    section
}

fn synopsis(command: &Command, lists_flags: bool) -> String {
    let (positionals, flags): (Vec<_>, Vec<_>) =
        own_arguments(command).partition(|arg| arg.is_positional());
    // A backslash keeps a flag and its value on one line.
    let word = |arg: &Arg| match usage(arg).replace(' ', "\\ ") {
        usage if arg.is_required_set() => format!("{usage}\n"),
        usage => format!("[{usage}]\n"),
    };
    let mut synopsis = format!(".B {}\n", full_name(command));
    if lists_flags {
        synopsis.extend(flags.into_iter().map(word));
    } else if !flags.is_empty() {
        synopsis += "[\\fIOPTIONS\\fR]\n";
    }
    synopsis.extend(positionals.into_iter().map(word));
    synopsis
}

/// An argument as it is typed.
fn usage(arg: &Arg) -> String {
    let short = arg.get_short().map(|short| format!("-{short}"));
    let names = short.into_iter().chain(arg.get_long().map(|long| format!("--{long}")));
    let names: Vec<String> = names.map(|name| format!("\\fB{}\\fR", escaped(&name))).collect();
    let most = arg.get_num_args().unwrap_or_default().max_values();
    let value = arg.get_value_names().and_then(<[_]>::first).filter(|_| most > 0);
    let value = value.map(|name| format!("\\fI{}\\fR", escaped(name))).unwrap_or_default();
    format!("{} {value}{}", names.join(", "), if most > 1 { "..." } else { "" }).trim().to_owned()
}

fn entry(arg: &Arg) -> String {
    let mut help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    if arg.get_action().takes_values() {
        let values = arg.get_possible_values();
        if !values.is_empty() && !arg.is_hide_possible_values_set() {
            let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
            help += &format!(" One of {}", names.join(", "));
        }
        if let [default] = arg.get_default_values() {
            help += &format!(" (default: {})", default.display());
        }
    }
    format!(".TP\n{}\n{}", usage(arg), paragraph(help.trim()))
}

/// Text in lines that are short enough for mandoc, and that roff cannot take for requests.
fn paragraph(text: &str) -> String {
    let text = escaped(text);
    let options = textwrap::Options::new(76)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let guard = |line: &str| if line.starts_with('.') { "\\&" } else { "" };
    textwrap::wrap(&text, options).iter().map(|line| format!("{}{line}\n", guard(line))).collect()
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq")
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
