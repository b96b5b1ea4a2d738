//! The plain solver again, able to make each usual mistake, run on the tricky files.

use std::collections::VecDeque;

use common::hash::HashSet;
use common::testing::{answer_lines, check_mistakes, first_wrong_answer};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    None,
    ComparesText,
    DropsLastCard,
    Player1sCardFirst,
    WonCardsOnTop,
    /// Pushes the winner's card on top and then the loser's, which so comes first.
    PushesWonCardsOnTop,
    DrawsFirst,
    ScoresFromZero,
    ScoresFromTop,
    ScoresPlayer1,
    ScoresPlayer1InPart2,
    ScoresPlayer2,
    ScoresPlayer2InPart2,
    ScoresDealtDeckInPart2,
    UsedDecks,
    /// A sub-game needs this many cards more than the value drawn.
    Needs(isize),
    /// A sub-game gets this many cards more than the value drawn.
    Copies(isize),
    CopiesWholeDecks,
    CopiesTopCardsToo,
    OneNeedsEnough,
    HighestCardWins,
    HighestCardWinsAtTop,
    HigherCardFirst,
    RoundToSubGamesLoser,
    NoDeeperSubGames,
    NeverMatches,
    /// The model keeps a history, which only ends sooner what player 1 would win at the limit.
    StopsAfter1000Rounds,
    JoinsDecks,
    RemembersScores,
    RemembersTopCards,
    RemembersSets,
    RemembersDeck(usize),
    EitherDeck,
    RepeatWinsRound,
    RepeatToPlayer2,
    RepeatToLastWinner,
    OneHistory,
}

/// Each mistake that has a row, after some words from that row.
const NAMED: [(&str, Mistake); 28] = [
    ("last card", Mistake::DropsLastCard),
    ("player 1's card first", Mistake::Player1sCardFirst),
    ("on top", Mistake::WonCardsOnTop),
    ("on top", Mistake::PushesWonCardsOnTop),
    ("as text", Mistake::ComparesText),
    ("before testing", Mistake::DrawsFirst),
    ("zero times", Mistake::ScoresFromZero),
    ("from the top", Mistake::ScoresFromTop),
    ("scores player 2", Mistake::ScoresPlayer2),
    ("scores player 2", Mistake::ScoresPlayer2InPart2),
    ("part 1 left", Mistake::UsedDecks),
    ("more cards", Mistake::Needs(1)),
    ("before it draws", Mistake::Needs(-1)),
    ("one card too many", Mistake::Copies(1)),
    ("loser", Mistake::RoundToSubGamesLoser),
    ("scores the original", Mistake::ScoresDealtDeckInPart2),
    ("whole decks", Mistake::CopiesWholeDecks),
    ("whoever holds", Mistake::HighestCardWins),
    ("top-level game", Mistake::HighestCardWinsAtTop),
    ("higher card first", Mistake::HigherCardFirst),
    ("never matches", Mistake::NeverMatches),
    ("joined", Mistake::JoinsDecks),
    ("Remembers scores", Mistake::RemembersScores),
    ("two top cards", Mistake::RemembersTopCards),
    ("only the round", Mistake::RepeatWinsRound),
    ("repeat to player 2", Mistake::RepeatToPlayer2),
    ("last round", Mistake::RepeatToLastWinner),
    ("one history", Mistake::OneHistory),
];

/// The mistakes that `tricky.txt` cannot show. They need player 2 to win, or a full deal.
const NAMED_FOR_SECOND_FILE: [(&str, Mistake); 7] = [
    ("scores player 1", Mistake::ScoresPlayer1),
    ("scores player 1", Mistake::ScoresPlayer1InPart2),
    ("only player 1's", Mistake::RemembersDeck(0)),
    ("only player 2's", Mistake::RemembersDeck(1)),
    ("either deck", Mistake::EitherDeck),
    ("of their own", Mistake::NoDeeperSubGames),
    ("1,000 rounds", Mistake::StopsAfter1000Rounds),
];

