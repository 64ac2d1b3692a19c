//! A stand-in for KataGo. `fake_katago.sh` says what it answers.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::fake_engine::until_ended;
use crate::poll;

pub struct FakeKataGo(TempDir);

impl FakeKataGo {
    /// Its answers in order, with spaces between.
    pub fn new(leads: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let leads = leads.replace(' ', "\n") + "\n";
        let script = include_str!("fake_katago.sh");
        for (name, text) in [("script", script), ("leads", &leads), ("queries", "")] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    pub fn flag(&self) -> String {
        format!("--katago=sh '{0}/script' '{0}'", self.0.path().display())
    }

    pub fn queries(&self) -> Vec<Value> {
        let text = self.read("queries");
        text.lines().map(|line| line.parse().unwrap()).collect()
    }

    pub async fn until_asked(&self, positions: usize) {
        poll(async || self.read("queries").matches('\n').count() >= positions).await;
    }

    pub async fn until_all_ended(&self) {
        until_ended(&self.read("pids")).await;
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}
