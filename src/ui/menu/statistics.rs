//! The statistics: a few large figures, a bar of results for each level and board, and a chart.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use crate::app::overlay::menu::StatisticsPage;
use crate::record::{Accuracy, Period, Results, Statistics};
use crate::text::{CrownMsg, FriendMsg, LearnMsg, Msg, padded, width};
use crate::ui::blocks::Tile;
use crate::ui::canvas::{Canvas, prose};

/// The digits, three points wide and five tall, a row to each octal digit.
const FONT: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

type Lines = Vec<Line<'static>>;

pub fn draw(canvas: &mut Canvas, area: Rect, page: &StatisticsPage) {
    let Some(statistics) = &page.statistics else { return };
    let inside = area.inner(Margin::new(u16::from(area.width > 40), 0));
    let inside = Rect { height: inside.height - 1, ..inside };
    let mut sections = sections(canvas, statistics, inside.as_size());
    if let (Some(mistake), Some(lesson)) = (statistics.common_mistake, page.lesson()) {
        let text = canvas.text;
        let offer = text.fill(LearnMsg::OfferLesson, [("title", text.lesson_title(lesson).into())]);
        let advice = [(text.common_mistake(mistake), Style::new()), (offer, canvas.theme.hint)];
        sections.insert(1, prose(&advice, inside.width));
    }
    canvas.scrolled(area, inside, sections.join(&Line::default()), page.scroller.first_row);
}

fn sections(canvas: &Canvas, statistics: &Statistics, room: Size) -> Vec<Lines> {
    let (text, crown, people) = (canvas.text, &statistics.crown, statistics.two_player);
    let counts = |results: Results| [results.won, results.drawn, results.lost];
    let levels = statistics.levels.iter().map(|row| (text.choice(row.level), counts(row.results)));
    let boards =
        statistics.boards.iter().map(|row| (text.board_title(row.rules), counts(row.results)));
    let at_table = crown.levels.iter().map(|row| {
        (text.choice(row.level), [row.results.won, row.results.drawn, row.results.lost])
    });
    let with_people = [
        (text.say(Msg::FirstPlayer), [people.x_won, people.drawn, people.o_won]),
        (text.say(FriendMsg::WithFriends), counts(statistics.friends)),
    ];
    // On a wide page the chart has the right half, beside the bars.
    let is_wide = room.width >= 74 && !statistics.periods.is_empty();
    let bars_width = if is_wide { room.width * 3 / 5 } else { room.width };
    let bars = [
        bars(canvas, text.say(Msg::ByLevel), levels.collect(), bars_width),
        bars(canvas, text.say(Msg::ByGame), boards.collect(), bars_width),
        bars(
            canvas,
            text.say(Msg::TwoPeople),
            with_people.into_iter().filter(|row| row.1 != [0; 3]).collect(),
            bars_width,
        ),
        bars(canvas, text.say(CrownMsg::Title), at_table.collect(), bars_width),
    ];
    let mut bars = bars
        .into_iter()
        .filter(|lines| !lines.is_empty())
        .collect::<Vec<_>>()
        .join(&Line::default());
    let chart_width = if is_wide { room.width - bars_width - 4 } else { room.width };
    let mut chart =
        chart(canvas, &statistics.periods, Size::new(chart_width, (room.height / 3).max(4)));
    if is_wide {
        bars.resize(bars.len().max(chart.len()), Line::default());
        for (line, beside) in bars.iter_mut().zip(chart.drain(..)) {
            line.push_span(" ".repeat(usize::from(bars_width + 4).saturating_sub(line.width())));
            line.extend(beside);
        }
    }
    let remark = prose(remark(canvas, statistics).as_slice(), room.width);
    [headlines(canvas, statistics, room), bars, chart, remark]
        .into_iter()
        .filter(|lines| !lines.is_empty())
        .collect()
}

/// Tiles with large figures, or in a small window plain rows.
fn headlines(canvas: &Canvas, statistics: &Statistics, room: Size) -> Lines {
    let (text, theme, total) = (canvas.text, canvas.theme, statistics.total);
    let sound = total
        .decisions
        .share()
        .map(|share| (format!("{:.0}%", (share * 100.0).floor()), Msg::SoundMoves, theme.good));
    let mut figures = vec![
        (total.games.to_string(), Msg::GamesPlayed, Style::new()),
        (format!("{}%", 100 * total.won / total.games.max(1)), Msg::ShareWon, theme.user),
        (statistics.winning_streak.best.to_string(), Msg::BestStreak, theme.accent),
    ];
    figures.extend(sound);
    let each = usize::from((room.width + 2) / figures.len() as u16 - 2);
    let mut lines;
    if room.height < 14
        || !canvas.glyphs.has_blocks
        || figures.iter().any(|figure| 4 * figure.0.len() > each)
        || each < 14
    {
        let row = |(figure, label, ink): (String, Msg, Style)| {
            Line::from_iter([format!("{figure:>5} ").set_style(ink).bold(), text.say(label).into()])
        };
        lines = figures.into_iter().map(row).collect();
    } else {
        lines = vec![Line::default(); 5];
        for (figure, label, ink) in figures {
            let mut tile = vec![text.say(label).set_style(theme.faint).into()];
            tile.extend(large(&figure, ink));
            tile.push(Line::default());
            for (line, content) in lines.iter_mut().zip(tile) {
                let (left, spare) = (
                    each.saturating_sub(content.width()) / 2,
                    each.saturating_sub(content.width()),
                );
                let spans = [" ".repeat(left).into()]
                    .into_iter()
                    .chain(content)
                    .chain([" ".repeat(spare - left).into()]);
                line.extend(spans.map(|span: Span| span.patch_style(theme.panel)));
                line.push_span("  ");
            }
        }
    }
    lines
}

