//! The cookie that keeps a browser's token, and who may have it.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::raw_client::{http, status, until_hung_up};

async fn save(server: &Server, origin: &str, body: &str) -> String {
    let (host, length) = (server.address(), body.len());
    let request = format!(
        "PUT /identity/cookie HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}\r\n\
         Connection: close\r\nContent-Length: {length}\r\n\r\n{body}"
    );
    until_hung_up(server, &request).await
}

fn cookie_in(response: &str) -> (&str, &str) {
    let line = response
        .lines()
        .find_map(|it| it.strip_prefix("set-cookie: "));
    line.unwrap().split_once("; ").unwrap()
}

async fn restore(server: &Server, origin: &str, cookie: &str) -> String {
    let headers = [("origin", origin), ("cookie", cookie)];
    http(server, "POST /identity/cookie", &headers).await
}

fn body_of(response: &str) -> Value {
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
}

#[tokio::test]
async fn only_the_servers_own_page_sets_it_or_reads_it_back() {
    let public = "https://games.example.org";
    let server = Server::start_with(&["--allow-origin", "*", "--public-url", public]).await;
    let own = format!("http://{}", server.address());
    let token = Socket::hello(&server).await.token;
    let identity = json!({"token": token, "name": "柯洁; Path=/\r\nX: y"});

    let response = save(&server, &own, &identity.to_string()).await;
    let (cookie, attributes) = cookie_in(&response);
    assert_eq!(attributes, "HttpOnly; SameSite=Strict; Max-Age=34560000");
    let among_others = format!("a=b; broken; {cookie}; c=é");
    assert_eq!(
        body_of(&restore(&server, &own, &among_others).await),
        identity
    );
    assert_eq!(body_of(&restore(&server, &own, "a=b").await), Value::Null);

    for origin in ["http://127.0.0.1:1", "https://other.example", "null"] {
        let response = restore(&server, origin, cookie).await;
        assert!(
            status(&response) == "403" && !response.contains("secret_"),
            "{origin}"
        );
        assert_eq!(
            status(&save(&server, origin, &identity.to_string()).await),
            "403"
        );
    }
    let without_origin = http(&server, "POST /identity/cookie", &[("cookie", cookie)]).await;
    assert_eq!(status(&without_origin), "403");

    // A browser sends it to every port of the host.
    let neighbour = Server::start().await;
    let its_own = format!("http://{}", neighbour.address());
    assert_eq!(
        body_of(&restore(&neighbour, &its_own, cookie).await),
        Value::Null
    );

    let response = save(&server, public, &identity.to_string()).await;
    let (cookie, attributes) = cookie_in(&response);
    assert!(cookie.starts_with("__Host-") && attributes.contains("; Secure; Path=/;"));

    assert_eq!(
        status(&save(&server, &own, r#"{"token":"x"}"#).await),
        "400"
    );
    assert_eq!(status(&save(&server, &own, &" ".repeat(1025)).await), "413");
}
