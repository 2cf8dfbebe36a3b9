//! `sanmoku completions` and `sanmoku man`, both made from the definition of the command line.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Args;
use super::status::Status;

const EXIT_STATUS: &str = "\
.SH \"EXIT STATUS\"
0 on success, whoever won. 1 for a bad position, input that ends before the game, or nothing to
resume. 2 for a usage error. 130 when Ctrl-C stops a solve.
";

pub fn completions(shell: Shell) -> io::Result<Status> {
    // `generate` panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "sanmoku", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Success)
}

/// One page, with a section for each command.
pub fn man() -> io::Result<Status> {
    let (mut command, mut out) = (Args::command(), io::stdout().lock());
    command.build();
    let page = Man::new(command.clone());
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    page.render_description_section(&mut out)?;
    page.render_options_section(&mut out)?;
    describe_commands(&command, &mut out)?;
    out.write_all(EXIT_STATUS.as_bytes())?;
    Ok(Status::Success)
}

fn describe_commands(parent: &clap::Command, out: &mut impl Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let (page, mut sections) = (Man::new(command.clone()), Vec::new());
        page.render_description_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        writeln!(out, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
        for line in
            String::from_utf8_lossy(&sections).lines().filter(|line| !line.starts_with(".SH"))
        {
            writeln!(out, "{line}")?;
        }
        describe_commands(command, out)?;
    }
    Ok(())
}
