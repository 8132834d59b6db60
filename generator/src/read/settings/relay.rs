//! `relay` in `site.toml`: the ntfy server that carries live games.

pub const EXPECTED: &str = "`relay` must be a server's address like \"https://ntfy.example.org\", with no topic or \
                            password; `http://` is allowed only for localhost";

pub struct Relay {
    /// With no `/` at its end.
    pub address: String,
    /// Its scheme, host and port, for the security policy.
    pub origin: String,
}

impl Relay {
    pub fn parse(text: &str) -> Option<Self> {
        let address = text.trim().trim_end_matches('/');
        let (scheme, rest) = address.split_once("://")?;
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, port) = authority.split_once(':').unwrap_or((authority, "443"));
        // Anything else could add to the policy.
        let is_plain = |text: &str, more: &str| {
            text.chars().all(|c| c.is_ascii_alphanumeric() || more.contains(c))
        };
        let is_local = matches!(&*host.to_lowercase(), "localhost" | "127.0.0.1");
        let is_safe =
            scheme.eq_ignore_ascii_case("https") || scheme.eq_ignore_ascii_case("http") && is_local;
        let is_sound = !host.is_empty() && is_plain(host, ".-") && is_plain(path, "/.-_~");
        // The public server has nothing under it but topics.
        let has_topic = host.eq_ignore_ascii_case("ntfy.sh") && !path.is_empty();
        (is_safe && is_sound && !has_topic && port.parse::<u16>().is_ok()).then(|| Self {
            address: address.to_owned(),
            origin: format!("{scheme}://{authority}"),
        })
    }
}
