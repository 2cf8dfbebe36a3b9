//! `sanmoku completions`, made from the definition of the command line.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use super::args::Args;
use super::status::Status;
use crate::crown::{Card, Set};
use crate::settings::LevelChoice;
use crate::store;

const BOARDS: [&str; 7] = ["3x3", "4x4", "5x5", "6x5", "9x9", "gomoku", "ultimate"];

/// This takes the place of the generated function, and calls it. That one does not know that bash
/// splits `--level=hard` at the sign, and offers files for everything or for nothing.
const BASH_WRAPPER: &str = r#"
_sanmoku_or_files() {
    local previous=$3
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}
    _sanmoku "$1" "$2" "$previous"
    local takes_a_file=' (open|review|export) '
    if [[ " ${COMP_WORDS[*]}" =~ $takes_a_file && $2 != -* && ${COMPREPLY[0]--} == -* ]]; then
        COMPREPLY=()
        compopt -o default
    fi
}
complete -F _sanmoku_or_files sanmoku
"#;

/// Fish offers files wherever it has nothing else. Only a record is a file.
const FISH_FILES: &str = "\
complete -c sanmoku -f
complete -c sanmoku -n '__fish_seen_subcommand_from open review export' -F
";

pub fn print(shell: Shell) -> io::Result<Status> {
    // `generate` panics if it cannot write, so it writes to memory.
    let mut generated = Vec::new();
    let mut command = with_suggestions(definition());
    clap_complete::generate(shell, &mut command, "sanmoku", &mut generated);
    let generated = String::from_utf8_lossy(&generated);
    let script = match shell {
        Shell::Bash => generated.into_owned() + BASH_WRAPPER,
        // With two colons, zsh would take the flags after a list for more of the list.
        Shell::Zsh => generated.replace("'*::", "'*:"),
        Shell::Fish => mended_for_fish(&generated, &command),
        _ => generated.into_owned(),
    };
    io::stdout().write_all(script.as_bytes())?;
    Ok(Status::Success)
}

fn mended_for_fish(script: &str, command: &Command) -> String {
    let mut script = with_values_after_flags(script);
    script += FISH_FILES;
    script += &fish_positionals(command);
    script
}

/// The command line, with `u` and `m` turned from an optional argument into commands. Otherwise zsh
/// would mistake every command for that argument, and fish would mistake them for unknown commands.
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
    command.mut_args(with_values).mut_subcommands(with_suggestions)
}

fn with_values(arg: Arg) -> Arg {
    let id = arg.get_id().as_str();
    // The card game's `--level` lists its own values.
    let is_listed = id == "level" && !arg.get_possible_values().is_empty();
    if !is_listed && let Some(values) = suggestions(id) {
        // clap takes only static strings, and the process is about to end.
        let values = values.into_iter().map(|value| &*value.leak());
        arg.value_parser(PossibleValuesParser::new(values))
    } else if arg.get_action().takes_values() && id != "record" {
        // Without this hint, a shell would offer files.
        arg.value_hint(ValueHint::Other)
    } else {
        arg
    }
}

fn suggestions(id: &str) -> Option<Vec<String>> {
    let values = match id {
        "board" => BOARDS.map(String::from).into(),
        "level" => LevelChoice::names(),
        "theme" => store::built_in_themes().into_iter().map(|theme| theme.name).collect(),
        "set" => Set::all().iter().map(Set::to_string).collect(),
        "players" => ["2", "3", "4"].map(String::from).into(),
        "cards" | "name" | "hand" | "deck" | "discard" => {
            Card::all().map(|card| card.to_string()).collect()
        }
        "clock" => ["3+2", "5+3", "10+5"].map(String::from).into(),
        _ => return None,
    };
    Some(values)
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
            let name = command.get_name();
            let names = names.join(" ");
            lines += &format!(
                "complete -c sanmoku -n '__fish_seen_subcommand_from {name}' -a '{names}'\n"
            );
        }
        lines += &fish_positionals(command);
    }
    lines
}
