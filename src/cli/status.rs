use crate::tty::Exit;

/// How a command ended, which decides the exit status.
pub enum Status {
    Success,
    /// The cause has been printed.
    Failure,
    /// Ctrl-C stopped it, and it has printed what it had.
    Interrupted,
    /// A game was played, and ended in this way.
    Finished(Exit),
}
