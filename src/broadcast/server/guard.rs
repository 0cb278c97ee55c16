//! What every request must pass, and what every answer carries.

use std::net::{IpAddr, SocketAddr};

use axum::{
    body::HttpBody,
    extract::{Request, State},
    http::{HeaderValue, Method, StatusCode, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};

macro_rules! policy {
    ($styles:literal) => {
        concat!(
            "default-src 'none'; script-src 'self'; img-src 'self'; font-src 'self'; ",
            "connect-src 'self'; base-uri 'none'; form-action 'none'; style-src ",
            $styles
        )
    };
}

pub const PAGE_POLICY: &str = policy!("'self'");

/// OBS puts a source's custom CSS into the page as a `<style>` element.
pub const OVERLAY_POLICY: &str = policy!("'self' 'unsafe-inline'");

#[derive(Clone, Copy)]
pub struct Guard {
    pub address: SocketAddr,
    /// The content security policy.
    pub policy: &'static str,
    pub is_read_only: bool,
}

pub async fn check(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let host = request.headers().get(header::HOST);
    let host = host.and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_misdirected = host.is_some_and(|host| is_rebound(&host, guard.address));
    let leaves_body = (guard.is_read_only || is_misdirected) && !request.body().is_end_stream();
    let mut response = if guard.is_read_only
        && !matches!(*request.method(), Method::GET | Method::HEAD)
    {
        let allowed = [(header::ALLOW, "GET, HEAD")];
        (StatusCode::METHOD_NOT_ALLOWED, allowed, "A broadcast can only be read.\n").into_response()
    } else if is_misdirected {
        let reason = "This port answers only to localhost and to 127.0.0.1.\n";
        (StatusCode::MISDIRECTED_REQUEST, reason).into_response()
    } else {
        next.run(request).await
    };
    let headers = response.headers_mut();
    if leaves_body {
        // hyper may hang up on an unread body, and would not say so.
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    headers
        .entry(header::CONTENT_SECURITY_POLICY)
        .or_insert(HeaderValue::from_static(guard.policy));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// Whether a web site has pointed its own name at this machine, to read a private port. Its
/// requests name the site and this very port. A proxy's name another port, or none.
fn is_rebound(host: &Authority, address: SocketAddr) -> bool {
    let name = host.host().trim_matches(['[', ']']);
    let is_own = name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok();
    address.ip().is_loopback() && host.port_u16() == Some(address.port()) && !is_own
}
