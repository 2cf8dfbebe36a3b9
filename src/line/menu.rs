//! The menu's pages that a listener can reach: the saved games and the progress.

use super::input::Reading;
use super::narrator::{Happened, Narrator, Step, Voice};
use crate::app::overlay::Menu;
use crate::app::overlay::menu::{GameList, MenuCommand, Tab};
use crate::app::{Command, News};
use crate::text::{Msg, RecordMsg};

impl Narrator for Menu {
    fn reading(&self) -> Reading {
        Reading::Keys
    }

    fn narrate(&self, happened: &Happened, voice: &mut Voice) {
        voice.message(happened);
        if self.tab == Tab::Games {
            return tell_games(&self.games, happened, voice);
        }
        if happened.has(News::Loaded)
            && let Some(overview) = &self.progress.overview
        {
            voice.lines(voice.text.statistics_in_sentences(&overview.statistics));
            voice.lines(voice.text.progress_in_sentences(overview, &voice.session.progress));
        }
    }

    /// A page with nothing to choose from is left as soon as it has been read out.
    fn next_step(&self, _: &mut Voice) -> Step {
        let is_done = if self.tab == Tab::Games {
            self.games.games.as_ref().is_some_and(Vec::is_empty)
        } else {
            self.has_all_progress()
        };
        if is_done { Step::Run(Command::Menu(MenuCommand::Back)) } else { Step::Listen }
    }
}

fn tell_games(list: &GameList, happened: &Happened, voice: &mut Voice) {
    let is_listed = happened.has(News::Loaded) || happened.has(News::Stepped);
    if is_listed && list.selected().is_none() {
        return voice.say(Msg::NoGames);
    }
    if is_listed {
        for (digit, game) in list.with_digits() {
            voice.line(format!("{digit}: {}", voice.text.saved_game_in_a_line(game, list.now)));
        }
    }
    if is_listed || happened.has(News::HelpAsked) || happened.has(News::Uncovered) {
        voice.say(RecordMsg::SavedGamesKeys);
        if list.has_more_to_read() || list.row > 0 {
            voice.say(RecordMsg::MoreSavedGames);
        }
    }
}
