//! An echo on the server's own socket layer, with the default limits, for `scripts/autobahn`. It is
//! in no shipped binary.

use clap::Parser;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use super::SocketReader;
use crate::cli::options::Options;
use crate::http::listen;
use crate::socket_writer::Frames;

#[tokio::test]
#[ignore = "serves until it is stopped; scripts/autobahn runs it"]
async fn serve_for_autobahn() {
    let listener = listen(([127, 0, 0, 1], 0).into(), "").unwrap();
    println!("ws://{}", listener.local_addr().unwrap());
    loop {
        tokio::spawn(echo(listener.accept().await.unwrap().0));
    }
}

async fn echo(mut stream: TcpStream) {
    // A client sends nothing before the handshake is answered, so no frame is left behind in this
    // reader.
    tokio_tungstenite::accept_async(&mut stream).await.unwrap();
    let mut reader = SocketReader::new(
        stream,
        None,
        Vec::new(),
        &Options::parse_from(["echo"]).limits,
    );
    let writer = reader.writer().clone();
    let answer = async {
        while let Some(message) = std::future::poll_fn(|cx| reader.poll_receive(cx)).await {
            let kind = if matches!(message, Message::Text(_)) {
                Data::Text
            } else {
                Data::Binary
            };
            let mut frames = Frames::default();
            frames.push_frame(OpCode::Data(kind), &message.into_data());
            writer.send(frames.bytes());
        }
    };
    tokio::select! {
        () = answer => {}
        () = writer.flush_until_closed() => {}
    }
    reader.finish().await;
}
