//! A night's games in order, each with settings that have been validated.

use std::collections::BTreeSet;

use parlor_protocol::ErrorCode::{BadRequest, BadSettings};
use parlor_protocol::bingo::{
    Caller, GameId, IntermissionPlan, PaperColor, ProgrammeEntry, ProgrammeGame, Settings,
};
use parlor_protocol::{Millis, Refusal};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::pictures::{MAX_PICTURES, distinct};
use crate::decode::decode_settings;
use crate::game::require;
use crate::games::bingo::Config;
use crate::limits::Limits;
use crate::text::optional_text;

const MAX_GAMES: usize = 40;
/// Each game keeps its own copy of a list that it inherits.
const MAX_LIST_BYTES: usize = 500_000;
const MAX_NAME: usize = 60;
const MAX_MESSAGE: usize = 200;
const MAX_INTERMISSION_MS: Millis = 4 * 3_600_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Programme {
    pub games: Vec<Game>,
    /// No id is used twice, so a book's page cannot pass to another game.
    last_id: GameId,
    /// The games that were started or skipped tonight, wherever they have been moved since.
    #[serde(default)]
    pub passed: BTreeSet<GameId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    pub name: String,
    pub color: Option<PaperColor>,
    pub intermission: Option<IntermissionPlan>,
    /// It holds the game's id.
    pub config: Config,
}

impl Programme {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// The programme that replaces this one. `base` has the settings that entries leave out.
    pub fn replaced_by(
        &self,
        entries: &[ProgrammeEntry],
        base: &Settings,
        limits: &Limits,
    ) -> Result<Self, Refusal> {
        let why = format!("programme: it can have at most {MAX_GAMES} games.");
        require(entries.len() <= MAX_GAMES, BadSettings, &why)?;
        let mut next = Self {
            games: Vec::new(),
            last_id: self.last_id,
            passed: self.passed.clone(),
        };
        for (place, (entry, id)) in entries.iter().zip(self.kept_ids(entries)).enumerate() {
            let mut game = Game::new(entry, base, limits).map_err(|refusal| {
                BadSettings.because(format!("programme[{place}]: {}", refusal.message))
            })?;
            next.last_id += GameId::from(id.is_none());
            game.config.game = id.or(Some(next.last_id));
            next.games.push(game);
            next.check_size()?;
        }
        Ok(next)
    }

    pub fn place_of(&self, config: &Config) -> Option<usize> {
        self.games
            .iter()
            .position(|game| game.config.game == config.game)
    }

    pub fn game_of(&self, config: &Config) -> Option<&Game> {
        self.games.get(self.place_of(config)?)
    }

    /// The place of the game that follows this one.
    pub fn next_place(&self, current: &Config) -> Option<usize> {
        let follows = |game: &Game| self.is_to_come(game) && game.config.game != current.game;
        self.games.iter().position(follows)
    }

    /// For a round that has not started. When every game has been passed, it is played again.
    pub fn game_to_play(&self, current: &Config) -> Option<&Game> {
        let to_come = self.games.iter().find(|game| self.is_to_come(game));
        to_come.or(self.game_of(current)).or(self.games.last())
    }

    /// This programme with one game's settings replaced, if it has that game.
    pub fn with_config(&self, config: &Config) -> Result<Option<Self>, Refusal> {
        let Some(place) = self.place_of(config) else {
            return Ok(None);
        };
        let mut next = self.clone();
        next.games[place].config = config.clone();
        next.check_size()?;
        Ok(Some(next))
    }

    pub fn configs(&self) -> impl Iterator<Item = &Config> {
        self.games.iter().map(|game| &game.config)
    }

    pub fn public(&self) -> Vec<ProgrammeGame> {
        let public = |game: &Game| ProgrammeGame {
            id: game.config.game.unwrap_or_default(),
            name: game.name.clone(),
            color: game.color,
            variant: game.config.settings.variant,
            size: game.config.layout.rows(),
            prizes: game.config.prizes().to_vec(),
            wild: game.config.settings.wild,
            prize_order: game.config.settings.prize_order,
            caller: game.config.settings.caller,
            has_clues: !game.config.settings.clues.is_empty(),
            has_pictures: !game.config.settings.pictures.is_empty(),
            intermission: game.intermission.clone(),
        };
        self.games.iter().map(public).collect()
    }

