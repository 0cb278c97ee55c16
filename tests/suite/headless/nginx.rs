//! A real nginx with the shipped configuration. The benchmark uses this file too.

use std::{
    fs::{self, Permissions},
    net::TcpListener,
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Child, Command},
    thread,
    time::Duration,
};

use tempfile::TempDir;

const CONFIGURATION: &str = include_str!("../../../packaging/nginx.conf");

pub struct Nginx {
    pub child: Child,
    pub port: u16,
    folder: TempDir,
}

impl Nginx {
    /// Only the two addresses in the file are changed.
    pub fn in_front_of(game_port: u16) -> Self {
        let port = free_port();
        let [upstream, listen] = ["server 127.0.0.1:7878;", "listen 8080 "];
        assert!(CONFIGURATION.contains(upstream) && CONFIGURATION.contains(listen));
        let text = CONFIGURATION
            .replace(upstream, &format!("server 127.0.0.1:{game_port};"))
            .replace(listen, &format!("listen 127.0.0.1:{port} "));
        Self::run(&text, port)
    }

    pub fn run(text: &str, port: u16) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        fs::write(folder.path().join("nginx.conf"), text).unwrap();
        let child = command(folder.path()).args(["-g", "daemon off;"]).spawn();
        let mut nginx = Self { child: child.expect("nginx is installed"), port, folder };
        // It writes this file once it listens.
        while !nginx.folder.path().join("nginx.pid").exists() {
            assert_eq!(nginx.child.try_wait().unwrap(), None, "nginx did not start");
            thread::sleep(Duration::from_millis(10));
        }
        nginx
    }
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

fn command(folder: &Path) -> Command {
    let mut command = Command::new("/usr/sbin/nginx");
    command.arg("-p").arg(folder).args(["-c", "nginx.conf"]);
    command
}

impl Drop for Nginx {
    /// Killing it would leave its workers running.
    fn drop(&mut self) {
        _ = command(self.folder.path()).args(["-s", "stop"]).output();
        _ = self.child.wait();
    }
}
