//! The path that a host without a proxy takes: `https://discord.com`, with the rate limiter.
//! It runs in this process, with a client that resolves every name to loopback and trusts only a
//! certificate made here.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use tokio::time::sleep;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;
use tokio_util::sync::CancellationToken;

use crate::app::logging;
use crate::chat::{Chat, FrontEnd, testing};
use crate::frontend::discord::{self, Account, Token};
use crate::store::{Location, Store};
use crate::support::discord::{Discord, Effect, PATIENCE, TOKEN};

struct Loopback(SocketAddr);

impl Resolve for Loopback {
    fn resolve(&self, _: Name) -> Resolving {
        let addresses: Addrs = Box::new([self.0].into_iter());
        Box::pin(async { Ok(addresses) })
    }
}

#[tokio::test(flavor = "local")]
async fn a_game_over_tls_with_the_rate_limiter_on() {
    let issued = rcgen::generate_simple_self_signed(["discord.com".to_owned()]).unwrap();
    let key = PrivatePkcs8KeyDer::from(issued.signing_key.serialize_der());
    #[allow(deprecated, reason = "ring is the provider that the bot itself is built with")]
    let tls = ServerConfig::builder_with_provider(ring::default_provider().into());
    let tls = tls.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let tls = tls.with_single_cert(vec![issued.cert.der().clone()], key.into()).unwrap();
    let discord = Discord::with_tls(Some(Arc::new(tls).into())).await;
    let client = reqwest::Client::builder()
        .no_proxy()
        .dns_resolver(Arc::new(Loopback(discord.address)))
        .tls_built_in_root_certs(false)
        .add_root_certificate(reqwest::Certificate::from_der(issued.cert.der()).unwrap());

    logging::start(Some("off"));
    let store = Store::open(&Location::Memory).await.unwrap();
    let chat = Arc::new(Chat::new(store, testing::options(), Default::default()));
    let account = Account { token: Token::new(TOKEN), api_url: None, shards: None };
    let bot = discord::Discord::new(account, Arc::clone(&chat), client).unwrap();
    let stop = CancellationToken::new();

    let play = async {
        discord
            .until("it is up", |state| bot.health_check()().is_none() && !state.commands.is_empty())
            .await;
        let ann = discord.person(1);
        discord.inject("/callback", 1, Effect::RateLimit(0.2));
        let first = ann.show("start").await;

        let limited = Instant::now();
        discord.inject("DELETE", 1, Effect::RateLimit(1.0));
        discord.inject("DELETE", 1, Effect::Refuse(502, 0));
        let second = ann.show("move row:1 col:1").await;
        assert_eq!(ann.tap(&second, second.free()[0]).await.public().marks(), 4);
        discord.until_deleted(&first).await;
        assert!(limited.elapsed() >= Duration::from_secs(1) && discord.calls("DELETE") == 3);

        discord.inject("DELETE", 1, Effect::Block(3600));
        ann.show("board").await;
        let channel = serenity::all::ChannelId::new(1);
        let blocked = async {
            while bot.api.client.limiter.check_pause().is_ok() {
                sleep(Duration::from_millis(50)).await;
            }
        };
        tokio::time::timeout(PATIENCE, blocked).await.expect("the block is noticed");
        let error = bot.api.channel(channel).await.err().unwrap();
        assert!(error.to_string().contains("(Cloudflare) blocks"), "{error}");
        assert_eq!(discord.calls("GET /api/v10/channels"), 0);
        stop.cancel();
    };
    let (served, ()) = tokio::join!(chat.host(&bot, &stop), play);
    served.unwrap();
}