const UNNAMED: [Mistake; 4] = [
    Mistake::Copies(-1),
    Mistake::CopiesTopCardsToo,
    Mistake::OneNeedsEnough,
    Mistake::RemembersSets,
];

type Deck = VecDeque<usize>;
type History = HashSet<[Deck; 2]>;

/// No game on these deals lasts so long, unless it goes on forever.
const ENDLESS: usize = 20_000;

fn score(deck: &Deck) -> usize {
    deck.iter().rev().zip(1..).map(|(card, times)| card * times).sum()
}

/// Adds the decks to the history, and tells whether it takes them for a repeat.
fn remember(decks @ [one, two]: &[Deck; 2], seen: &mut History, mistake: Mistake) -> bool {
    let mut is_old = |one: Deck, two: Deck| !seen.insert([one, two]);
    let set = |deck: &Deck| Deck::from_iter((0..64).filter(|card| deck.contains(card)));
    match mistake {
        Mistake::NeverMatches => false,
        Mistake::JoinsDecks => is_old(one.iter().chain(two).copied().collect(), Deck::new()),
        Mistake::RemembersScores => is_old([score(one)].into(), [score(two)].into()),
        Mistake::RemembersTopCards => is_old([one[0]].into(), [two[0]].into()),
        Mistake::RemembersSets => is_old(set(one), set(two)),
        Mistake::RemembersDeck(player) => is_old(decks[player].clone(), Deck::new()),
        Mistake::EitherDeck => is_old(one.clone(), Deck::new()) | is_old(Deck::new(), two.clone()),
        _ => is_old(one.clone(), two.clone()),
    }
}

/// The decks for a sub-game, if the cards just `drawn` start one.
fn sub_game(decks: &[Deck; 2], drawn: [usize; 2], mistake: Mistake) -> Option<[Deck; 2]> {
    let extra = if let Mistake::Needs(extra) = mistake { extra } else { 0 };
    let [one, two] =
        [0, 1].map(|player| decks[player].len() >= drawn[player].saturating_add_signed(extra));
    let starts = if mistake == Mistake::OneNeedsEnough { one || two } else { one && two };
    let copy = |player: usize| {
        let (cards, count) = (decks[player].iter().copied(), drawn[player]);
        match mistake {
            Mistake::CopiesWholeDecks => cards.collect(),
            Mistake::Copies(extra) => cards.take(count.saturating_add_signed(extra)).collect(),
            Mistake::CopiesTopCardsToo => [count].into_iter().chain(cards).take(count).collect(),
            _ => cards.take(count).collect(),
        }
    };
    starts.then(|| [0, 1].map(copy))
}

fn holder_of_highest([one, two]: &[Deck; 2]) -> usize {
    usize::from(two.iter().max() > one.iter().max())
}

