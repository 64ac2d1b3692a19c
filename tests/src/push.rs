//! The stand-in push service of `push-service.mjs`.

use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

use crate::{Server, program, soon, tool};

pub struct PushService {
    _process: Child,
    folder: TempDir,
    lines: Lines<BufReader<ChildStdout>>,
    /// Its first line.
    about: Value,
}

impl PushService {
    pub async fn start() -> Option<Self> {
        let tests = Path::new(env!("CARGO_MANIFEST_DIR"));
        let library = Some(tests.join("node_modules/http_ece")).filter(|it| it.is_dir());
        tool(library, "`npm --prefix tests ci`")?;
        program("openssl")?;
        let folder = TempDir::new().unwrap();
        let mut process = Command::new(program("node")?)
            .args([&tests.join("push-service.mjs"), folder.path()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let mut service = Self {
            lines: BufReader::new(process.stdout.take().unwrap()).lines(),
            _process: process,
            folder,
            about: Value::Null,
        };
        service.about = service.next().await;
        Some(service)
    }

    /// A server that allows this service alone. Without `data`, it gets a folder that lasts as long
    /// as the service.
    pub async fn server(&self, data: Option<&str>, flags: &[&str]) -> Server {
        let setting = |name: &str| self.about[name].as_str().unwrap().to_owned();
        let environment = vec![
            ("PARLOR_PUSH_SERVICE", setting("host")),
            ("SSL_CERT_FILE", setting("certificate")),
        ];
        let data = data.map_or(self.folder.path().join("data"), Into::into);
        Server::start_in(data, TempDir::new().unwrap(), flags, environment).await
    }

    /// A `subscribe_push`. The path begins with the statuses that the service answers with.
    pub fn subscribe(&self, path: &str, address: Option<&str>) -> Value {
        let about = &self.about;
        let endpoint = format!("https://{}{path}", about["host"].as_str().unwrap());
        json!({"kind": "subscribe_push", "subscription": {
            "endpoint": endpoint, "p256dh": about["p256dh"], "auth": about["auth"],
            "address": address,
        }})
    }

    /// The next request that it got.
    pub async fn next(&mut self) -> Value {
        let line = soon(self.lines.next_line()).await.unwrap();
        serde_json::from_str(&line.expect("the push service runs")).unwrap()
    }

    /// The next request's notice, which must have this path and reason.
    pub async fn expect(&mut self, path: &str, reason: &str) -> Value {
        let mut request = self.next().await;
        let found = (&request["path"], &request["notice"]["reason"]);
        assert_eq!(found, (&json!(path), &json!(reason)), "{request}");
        request["notice"].take()
    }
}
