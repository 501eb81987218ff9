//! Grades many answers in parallel. Each maze is solved once, however many answer it.

use std::io;

use maze_io::{Error, Maze};

use super::{
    exam::Exam,
    grader::{Grader, Key},
    pile::Pile,
    record::{CheckRecord, CheckStatus, CheckSummary},
};
use crate::{Input, Pool};

/// What became of one maze and its answer.
#[derive(Clone, Debug)]
pub struct Graded {
    /// The grade as `--json` prints it.
    pub record: CheckRecord,
    /// If the record is an error, the name of the file at fault and the error itself.
    pub error: Option<(String, Error)>,
    /// Which record of a set the maze is. The record's `index` may be the answer's.
    pub maze_index: Option<usize>,
}

type Outcome = Result<CheckRecord, (String, Error)>;

/// What one group hands in for one maze.
struct Paper {
    group: Option<String>,
    numbers: Vec<usize>,
    answers: Vec<Input>,
    fault: Option<Error>,
}

impl Graded {
    /// The `outcome` for the maze and the answer of these names. An error comes with the name of
    /// the file at fault.
    pub fn new(file: Option<String>, answer: Option<String>, outcome: Outcome) -> Self {
        let (record, error) = match outcome {
            Ok(record) => (record, None),
            Err((file, error)) => (CheckRecord::failed(&file, &error), Some((file, error))),
        };
        Self { record: CheckRecord { file, answer, ..record }, error, maze_index: None }
    }

    fn of(
        maze: Option<&Input>,
        answer: Option<&Input>,
        group: &Option<String>,
        outcome: Outcome,
    ) -> Self {
        let Self { record, error, .. } =
            Self::new(maze.map(Input::name), answer.map(Input::name), outcome);
        let both = || maze.into_iter().chain(answer);
        let (index, id) = (both().find_map(Input::index), both().find_map(Input::id));
        let record = CheckRecord { index, id, group: group.clone(), ..record };
        Self { record, error, maze_index: maze.and_then(Input::index) }
    }

    fn missing(maze: &Input, group: &Option<String>) -> Self {
        let record = CheckRecord::ungraded(CheckStatus::Missing, "it has no answer");
        Self::of(Some(maze), None, group, Ok(record))
    }

    fn surplus(answer: &Input, group: &Option<String>, why: &str) -> Self {
        // A damaged line has no id to pair it by.
        let outcome = match answer.record.as_ref().map(|record| record.json()) {
            Some(Err(error)) => Err((answer.name(), answer.blame(error))),
            _ => Ok(CheckRecord::ungraded(CheckStatus::Surplus, why)),
        };
        Self::of(None, Some(answer), group, outcome)
    }

    /// A maze that cannot be read is nobody's mistake.
    fn unread(maze: &Input, answer: Option<&Input>, error: Error) -> Self {
        match error.is_no_maze() {
            true => Self::of(
                Some(maze),
                None,
                &None,
                Ok(CheckRecord::ungraded(CheckStatus::Skipped, error)),
            ),
            false => Self::of(Some(maze), answer, &None, Err((maze.name(), error))),
        }
    }
}

impl Grader {
    /// Grades one file against another.
    pub fn grade_file(&self, maze: &Input, answer: &Input) -> Graded {
        let graded =
            self.read_maze(maze).and_then(|read| Ok(mark(&self.key(&read)?, maze, answer, &None)));
        graded.unwrap_or_else(|error| Graded::unread(maze, Some(answer), error))
    }

    /// Gives `sink` the grades in the order of the mazes and then of the groups, and last the
    /// answers that belong to no maze.
    pub fn grade_all(
        &self,
        exam: &Exam,
        mut sink: impl FnMut(Graded) -> io::Result<()>,
    ) -> io::Result<CheckSummary> {
        let mut summary = CheckSummary::default();
        let mut deliver = |graded: Graded| {
            summary.add(graded.record.status);
            sink(graded)
        };
        let is_paired = exam.has_many_mazes(self.index);
        let (mut piles, strays) = exam.piles(is_paired)?;
        match is_paired {
            true => self.grade_paired(exam, &mut piles, &mut deliver)?,
            false => self.grade_against(&Input::named(&exam.mazes), &mut piles, &mut deliver)?,
        }
        strays
            .iter()
            .try_for_each(|file| deliver(Graded::surplus(file, &None, "it is in no group")))?;
        Ok(summary)
    }