    pub fn entries(&self) -> Vec<ProgrammeEntry> {
        let entry = |game: &Game| ProgrammeEntry {
            id: game.config.game,
            color: game.color,
            intermission: game.intermission.clone(),
            ..ProgrammeEntry::new(&game.name, &game.config.settings)
        };
        self.games.iter().map(entry).collect()
    }

    fn is_to_come(&self, game: &Game) -> bool {
        (game.config.game).is_some_and(|id| !self.passed.contains(&id))
    }

    fn check_size(&self) -> Result<(), Refusal> {
        let bytes: usize = self.configs().map(Config::list_bytes).sum();
        let why = "programme: its games' lists can hold 500 KB of text in all.";
        require(bytes <= MAX_LIST_BYTES, BadSettings, why)?;
        let pictures = distinct(self.configs().flat_map(|config| &config.settings.pictures));
        let why = format!("programme: its games can have {MAX_PICTURES} pictures in all.");
        require(pictures.len() <= MAX_PICTURES, BadSettings, &why)
    }

    /// For each entry, the id of the game that it replaces: the one it names, or one of its name.
    fn kept_ids(&self, entries: &[ProgrammeEntry]) -> Vec<Option<GameId>> {
        let mut free: Vec<&Game> = self.games.iter().collect();
        let mut take = |is_it: &dyn Fn(&Game) -> bool| {
            let place = free.iter().position(|game| is_it(game))?;
            free.remove(place).config.game
        };
        let by_id = entries
            .iter()
            .map(|entry| take(&|game| game.config.game == entry.id));
        let by_id: Vec<_> = by_id.collect();
        (entries.iter().zip(by_id))
            .map(|(entry, id)| id.or_else(|| take(&|game| game.name == entry.name.trim())))
            .collect()
    }
}

impl Game {
    fn new(entry: &ProgrammeEntry, base: &Settings, limits: &Limits) -> Result<Self, Refusal> {
        let settings: Settings = decode_settings(&inherit(&entry.settings, base))?;
        let is_round = settings.title.is_none() && settings.programme.is_none();
        require(
            is_round,
            BadSettings,
            "a game has no title or programme of its own.",
        )?;
        Ok(Self {
            name: optional_text("name: it", Some(&entry.name), MAX_NAME)?.unwrap_or_default(),
            color: entry.color,
            intermission: entry
                .intermission
                .as_ref()
                .map(check_intermission)
                .transpose()?,
            config: Config::new(settings, limits)?,
        })
    }
}

pub fn check_intermission(plan: &IntermissionPlan) -> Result<IntermissionPlan, Refusal> {
    let why = format!("intermission: length_ms can be at most {MAX_INTERMISSION_MS}.");
    require(plan.length_ms <= MAX_INTERMISSION_MS, BadRequest, &why)?;
    let message = optional_text("intermission: a message", Some(&plan.message), MAX_MESSAGE)?;
    Ok(IntermissionPlan::new(
        plan.length_ms,
        message.unwrap_or_default(),
    ))
}

/// A game's own settings, and those of `base` that do not contradict them.
fn inherit(own: &Map<String, Value>, base: &Settings) -> Value {
    let mut base = base.clone();
    if own
        .get("variant")
        .is_some_and(|variant| *variant != json!(base.variant))
    {
        base.words.clear();
        base.size = None;
        base.prizes = None;
        base.wild = None;
    }
    if own.contains_key("words") || base.words.is_empty() {
        base.clues.clear();
        base.pictures.clear();
        base.voice_language = None;
    }
    if own.get("caller") == Some(&json!(Caller::None)) {
        base.clues.clear();
        (base.interval_ms, base.wild) = (None, None);
        (base.cage, base.auto_mark, base.needs_latest_ball) = (false, false, false);
    }
    if own.get("cage") == Some(&Value::Bool(true)) {
        base.interval_ms = None;
    }
    base.cage &= own.get("interval_ms").is_none_or(Value::is_null);
    let mut fields = json!(base);
    for (name, value) in own {
        fields[name] = value.clone();
    }
    fields
}
