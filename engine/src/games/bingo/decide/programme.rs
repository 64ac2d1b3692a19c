//! Choosing the game: by its settings, or from the programme.

use parlor_protocol::ErrorCode::{BadRequest, LogFull};
use parlor_protocol::bingo::{Intermission, IntermissionPlan, Phase, ProgrammeEntry, Settings};
use parlor_protocol::{Millis, Refusal};

use crate::decode::bad_setting;
use crate::game::{Context, Decision, require};
use crate::games::bingo::change::Creation;
use crate::games::bingo::event::{Programme, check_intermission, check_title};
use crate::games::bingo::{Bingo, Change, Config, Dealer, draw, new_key};

impl Bingo {
    pub fn creation(mut settings: Settings, context: &mut Context) -> Result<Creation, Refusal> {
        let title = check_title(&settings.title.take().unwrap_or_default()).map_err(bad_setting)?;
        let entries = settings.programme.take().unwrap_or_default();
        let programme = Programme::default().replaced_by(&entries, &settings, context.limits)?;
        let config = match programme.games.first() {
            Some(game) => game.config.clone(),
            None => Config::new(settings, context.limits)?,
        };
        Ok(Creation {
            config,
            secret: draw::new_secret(context),
            key: new_key(context.rng),
            title,
            programme,
        })
    }

    pub(super) fn configure(
        &self,
        mut settings: Settings,
        context: &mut Context,
    ) -> Decision<Self> {
        let mut changes = Vec::new();
        if let Some(title) = settings.title.take() {
            let title = check_title(&title).map_err(bad_setting)?;
            changes.push(Change::TitleSet { title });
        }
        let (programme, config) = match settings.programme.take() {
            Some(entries) => {
                let next = self
                    .programme
                    .replaced_by(&entries, &settings, context.limits)?;
                let config = match next.game_to_play(&self.config) {
                    Some(game) => game.config.clone(),
                    None => Config::new(settings, context.limits)?,
                };
                (Some(next), config)
            }
            None => {
                let config = Config {
                    game: self.config.game,
                    ..Config::new(settings, context.limits)?
                };
                (self.programme.with_config(&config)?, config)
            }
        };
        changes.extend(programme.map(Change::ProgrammeSet));
        changes.extend(self.set_seal(false));
        changes.append(&mut self.switch_to(config, context)?);
        Ok(changes)
    }

    pub(super) fn set_programme(
        &self,
        entries: &[ProgrammeEntry],
        context: &mut Context,
    ) -> Decision<Self> {
        let next = (self.programme).replaced_by(entries, &Settings::default(), context.limits)?;
        let config = (next.game_to_play(&self.config))
            .filter(|game| self.round.phase == Phase::Waiting && game.config != self.config)
            .map(|game| game.config.clone());
        let mut changes = vec![Change::ProgrammeSet(next)];
        if let Some(config) = config {
            changes.extend(self.set_seal(false));
            changes.append(&mut self.switch_to(config, context)?);
        }
        Ok(changes)
    }

    pub(super) fn go_to_game(&self, place: usize, context: &mut Context) -> Decision<Self> {
        let game = (self.programme.games.get(place))
            .ok_or_else(|| BadRequest.because("game: the programme has no such game."))?;
        let switch = self.switch_to(game.config.clone(), context)?;
        let before = self.programme.configs().take(place);
        let passed = Change::GamesPassed(before.filter_map(|config| config.game).collect());
        Ok((self
            .set_seal(false)
            .into_iter()
            .chain([passed])
            .chain(switch))
        .collect())
    }

    /// After the last game, that one is played again.
    pub(super) fn next_round(&self, context: &mut Context) -> Decision<Self> {
        let mut changes = Vec::from_iter(self.implied_start());
        changes.push(self.open_round(context)?);
        let games = &self.programme.games;
        let place = self.programme.place_of(&self.config);
        let next = (self.programme.next_place(&self.config)).map(|place| &games[place]);
        if let Some(game) = next.or(self.programme.game_to_play(&self.config)) {
            changes.append(&mut self.switch_to(game.config.clone(), context)?);
        }
        let plan = place.and_then(|place| games[place].intermission.as_ref());
        if plan.is_some() && next.is_some() {
            changes.push(intermission(plan, context.now)?);
        }
        Ok(changes)
    }

    pub(super) fn open_round(&self, context: &mut Context) -> Result<Change, Refusal> {
        let why = "This room holds as many results as it can. Open a new room.";
        require(!self.night.is_full(), LogFull, why)?;
        Ok(Change::NextRound {
            secret: draw::new_secret(context),
        })
    }

    fn switch_to(&self, config: Config, context: &mut Context) -> Decision<Self> {
        let dealt = Dealer::new(self, &config).deal_everyone(false, context)?;
        Ok([Change::Configured(Box::new(config))]
            .into_iter()
            .chain(dealt)
            .collect())
    }
}

pub fn intermission(plan: Option<&IntermissionPlan>, now: Millis) -> Result<Change, Refusal> {
    let plan = plan.map(check_intermission).transpose()?;
    Ok(Change::IntermissionSet(plan.map(|plan| Intermission {
        until: now + plan.length_ms,
        message: plan.message,
    })))
}
