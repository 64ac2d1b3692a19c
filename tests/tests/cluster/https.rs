//! Nodes that each speak HTTPS for one `--domain`.

use parlor_tests::{Cluster, Pebble, Socket, request};
use serde_json::json;
use tokio::net::TcpStream;

const NAME: &str = "games.example.org";

#[tokio::test]
async fn nodes_share_one_certificate_and_any_of_them_answers_a_challenge() {
    let (Some(cluster), Some(mut pebble)) = (Cluster::start().await, Pebble::new(86_400)) else {
        return;
    };
    let ips = [Pebble::unused_ip(), Pebble::unused_ip()];
    pebble.run(&[(NAME, ips[0])]).await;
    let client = pebble.client(NAME).await;
    let nats = format!("nats://{}", cluster.nats.address());
    let flags = ["--nats", &nats, "--hello-timeout", "1m"];
    let (mut nodes, mut certificates, mut answers) = (Vec::new(), Vec::new(), Vec::new());
    for ip in ips {
        let mut node = pebble
            .server(cluster.postgres.url().as_ref(), NAME, ip, &flags)
            .await;
        certificates.push(client.served_certificate(node.address()).await.unwrap());
        let http = TcpStream::connect(Pebble::http_address(ip)).await.unwrap();
        answers.push(
            request(http, "GET /.well-known/acme-challenge/a", &["Host: a"], b"")
                .await
                .2,
        );
        node.tls = Some(client.clone());
        nodes.push(node);
    }
    assert_eq!(certificates[0], certificates[1]);
    assert!(
        answers[0].starts_with("a.") && answers[0] == answers[1],
        "{answers:?}"
    );
    let has_asked = |node: usize| nodes[node].log().contains("asking for a certificate");
    assert!(has_asked(0) && !has_asked(1));

    let host = Socket::create(&nodes[0], json!({"kind": "bingo"})).await;
    let mut guest = host.guest(&nodes[1], "Bo").await;
    guest.act(json!({"kind": "chat", "text": "hello"})).await;
}
