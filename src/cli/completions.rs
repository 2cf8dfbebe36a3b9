//! `sanmoku completions`, made from the definition of the command line.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use super::args::Args;
use super::status::Status;
use crate::crown::{Card, Set};
use crate::store;

const BOARDS: [&str; 7] = ["3x3", "4x4", "5x5", "6x5", "9x9", "gomoku", "ultimate"];

const BASH_FILES: &str =
    "() {\n    [[ \" ${COMP_WORDS[*]}\" =~ \\ (open|export)\\  ]] && compopt -o default\n";
const FISH_FILES: &str = "complete -c sanmoku -n '__fish_seen_subcommand_from open export' -F\n";

pub fn print(shell: Shell) -> io::Result<Status> {
    // `generate` panics if it cannot write, so it writes to memory.
    let (mut command, mut script) = (with_suggestions(definition()), Vec::new());
    clap_complete::generate(shell, &mut command, "sanmoku", &mut script);
    let script = String::from_utf8_lossy(&script);
    // Only a record is a file, but bash and fish offer files wherever they have nothing else.
    let script = match shell {
        Shell::Bash => {
            script.replace(" -o bashdefault -o default", "").replacen("() {\n", BASH_FILES, 1)
        }
        Shell::Fish => {
            let script = with_values_after_flags(&script);
            format!("{script}complete -c sanmoku -f\n{FISH_FILES}{}", fish_positionals(&command))
        }
        _ => script.into_owned(),
    };
    io::stdout().write_all(script.as_bytes())?;
    Ok(Status::Success)
}

/// The command line with `u` and `m` as commands. As an optional argument before the command, they
/// make zsh take any command for them, and make fish take them for an unknown command.
fn definition() -> Command {
    let real = Args::command();
    let flags = || real.get_arguments().filter(|arg| !arg.is_positional());
    let opener = |name, about| Command::new(name).about(about).args(flags());
    Command::new("sanmoku")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_subcommand(true)
        .args(flags())
        .subcommands([opener("u", "You open"), opener("m", "The machine opens")])
        .subcommands(real.get_subcommands())
}

/// Lists values for the arguments whose own parsers take more than a list can hold.
fn with_suggestions(command: Command) -> Command {
    let suggest = |arg: Arg| {
        let values: Vec<String> = match arg.get_id().as_str() {
            "board" => BOARDS.map(String::from).into(),
            "theme" => store::built_in_themes().into_iter().map(|theme| theme.name).collect(),
            "set" => Set::all().iter().map(Set::to_string).collect(),
            "players" => ["2", "3", "4"].map(String::from).into(),
            "cards" | "name" | "hand" | "deck" | "discard" => {
                Card::all().map(|card| card.to_string()).collect()
            }
            "record" => return arg,
            "clock" => ["3+2", "5+3", "10+5"].map(String::from).into(),
            _ if arg.get_action().takes_values() => return arg.value_hint(ValueHint::Other),
            _ => return arg,
        };
        // clap takes only static strings, and the process is about to end.
        arg.value_parser(PossibleValuesParser::new(values.into_iter().map(|value| &*value.leak())))
    };
    command.mut_args(suggest).mut_subcommands(with_suggestions)
}

/// The script for fish parses the line so far, and gives up if that ends in a flag that awaits its
/// value. An empty word at the end stands in for the value.
fn with_values_after_flags(script: &str) -> String {
    script
        .replace("-- $cmd 2>/dev/null", "-- $cmd '' 2>/dev/null")
        .replace("if set -q argv[1]", "if test -n \"$argv[1]\"")
}

/// clap_complete gives fish the values of flags only.
fn fish_positionals(parent: &Command) -> String {
    let mut lines = String::new();
    for command in parent.get_subcommands() {
        let values: Vec<_> = command.get_positionals().flat_map(Arg::get_possible_values).collect();
        let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        if !names.is_empty() {
            let (name, names) = (command.get_name(), names.join(" "));
            lines += &format!(
                "complete -c sanmoku -n '__fish_seen_subcommand_from {name}' -a '{names}'\n"
            );
        }
        lines += &fish_positionals(command);
    }
    lines
}
