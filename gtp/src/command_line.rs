//! The command that starts an engine.

use std::path::{Path, is_separator};
use std::str::FromStr;
use std::{env, io};

use tokio::process::Command;

use super::error::EngineError;

/// A program and its arguments, split as this system splits a command, though no shell runs.
#[derive(Clone, Debug)]
pub struct CommandLine {
    pub program: String,
    pub arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = split(text, cfg!(windows))
            .ok_or("it ends inside a quotation or after a backslash")?
            .into_iter();
        let program = words
            .next()
            .ok_or("name a program, as in 'gnugo --mode gtp'")?;
        Ok(Self {
            program,
            arguments: words.collect(),
        })
    }
}

/// On Windows a backslash is part of a path, and only double quotes group words.
fn split(text: &str, is_windows: bool) -> Option<Vec<String>> {
    if is_windows {
        Some(winsplit::split(text))
    } else {
        shlex::split(text)
    }
}

impl CommandLine {
    pub fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    pub fn name(&self) -> String {
        Path::new(&self.program)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    /// Whether there is such a program, found without starting it.
    pub fn find(&self) -> Result<(), EngineError> {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = if self.program.contains(is_separator) {
            vec![".".into()]
        } else {
            Vec::from_iter(env::split_paths(&path))
        };
        let names = [
            self.program.clone(),
            format!("{}{}", self.program, env::consts::EXE_SUFFIX),
        ];
        if folders
            .iter()
            .any(|folder| names.iter().any(|name| folder.join(name).is_file()))
        {
            return Ok(());
        }
        let reason = io::Error::other(
            "there is no such program. Give its whole path if it is not on the PATH",
        );
        Err(EngineError::CannotStart {
            program: self.program.clone(),
            reason,
        })
    }
}

#[test]
fn a_windows_path_keeps_its_backslashes() {
    let command =
        r#"C:\KataGo\katago.exe gtp -model "C:\My Models\b18.bin.gz" -config \\nas\go\a.cfg"#;
    let words = [
        r"C:\KataGo\katago.exe",
        "gtp",
        "-model",
        r"C:\My Models\b18.bin.gz",
        "-config",
        r"\\nas\go\a.cfg",
    ];
    assert_eq!(split(command, true).unwrap(), words);
    assert_eq!(
        split(r"my\ engine 'a b'", false).unwrap(),
        ["my engine", "a b"]
    );
}