/// The winner, or `None` if the game would go on forever. Part 1 has `depth` 0, and part 2 has 1.
fn play(decks: &mut [Deck; 2], depth: u32, seen: &mut History, mistake: Mistake) -> Option<usize> {
    let recursive = depth > 0;
    let goes_deeper = if mistake == Mistake::NoDeeperSubGames { depth == 1 } else { recursive };
    let mut winner = 0;
    for round in 0..ENDLESS {
        if let Some(loser) = decks.iter().position(Deck::is_empty) {
            if mistake == Mistake::DrawsFirst {
                decks[1 - loser].pop_front();
            }
            return Some(1 - loser);
        }
        let repeated = recursive && remember(decks, seen, mistake);
        match mistake {
            Mistake::HighestCardWinsAtTop if recursive && holder_of_highest(decks) == 0 => {
                return Some(0);
            }
            Mistake::StopsAfter1000Rounds if recursive && round == 1000 => return Some(0),
            Mistake::RepeatWinsRound => {}
            Mistake::RepeatToPlayer2 if repeated => return Some(1),
            Mistake::RepeatToLastWinner if repeated => return Some(winner),
            _ if repeated => return Some(0),
            _ => {}
        }
        let drawn @ [one, two] = [0, 1].map(|player| decks[player].pop_front().unwrap());
        let as_text = mistake == Mistake::ComparesText;
        let higher =
            usize::from(if as_text { two.to_string() > one.to_string() } else { two > one });
        winner = match (sub_game(decks, drawn, mistake).filter(|_| goes_deeper), mistake) {
            _ if repeated => 0,
            (None, _) => higher,
            (Some(copies), Mistake::HighestCardWins) => holder_of_highest(&copies),
            (Some(mut copies), Mistake::OneHistory) => play(&mut copies, depth + 1, seen, mistake)?,
            (Some(mut copies), Mistake::RoundToSubGamesLoser) => {
                1 - play(&mut copies, depth + 1, &mut History::default(), mistake)?
            }
            (Some(mut copies), _) => {
                play(&mut copies, depth + 1, &mut History::default(), mistake)?
            }
        };
        let first = match mistake {
            Mistake::HigherCardFirst => higher,
            Mistake::Player1sCardFirst => 0,
            Mistake::PushesWonCardsOnTop => 1 - winner,
            _ => winner,
        };
        decks[winner].extend([drawn[first], drawn[1 - first]]);
        if matches!(mistake, Mistake::WonCardsOnTop | Mistake::PushesWonCardsOnTop) {
            decks[winner].rotate_right(2);
        }
    }
    None
}

fn solve(text: &str, mistake: Mistake) -> [String; 2] {
    let cards = Vec::from_iter(text.lines().flat_map(str::parse::<usize>));
    let (one, two) = cards.split_at(cards.len() / 2);
    let two = &two[..two.len() - usize::from(mistake == Mistake::DropsLastCard)];
    let mut decks = [Deck::new(), Deck::new()];
    [false, true].map(|recursive| {
        if !(recursive && mistake == Mistake::UsedDecks) {
            decks = [one.to_vec().into(), two.to_vec().into()];
        }
        let Some(winner) = play(&mut decks, recursive.into(), &mut History::default(), mistake)
        else {
            return "a hang".into();
        };
        let deck = &decks[winner];
        let score = match mistake {
            Mistake::ScoresPlayer1 => score(&decks[0]),
            Mistake::ScoresPlayer1InPart2 if recursive => score(&decks[0]),
            Mistake::ScoresPlayer2 => score(&decks[1]),
            Mistake::ScoresPlayer2InPart2 if recursive => score(&decks[1]),
            Mistake::ScoresDealtDeckInPart2 if recursive => {
                score(&[one, two][winner].to_vec().into())
            }
            Mistake::ScoresFromZero => score(deck) - deck.iter().sum::<usize>(),
            Mistake::ScoresFromTop => score(&deck.iter().rev().copied().collect()),
            _ => score(deck),
        };
        score.to_string()
    })
}

fn check(heading: &str, text: &str, named: &[(&str, Mistake)], unnamed: &[Mistake]) {
    let right = solve(text, Mistake::None);
    crate::DAY.run(&[], text).prints(&answer_lines(&right));
    let got = |mistake| first_wrong_answer(&solve(text, mistake), &right);
    let named = Vec::from_iter(named.iter().map(|&(words, mistake)| (words, got(mistake))));
    let unnamed = Vec::from_iter(unnamed.iter().map(|&one| (format!("{one:?}"), got(one))));
    check_mistakes(heading, &right, &named, &unnamed);
}

const TRICKY: &str = include_str!("../../tricky.txt");

#[test]
fn each_mistake_gives_the_result_in_the_readme() {
    check("You got", TRICKY, &NAMED, &UNNAMED);
}

#[test]
fn the_other_mistakes_pass_the_first_file_and_show_on_the_second() {
    for (_, mistake) in NAMED_FOR_SECOND_FILE {
        assert_eq!(solve(TRICKY, mistake), solve(TRICKY, Mistake::None), "{mistake:?}");
    }
    check("Then you got", include_str!("../../tricky2.txt"), &NAMED_FOR_SECOND_FILE, &[]);
}
