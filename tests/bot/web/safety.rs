//! Other sites, and text from users.

use reqwest::Method;
use serde_json::{Value, json};

use super::club;
use crate::support::web::path;
use crate::support::{Bot, Visitor};

/// The `Set-Cookie` header of a new guest.
async fn new_cookie(stranger: &Visitor) -> String {
    let response = stranger.request(Method::POST, "/api/v1/guests").send().await.unwrap();
    response.headers()["set-cookie"].to_str().unwrap().into()
}

#[tokio::test]
async fn the_cookie_works_only_from_the_sites_own_pages() {
    let (_bot, ann, _) = club(&[]).await;
    let browser = Visitor::new(ann.server, 3);
    let cookie = new_cookie(&browser).await;
    assert!(cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax"), "{cookie}");
    let (cookie, own) = (cookie.split(';').next().unwrap(), format!("http://{}", ann.server));
    let game = ann.post("games", json!({})).await;
    for (origin, status) in [
        (Some(own.as_str()), 201),
        (Some("http://other.example"), 403),
        (Some("null"), 403),
        (None, 401),
    ] {
        let mut headers = vec![("cookie", cookie)];
        headers.extend(origin.map(|origin| ("origin", origin)));
        let request = browser.request(Method::POST, "/api/v1/games");
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        assert_eq!(request.send().await.unwrap().status(), status, "{origin:?}");
        assert_eq!(browser.try_watch(&game, &headers).await.err(), (status == 403).then_some(403));
    }
}

#[tokio::test]
async fn every_answer_keeps_other_sites_out() {
    let (_bot, ann, _) = club(&[]).await;
    for (path, status) in [
        ("/", 200),
        ("/metrics", 404),
        ("/game/%ff", 404),
        ("/api/v1/guests", 405),
        ("/assets/1/..%2feslint.config.js", 404),
    ] {
        let response = ann.request(Method::GET, path).send().await.unwrap();
        assert_eq!(response.status(), status, "{path}");
        let header = |name: &str| response.headers()[name].to_str().unwrap();
        assert!(
            header("content-security-policy")
                .starts_with("default-src 'self'; frame-ancestors 'none'")
        );
        assert_eq!(
            [header("referrer-policy"), header("cache-control")],
            ["no-referrer", "no-store"]
        );
        let rebound = ann.request(Method::GET, path).header("host", "rebound.example");
        assert_eq!(rebound.send().await.unwrap().status(), 421);
    }
}

#[tokio::test]
async fn a_name_stays_text_on_every_page() {
    let (_bot, ann, _) = club(&[]).await;
    let eve = Visitor::guest(ann.server, 3, "</script><b x=\"'>\u{202e}").await;
    let offer = eve.post("games", json!({})).await;
    let mut pages = vec![ann.page(&format!("/join/{}", offer["code"].as_str().unwrap())).await];
    let game = ann.post("join", json!({ "code": offer["code"] })).await;
    assert_eq!(game["players"]["X"]["name"], "</script><b x=\"'>");
    let address = format!("/game/{}", game["id"].as_str().unwrap());
    pages.extend([ann.page("/").await, eve.page("/").await, ann.page(&address).await]);
    for (_, page) in pages {
        assert!(page.contains("b x=") && !page.contains("<b x="), "{page}");
    }
}

#[tokio::test]
async fn a_public_address_turns_guests_off_and_secures_the_cookie() {
    let public = || Bot::offline().set("TTT_WEB_URL", "https://games.example/");
    let mut bot = public();
    let stranger = Visitor::new(bot.start_web().await, 1);
    assert_eq!(stranger.refused("guests", Value::Null).await, (403, "guests-are-off".into()));

    let mut bot = public().set("TTT_WEB_GUESTS", "on");
    let ann = Visitor::guest(bot.start_web().await, 1, "Ann").await;
    let cookie = new_cookie(&Visitor::new(ann.server, 2)).await;
    assert!(cookie.starts_with("__Host-") && cookie.contains("Secure"), "{cookie}");
    let offer = ann.post("games", json!({})).await;
    let page = ann.request(Method::GET, &format!("/game/{}", offer["id"].as_str().unwrap()));
    let page = page.header("host", "games.example").send().await.unwrap().text().await.unwrap();
    assert!(page.contains("https://games.example/") && !page.contains("only on this computer"));
    assert_eq!(ann.get(&path(&offer, "")).await["phase"], "offered");
}
