//! Validating a prize, and finding the masks that win it.

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::Refusal;
use parlor_protocol::bingo::{Mask, Pattern, Prize, Shape};
use parlor_rules::bingo::Layout;

use crate::decode::bad_setting;
use crate::game::require;
use crate::text::optional_text;

pub const MAX_LABEL: usize = 80;
const MAX_ALTERNATIVES: usize = 3;

/// Trims its texts, and returns the masks of all its patterns.
pub fn check_prize(prize: &mut Prize, layout: Layout) -> Result<Vec<Mask>, Refusal> {
    prize.label = check_label(&prize.label)?;
    if let Some(jackpot) = &mut prize.jackpot {
        jackpot.label = check_label(&jackpot.label)?;
        let balls = layout.balls();
        let why = format!("prizes: a jackpot is won within 1 to {balls} calls.");
        require((1..=balls).contains(&jackpot.calls), BadSettings, &why)?;
    }
    prize.or.take_if(|others| others.is_empty());
    let fits = prize.or.as_ref().map_or(0, Vec::len) <= MAX_ALTERNATIVES;
    let why = format!("prizes: \"or\" holds at most {MAX_ALTERNATIVES} patterns.");
    require(fits, BadSettings, &why)?;

    let mut masks = Vec::new();
    for (pattern, shape) in patterns_of(prize) {
        let mut more = masks_of(pattern, shape, layout)?;
        more.retain(|mask| !masks.contains(mask));
        masks.append(&mut more);
    }
    Ok(masks)
}

pub fn patterns_of(prize: &Prize) -> impl Iterator<Item = (Pattern, Option<Shape>)> {
    let others = prize.or.iter().flatten().map(|it| (it.pattern, it.shape));
    std::iter::once((prize.pattern, prize.shape)).chain(others)
}

pub fn masks_of(
    pattern: Pattern,
    shape: Option<Shape>,
    layout: Layout,
) -> Result<Vec<Mask>, Refusal> {
    let masks = match (pattern, shape) {
        (Pattern::Custom, Some(shape)) => shape.masks_on(layout),
        (Pattern::Custom, None) | (_, Some(_)) => {
            let why = "prizes: the pattern \"custom\", and no other, has a shape.";
            return Err(BadSettings.because(why));
        }
        (pattern, None) => pattern.masks(layout),
    };
    let name = serde_json::json!(pattern);
    let why = format!("prizes: the pattern {name} cannot be played on these cards.");
    let can_win = !masks.is_empty() || pattern.depends_on_ticket(layout.variant());
    require(can_win, BadSettings, &why)?;
    Ok(masks)
}

fn check_label(label: &Option<String>) -> Result<Option<String>, Refusal> {
    optional_text("prizes: a label", label.as_deref(), MAX_LABEL).map_err(bad_setting)
}
