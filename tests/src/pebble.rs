//! Pebble, which is Let's Encrypt's test authority, with a DNS server of its own.
//!
//! It cannot pick free ports, so each one has the usual ports on a random loopback address.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use crate::tls::{self, TlsClient};
use crate::{Server, program, request, soon, tool};

const ACME_PORT: u16 = 14001;
const ROOTS_PORT: u16 = 15001;
const DNS_PORT: u16 = 8153;
const RECORDS_PORT: u16 = 8155;
/// In place of port 80.
const HTTP_PORT: u16 = 5102;

pub struct Pebble {
    ip: Ipv4Addr,
    folder: TempDir,
    processes: Vec<Child>,
}

impl Pebble {
    /// Its certificates last this long. It does not answer until [`Self::run`].
    pub fn new(lifetime_seconds: u64) -> Option<Self> {
        tool(
            cfg!(target_os = "linux").then(Default::default),
            "all of 127.0.0.0/8",
        )?;
        program("pebble")?;
        let (ip, folder) = (Self::unused_ip(), TempDir::new().unwrap());
        let [certificate, key] = tls::certificate(&ip.to_string());
        let config = json!({"pebble": {
            "listenAddress": format!("{ip}:{ACME_PORT}"),
            "managementListenAddress": format!("{ip}:{ROOTS_PORT}"),
            "certificate": "cert.pem",
            "privateKey": "key.pem",
            "httpPort": HTTP_PORT,
            "certificateValidityPeriod": lifetime_seconds,
        }});
        for (name, text) in [
            ("cert.pem", certificate),
            ("key.pem", key),
            ("config", config.to_string()),
        ] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Some(Self {
            ip,
            folder,
            processes: Vec::new(),
        })
    }

    pub fn unused_ip() -> Ipv4Addr {
        let part = || rand::random_range(1..255);
        Ipv4Addr::new(127, part(), part(), part())
    }

    /// Where it looks for the answer to a challenge, for a name at this address.
    pub fn http_address(ip: Ipv4Addr) -> SocketAddr {
        (ip, HTTP_PORT).into()
    }

    /// Starts it, with these A records and no others.
    pub async fn run(&mut self, records: &[(&str, Ipv4Addr)]) {
        let ip = self.ip;
        let dns = format!("{ip}:{DNS_PORT}");
        let management = format!("-management={ip}:{RECORDS_PORT}");
        let unused = [
            "-defaultIPv4=",
            "-defaultIPv6=",
            "-http01=",
            "-https01=",
            "-tlsalpn01=",
        ];
        self.spawn(
            "pebble-challtestsrv",
            &[&["-dns01", &dns, &management][..], &unused].concat(),
        );
        self.connect(DNS_PORT).await;
        for (host, address) in records {
            let record = json!({"host": host, "addresses": [address]}).to_string();
            let stream = self.connect(RECORDS_PORT).await;
            assert_eq!(
                request(stream, "POST /add-a", &["Host: a"], record.as_bytes())
                    .await
                    .0,
                200
            );
        }
        self.spawn("pebble", &["-config", "config", "-dnsserver", &dns]);
        self.connect(ACME_PORT).await;
        self.connect(ROOTS_PORT).await;
    }

    /// A server with `--domain`, whose port for plain http is at `ip`.
    pub async fn server(&self, data: &Path, domain: &str, ip: Ipv4Addr, more: &[&str]) -> Server {
        let directory = format!("https://{}:{ACME_PORT}/dir", self.ip);
        let http = Self::http_address(ip).to_string();
        let flags = [
            "--domain",
            domain,
            "--acme-directory",
            &directory,
            "--http-listen",
            &http,
        ];
        let trusted = self.folder.path().join("cert.pem").display().to_string();
        let environment = vec![("SSL_CERT_FILE", trusted)];
        let flags = [&flags[..], more].concat();
        Server::start_in(data.into(), TempDir::new().unwrap(), &flags, environment).await
    }

    /// A client that trusts what this Pebble issues.
    pub async fn client(&self, domain: &str) -> TlsClient {
        let own = fs::read_to_string(self.folder.path().join("cert.pem")).unwrap();
        let client = TlsClient::new(&own, &self.ip.to_string());
        let stream = client.connect((self.ip, ROOTS_PORT).into()).await.unwrap();
        TlsClient::new(
            &request(stream, "GET /roots/0", &["Host: a"], b"").await.2,
            domain,
        )
    }

    fn spawn(&mut self, program: &str, arguments: &[&str]) {
        let mut command = Command::new(program);
        // Unless told not to, it delays its checks and refuses requests at random.
        command.envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")]);
        command
            .args(arguments)
            .current_dir(&self.folder)
            .kill_on_drop(true);
        let process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        self.processes.push(process.unwrap());
    }

    /// Neither program says when it is listening.
    async fn connect(&self, port: u16) -> TcpStream {
        soon(async {
            loop {
                match TcpStream::connect((self.ip, port)).await {
                    Ok(stream) => break stream,
                    Err(_) => tokio::time::sleep(Duration::from_millis(20)).await,
                }
            }
        })
        .await
    }
}