/// A word on the current run of games, or on there being none yet.
fn remark(canvas: &Canvas, statistics: &Statistics) -> Option<(String, Style)> {
    let (wins, unbeaten) = (statistics.winning_streak.current, statistics.unbeaten_streak.current);
    let blanks = [("wins", wins.into()), ("unbeaten", unbeaten.into())];
    match statistics.total.games
        + statistics.two_player.games
        + statistics.friends.games
        + statistics.crown.total.games
    {
        0 => Some((canvas.text.say(Msg::NoFinishedGames), canvas.theme.faint)),
        _ => {
            (unbeaten > 1).then(|| (canvas.text.fill(Msg::CurrentRun, blanks), canvas.theme.accent))
        }
    }
}

/// A figure three rows tall, with half a row of margin above it.
fn large(figure: &str, ink: Style) -> Lines {
    let unit =
        |row| figure.ends_with('%').then(|| if row == 2 { "%" } else { " " }.set_style(ink.bold()));
    let line = |row: i32| {
        let glyphs = figure.chars().filter_map(|sign| Some(FONT[sign.to_digit(10)? as usize]));
        let cells = glyphs.flat_map(|glyph| {
            let is_inked =
                move |x: i32, y: i32| x < 3 && y >= 0 && glyph >> (3 * (4 - y) + 2 - x) & 1 == 1;
            (0..4).map(move |x| {
                Tile::of_quarters(|_, down| is_inked(x, 2 * row - i32::from(down < 0.5))).span(ink)
            })
        });
        Line::from_iter([" ".into()].into_iter().chain(cells).chain(unit(row)))
    };
    (0..3).map(line).collect()
}

/// For each row a bar in three parts, won, drawn and lost, and the same in figures.
fn bars(canvas: &Canvas, heading: String, rows: Vec<(String, [usize; 3])>, columns: u16) -> Lines {
    let theme = canvas.theme;
    let Some(most) = rows.iter().flat_map(|row| row.1).max() else { return Vec::new() };
    let titles = canvas.text.headings(Msg::BarsHeadings);
    let figure_width =
        titles.iter().map(|title| width(title)).fold(most.to_string().len() as u16, u16::max) + 1;
    let name_width = 12.min(columns.saturating_sub(3 * figure_width));
    let length = usize::from(columns.saturating_sub(name_width + 1 + 3 * figure_width));
    let inks = [theme.user, theme.faint, theme.machine];
    let figure = |words: &str, ink: Style| {
        (padded("", figure_width.saturating_sub(width(words))) + words).set_style(ink)
    };
    let before_figures = columns.saturating_sub(3 * figure_width);
    let mut top =
        Line::from(padded(&canvas.shortened(&heading, before_figures), before_figures).bold());
    top.extend(titles.iter().zip(inks).map(|(title, ink)| figure(title, ink)));
    let row = |(name, counts): (String, [usize; 3])| {
        let mut line = Line::from(padded(
            &canvas.shortened(&name, name_width),
            before_figures - length as u16,
        ));
        let total = counts.iter().sum::<usize>().max(1);
        let end = |part: usize| (length * counts[..part].iter().sum::<usize>() + total / 2) / total;
        let parts = canvas.glyphs.bar_parts[usize::from(!theme.has_colour())];
        let bar_inks = [inks[0], theme.faded(theme.faint, 0.5), inks[2]];
        line.extend(
            (0..3).map(|part| {
                parts[part].repeat(end(part + 1) - end(part)).set_style(bar_inks[part])
            }),
        );
        line.extend(counts.into_iter().map(|count| figure(&count.to_string(), Style::new())));
        line
    };
    [top].into_iter().chain(rows.into_iter().map(row)).collect()
}

/// The share of sound moves, from the first games to the latest.
fn chart(canvas: &Canvas, periods: &[Period], size: Size) -> Lines {
    if periods.is_empty() {
        return Vec::new();
    }
    let (text, theme, rows) = (canvas.text, canvas.theme, usize::from(size.height));
    // Each bar needs a gap after it, so a narrow chart adds periods together.
    let room = usize::from(size.width - 4);
    let runs = periods.chunks((2 * periods.len()).div_ceil(room));
    let runs: Vec<Accuracy> =
        runs.map(|run| run.iter().map(|period| period.decisions).sum()).collect();
    let each = (room / runs.len()).clamp(2, 4);
    let line = |row: usize| {
        let scale = if row + 1 == rows {
            "100% "
        } else if row == 0 {
            "  0% "
        } else {
            "     "
        };
        let bar = |run: &Accuracy| {
            let eighths = (run.share().unwrap_or(0.0) * (8 * rows) as f64) as usize;
            let tile = canvas.glyphs.bar(eighths.saturating_sub(8 * row));
            (0..each).map(move |x| {
                if x + 1 == each { Tile::EMPTY } else { tile }
                    .span(theme.faded(theme.good, 0.8).not_dim())
            })
        };
        Line::from_iter([scale.set_style(theme.faint)].into_iter().chain(runs.iter().flat_map(bar)))
    };
    let caption =
        |msg, style| Line::from(canvas.shortened(&text.say(msg), size.width).set_style(style));
    let heading = caption(Msg::AccuracyHeading, Style::new().bold());
    [heading]
        .into_iter()
        .chain((0..rows).rev().map(line))
        .chain([caption(Msg::OldestFirst, theme.faint)])
        .collect()
}
