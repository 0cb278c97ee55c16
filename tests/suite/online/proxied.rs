//! Two servers behind the shipped nginx configuration, over TLS.

use std::{collections::BTreeMap, fs, sync::Arc};

use serde_json::json;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use super::rig::*;
use crate::headless::{
    nginx::{Nginx, free_port},
    process::Running,
};

#[test]
#[ignore = "needs nginx"]
fn two_servers_behind_nginx_carry_games_and_know_their_clients() {
    let folder = tempfile::tempdir().unwrap();
    let servers =
        ["1", "2"].map(|shard| Running::serve(&folder.path().join(shard), &["--shard", shard]));
    let own = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    let pem = |kind: &str, der: &[u8]| {
        let text = base64::Engine::encode(&base64::prelude::BASE64_STANDARD, der);
        let lines: Vec<_> = text.as_bytes().chunks(64).map(String::from_utf8_lossy).collect();
        format!("-----BEGIN {kind}-----\n{}\n-----END {kind}-----\n", lines.join("\n"))
    };
    fs::write(folder.path().join("fullchain.pem"), pem("CERTIFICATE", own.cert.der())).unwrap();
    fs::write(
        folder.path().join("privkey.pem"),
        pem("PRIVATE KEY", &own.signing_key.serialize_der()),
    )
    .unwrap();

    // Only addresses and paths are changed.
    let (port, mut text) =
        (free_port(), include_str!("../../../packaging/nginx-tables.conf").to_owned());
    let temporary = ["client_body", "proxy", "fastcgi", "scgi", "uwsgi"]
        .map(|it| format!("{it}_temp_path {it};"));
    for (shipped, own) in [
        (":7881;", format!(":{};", servers[0].port)),
        (":7882;", format!(":{};", servers[1].port)),
        ("listen 80;", format!("listen 127.0.0.1:{};", free_port())),
        ("listen 443 ", format!("listen 127.0.0.1:{port} ")),
        ("/etc/letsencrypt/live/games.example.org", folder.path().display().to_string()),
        ("/run/", String::new()),
        ("/var/log/nginx/", String::new()),
        ("http {", format!("http {{ {}", temporary.concat())),
    ] {
        assert!(text.contains(shipped), "{shipped}");
        text = text.replace(shipped, &own);
    }
    let _nginx = Nginx::run(&text, port);

    #[expect(deprecated, reason = "the game uses it too")]
    let cryptography = Arc::new(tokio_rustls::rustls::crypto::ring::default_provider());
    let roots = RootCerts::new_with_certs(&[Certificate::from_der(own.cert.der()).to_owned()]);
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(cryptography)
        .root_certs(roots)
        .build();
    let agent = ureq::Agent::config_builder()
        .tls_config(tls)
        .http_status_as_error(false)
        .proxy(None)
        .build()
        .into();
    let client = Client { root: format!("https://localhost:{port}/"), agent, headers: Vec::new() };

    let order = json!({ "seats": ["guest", "greedy", "guest"], "rules": ["farmers"] });
    let tables = (0..8).map(|_| client.table(order.clone()));
    let by_server =
        BTreeMap::from_iter(tables.map(|guests| (guests[0].table.chars().next().unwrap(), guests)));
    assert_eq!(String::from_iter(by_server.keys()), "12");
    for (guests, server) in by_server.values().zip(&servers) {
        let end = play_to_the_end(guests);
        assert_eq!(
            Client::at(server.port).guest(&guests[0].table, &guests[0].token).state()["scores"],
            end["scores"]
        );
        assert_eq!(
            client.get(&format!("t/{}/state.json", guests[0].table)).1["game"]["over"],
            true
        );
    }
    let disguised = client.with("x-forwarded-for", "192.0.2.1");
    let made = (0..60).filter(|_| disguised.post("api/tables", &order).0 == 200).count();
    assert!(made < 40, "{made} tables for one client");
}