    /// Grades every answer against one maze.
    fn grade_against(
        &self,
        input: &Input,
        piles: &mut [Pile],
        sink: &mut impl FnMut(Graded) -> io::Result<()>,
    ) -> io::Result<()> {
        let maze = self.read_maze(input);
        let key = match maze.as_ref().map_err(Error::clone).and_then(|maze| self.key(maze)) {
            Ok(key) => key,
            Err(error) => return sink(Graded::unread(input, None, error)),
        };
        let papers = piles.iter_mut().flat_map(|pile| {
            let count = pile.len().max(usize::from(pile.group.is_some()));
            (0..count).map(|number| {
                (pile.group.clone(), (number < pile.len()).then(|| pile.answer(number)))
            })
        });
        let work = |(group, answer): (Option<String>, Option<Input>)| match answer {
            Some(answer) => mark(&key, input, &answer, &group),
            None => Graded::missing(input, &group),
        };
        Pool::new(self.jobs)?.map(papers, work, sink)
    }

    fn grade_paired(
        &self,
        exam: &Exam,
        piles: &mut [Pile],
        sink: &mut impl FnMut(Graded) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut used: Vec<Vec<bool>> = piles.iter().map(|pile| vec![false; pile.len()]).collect();
        let mazes = exam.each_maze().enumerate().map(|(position, maze)| {
            let paper = |pile: &mut Pile| {
                let numbers = pile.answers_to(position, &maze);
                let answers: Vec<Input> =
                    numbers.iter().map(|&number| pile.answer(number)).collect();
                Paper {
                    group: pile.group.clone(),
                    fault: pile.vet(&maze, &answers).err(),
                    numbers,
                    answers,
                }
            };
            (piles.iter_mut().map(paper).collect(), maze)
        });
        let work = |(): &mut (), (papers, maze): (Vec<Paper>, Input)| {
            let is_other = self.index.zip(maze.index()).is_some_and(|(wanted, own)| wanted != own);
            let is_taken = exam.selection.keeps(&maze) && !is_other;
            let grades = if is_taken { self.grade_papers(&maze, &papers) } else { Vec::new() };
            let numbers: Vec<Vec<usize>> = papers.into_iter().map(|paper| paper.numbers).collect();
            let size = 2 * size_of_val(&grades[..]);
            ((grades, numbers), size)
        };
        let deliver = |done: Option<(Vec<Graded>, Vec<Vec<usize>>)>| {
            let (grades, numbers) = done.unwrap_or_default();
            if !grades.iter().any(|graded| graded.record.status == CheckStatus::Skipped) {
                for (used, numbers) in used.iter_mut().zip(numbers) {
                    numbers.into_iter().for_each(|number| used[number] = true);
                }
            }
            grades.into_iter().try_for_each(&mut *sink)
        };
        Pool::new(self.jobs)?.map_with(mazes, || (), work, deliver)?;
        for (pile, used) in piles.iter_mut().zip(used) {
            for number in (0..used.len()).filter(|&number| !used[number]) {
                sink(Graded::surplus(&pile.answer(number), &pile.group, pile.surplus()))?;
            }
        }
        Ok(())
    }

    fn grade_papers(&self, input: &Input, papers: &[Paper]) -> Vec<Graded> {
        let grades = self.read_maze(input).and_then(|maze| {
            let key = self.key(&maze)?;
            let grade = |Paper { group, answers, fault, .. }: &Paper| match fault {
                Some(fault) => {
                    vec![Graded::of(
                        Some(input),
                        answers.first(),
                        group,
                        Err((input.name(), fault.clone())),
                    )]
                }
                None if answers.is_empty() => vec![Graded::missing(input, group)],
                None => answers.iter().map(|answer| mark(&key, input, answer, group)).collect(),
            };
            Ok(papers.iter().flat_map(grade).collect())
        });
        let only = papers
            .first()
            .filter(|paper| paper.group.is_none())
            .and_then(|paper| paper.answers.first());
        grades.unwrap_or_else(|error| vec![Graded::unread(input, only, error)])
    }

    fn read_maze(&self, input: &Input) -> Result<Maze, Error> {
        input.read_one(&self.settings, self.index.filter(|_| input.index().is_none()))
    }
}

fn mark(key: &Key, maze: &Input, answer: &Input, group: &Option<String>) -> Graded {
    let whole = answer.record.as_ref().map_or(Ok(()), |record| record.json().map(drop));
    let graded = whole.and_then(|()| key.grade(&answer.bytes()?));
    Graded::of(
        Some(maze),
        Some(answer),
        group,
        graded.map_err(|error| (answer.name(), answer.blame(error))),
    )
}
