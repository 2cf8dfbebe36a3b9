//! Carries out requests to the store.
//!
//! Writes are done in order. A read begins after the writes that came before it, but on a thread of
//! its own, so that a long history holds up neither a save nor the end of the program.

mod backlog;
mod reads;
mod reporter;
mod writer;

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::path::PathBuf;

use self::backlog::Write;
use self::reads::Read;
use self::reporter::Reporter;
use self::writer::Writer;
use super::background::{self, Canceller};
use crate::app::{Action, Reply, StoreRequest};
use crate::interchange::ScoreSheet;
use crate::store::{self, Store, Warning};

/// Dropping a worker cancels its reads.
pub struct Worker {
    store: Option<Store>,
    reporter: Reporter,
    /// The latest read of each kind. A new one cancels the last, whose page has been closed.
    reads: HashMap<Discriminant<Read>, Canceller>,
    /// There is a writer if there is a store.
    writer: Option<Writer>,
}

impl Worker {
    pub fn new(store: Option<Store>, report: impl Fn(Action) + Send + Sync + 'static) -> Self {
        let reporter = Reporter::new(report);
        let writer = store.clone().map(|store| Writer::new(store, reporter.clone()));
        Self { store, reporter, reads: HashMap::new(), writer }
    }

    pub fn run(&mut self, request: StoreRequest) {
        match request {
            StoreRequest::Games(ticket) => self.read(Read::Games(ticket)),
            StoreRequest::Overview(ticket) => self.read(Read::Overview(ticket)),
            StoreRequest::Progress(ticket) => self.read(Read::Progress(ticket)),
            StoreRequest::Standing(ticket) => self.read(Read::Standing(ticket)),
            StoreRequest::Recall => self.read(Read::Recall),

            StoreRequest::Save(game) => self.keep(Write::Save(game)),
            StoreRequest::Discard(id) => self.keep(Write::Discard(id)),
            StoreRequest::Supersede { old, new } => self.keep(Write::Supersede { old, new }),
            StoreRequest::Record(game) => self.keep(Write::Record(game)),
            StoreRequest::Retract(origin) => self.keep(Write::Retract(origin)),
            StoreRequest::Achieve(achievement) => self.keep(Write::Achieve(achievement)),

            StoreRequest::Export(sheet) => {
                self.report_export(self.store.as_ref().map(|store| store.export(&sheet)));
            }
            StoreRequest::SaveSheet { ticket, sheet, overwrites } => {
                let is_saved = self.report_export(self.save_sheet(&sheet, overwrites));
                self.reporter.report(Action::Reply(ticket, Reply::Saved { is_saved }));
            }

            StoreRequest::Remember(setting, settings) => {
                self.write(|writer| writer.remember(setting, &settings));
            }
            StoreRequest::RememberGame(game) => self.write(|writer| writer.remember_game(game)),
            StoreRequest::NoteCrownVisit => self.write(|writer| writer.note_crown_visit()),
        }
    }

    /// Gives whatever could not be written its last try.
    pub fn finish(mut self) {
        self.write(Writer::catch_up);
    }

    /// A script has no store, but a record is saved for anyone who asks for that.
    fn save_sheet(&self, sheet: &ScoreSheet, overwrites: bool) -> Option<Result<PathBuf, Warning>> {
        if overwrites {
            return sheet.file().map(|path| store::overwrite(path, sheet));
        }
        self.store.clone().or_else(Store::locate).map(|store| store.export(sheet))
    }

    /// Tells what has come of writing a record, if that has been tried, and says whether it is saved.
    fn report_export(&self, result: Option<Result<PathBuf, Warning>>) -> bool {
        let is_saved = matches!(result, Some(Ok(_)));
        match result {
            Some(Ok(path)) => self.reporter.report(Action::Exported(path)),
            Some(Err(warning)) => self.reporter.warn(vec![warning]),
            None => {}
        }
        is_saved
    }

    fn keep(&mut self, write: Write) {
        self.write(|writer| writer.write(write));
    }

    fn read(&mut self, read: Read) {
        let kind = discriminant(&read);
        let store = self.store.clone();
        let reporter = self.reporter.clone();
        let canceller = background::spawn(move |is_cancelled| {
            if let Some(answer) = read.answer(store.as_ref(), is_cancelled)
                && !is_cancelled()
            {
                reporter.report(answer.value);
                reporter.warn(answer.warnings);
            }
        });
        self.reads.insert(kind, canceller);
    }

    /// Without a store, nothing is written.
    fn write(&mut self, write: impl FnOnce(&mut Writer)) {
        if let Some(writer) = &mut self.writer {
            write(writer);
        }
    }
}
