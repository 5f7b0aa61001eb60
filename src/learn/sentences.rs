//! A verdict on a table, in sentences.

use super::exact::Solution;
use super::figures::{brief, hop_numbers, percent};
use super::path::Ending;
use super::verdict::Verdict;
use super::world::World;
use crate::words::counted;

/// The most mistakes that a verdict names.
const MISTAKES_NAMED: usize = 4;

/// How the path ends and, if that is not at a goal, what else the policy can do.
pub(crate) fn path_outcome(world: &World, verdict: &Verdict) -> String {
    let path = &verdict.path;
    let moves = counted(path.moves(), "move");
    let miss = match path.ending {
        Ending::Goal if path.meets_trap(world) => {
            return format!("It reaches the goal in {moves}, but through a trap.");
        }
        Ending::Goal => return format!("It reaches the goal in {moves}."),
        Ending::Trap => "Without slips, this path ends in a trap.",
        Ending::Loop if path.likeliest.is_some() => "Without slips, this path loops.",
        Ending::Loop => "Without slips, this path loops and never reaches the goal.",
    };
    match &path.likeliest {
        Some(hops) => format!(
            "With its slips, the robot reaches the goal {} of the time. {miss} The likeliest route \
             to the goal: {}.",
            percent(verdict.goal_chance),
            hop_numbers(hops)
        ),
        None if world.slip > 0.0 => format!("{miss} No slips lead there either."),
        None => miss.to_owned(),
    }
}

pub(crate) fn expected_score(exact: &Solution, verdict: &Verdict) -> String {
    let Some(score) = verdict.score else {
        return "The policy has no expected score, as its episodes may never end.".to_owned();
    };
    let opening = format!("Expected score: {} an episode", brief(score));
    match exact.score {
        Some(best) if score > best && brief(score) != brief(best) => format!(
            "{opening}. The best policy scores only {}, because best means after discounting.",
            brief(best)
        ),
        Some(best) => format!("{opening} (the best policy: {}).", brief(best)),
        None => opening + ".",
    }
}

/// How much of the best value the policy earns.
pub(crate) fn worth(exact: &Solution, verdict: &Verdict) -> String {
    let best = brief(exact.value);
    let Some(value) = verdict.value else {
        return format!("The policy can go on for ever; the best one is worth {best}.");
    };
    let own = brief(value);
    match exact.share(value) {
        _ if (exact.value - value).abs() <= 1e-9 * exact.value.abs() => {
            format!("The policy earns the best value there is, {best}.")
        }
        Some(share) => {
            let share = percent(share);
            format!("The policy earns {share} of the best value: {own} of {best}.")
        }
        None => format!("The policy is worth {own}, where the best is worth {best}."),
    }
}

/// The cells that choose a worse action, and by how much.
pub(crate) fn mistakes(verdict: &Verdict) -> Vec<String> {
    let mut sentences = Vec::new();
    for mistake in verdict.mistakes.iter().take(MISTAKES_NAMED) {
        sentences.push(format!(
            "Cell {} chooses {}; {} is better by {}.",
            mistake.cell + 1,
            verdict.policy.action(mistake.cell).word(),
            mistake.better.word(),
            brief(mistake.loss),
        ));
    }
    match verdict.mistakes.len() {
        0 => sentences.push("Every cell chooses a best action.".to_owned()),
        1..=MISTAKES_NAMED => {}
        all => sentences.push(format!("In all, {all} cells choose a worse action.")),
    }
    sentences
}
