//! Charts of how often values occur.

use std::collections::BTreeMap;

use super::bins;
use super::plotted::{Plotted, Topic, check_left, empty_chart, nouns, titles, values_of};
use super::source::Column;
use crate::block::BlockFault;
use crate::figure::drawing::FigureInput;
use crate::figure::kinds::chart::csv;
use crate::scene::chart::{Across, Values};
use crate::spreadsheet::is_missing;

impl Plotted {
    pub fn histogram(input: &FigureInput, columns: &[Column]) -> Result<Self, BlockFault> {
        let words = input.words;
        let (values, is_percent) = values_of(columns)?;
        let mut chart = empty_chart(input, titles(words, columns), words.say("chart.count"));
        chart.x.is_percent = is_percent;
        let mut known: Vec<f64> = values.iter().flatten().flatten().copied().collect();
        known.sort_by(f64::total_cmp);
        let drawn = &known[known.partition_point(|&value| !chart.x.takes(value))..];
        check_left(known.len(), known.len() - drawn.len())?;

        let edges = bins::edges(drawn, chart.x.is_log);
        let count = |values: &Vec<Option<f64>>| {
            let drawn = values
                .iter()
                .flatten()
                .filter(|&&value| chart.x.takes(value));
            bins::counts(drawn.copied(), &edges)
        };
        let counts: Vec<Vec<usize>> = values.iter().map(count).collect();
        let write = |value: f64| chart.notation.write(value) + chart.x.unit();
        let is_one_by_one = !chart.x.is_log
            && edges[1] - edges[0] == 1.0
            && drawn.iter().all(|value| value.fract() == 0.0);
        let label = |bar: &[f64]| match is_one_by_one {
            true => write(bar[0]),
            false => words.fill(
                "chart.bin",
                &[("from", &write(bar[0])), ("below", &write(bar[1]))],
            ),
        };
        let labels: Vec<String> = edges.windows(2).map(label).collect();
        let record = |(index, bar): (usize, &[f64])| {
            let ends = bar.iter().map(|edge| format!("{edge}{}", chart.x.unit()));
            ends.chain(counts.iter().map(|it| it[index].to_string()))
                .collect()
        };
        let mut header = vec!["from", "below"];
        match columns {
            [_] => header.push("count"),
            _ => header.extend(columns.iter().map(|column| column.key.as_str())),
        }
        let csv = csv(header.into_iter(), edges.windows(2).enumerate().map(record));
        chart.across = if is_one_by_one {
            Across::Steps(labels.clone())
        } else {
            Across::Bins(edges)
        };
        let series = columns.iter().zip(&counts);
        chart.series = series
            .map(|(column, counts)| counted(&column.title, counts))
            .collect();
        let middle = known[(known.len() - 1) / 2].midpoint(known[known.len() / 2]);
        Ok(Self {
            chart,
            labels,
            topic: Topic::Counts {
                noun: nouns(words, columns),
                median: (columns.len() == 1).then_some(middle),
            },
            missing: vec![String::new(); values.iter().map(Vec::len).sum::<usize>() - known.len()],
            off_axis: vec![String::new(); known.len() - drawn.len()],
            csv,
        })
    }

    /// A bar for each word in the column, the commonest first.
    pub fn of_words(input: &FigureInput, column: &Column) -> Self {
        // People differ in their use of capitals.
        let mut tally: BTreeMap<String, (&String, usize)> = BTreeMap::new();
        let (missing, known): (Vec<_>, Vec<_>) = column.names.iter().partition(|it| is_missing(it));
        for name in known {
            tally.entry(name.to_lowercase()).or_insert((name, 0)).1 += 1;
        }
        let mut tally: Vec<_> = tally.into_values().collect();
        tally.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let (labels, counts): (Vec<String>, Vec<usize>) = tally
            .iter()
            .map(|&(name, count)| (name.clone(), count))
            .unzip();
        let mut chart = empty_chart(input, column.title.clone(), input.words.say("chart.count"));
        chart.across = Across::Names(labels.clone());
        chart.series = vec![counted(&column.title, &counts)];
        let record = |&(name, count): &(&String, usize)| vec![name.clone(), count.to_string()];
        Self {
            chart,
            labels,
            topic: Topic::Counts {
                noun: column.title.clone(),
                median: None,
            },
            missing: vec![String::new(); missing.len()],
            off_axis: Vec::new(),
            csv: csv([&column.key, "count"].into_iter(), tally.iter().map(record)),
        }
    }
}

fn counted(name: &str, counts: &[usize]) -> Values {
    Values {
        name: name.into(),
        values: counts.iter().map(|&count| Some(count as f64)).collect(),
    }
}
