//! Posting to Discord: what is sent, what is not, and what its replies lead to.

use std::time::Duration;

use serde_json::{Value, json};
use spellwright::dice::{Dialect, RandomDice};
use spellwright::formats::dice::Tray;
use spellwright::formats::discord::{Reply, Webhook};
use spellwright::play::{Combatant, HouseRules, Id, Person, Side};
use spellwright::roller::{Throw, Thrown};
use spellwright::store::{JournalStep, NotPosted, Place, Store};

use crate::device::{Device, Maren, cast};

const ADDRESS: &str = "https://discord.com/api/webhooks/12/se-cr_et";
const POSTED: Reply = Reply::Posted { pause: 0.0 };

fn table(device: &Device) -> (Store, Maren) {
    let mut store = device.tab();
    store.set_webhook(ADDRESS.parse().ok());
    let maren = store.create_ready_made();
    (store, maren)
}

fn cast_aloud(store: &mut Store, maren: &mut Maren) {
    cast(store, maren);
    store.announce_action(&maren.player, Place::Caster(maren.id()));
}

fn message(json: &str) -> String {
    serde_json::from_str::<Value>(json).unwrap()["content"].as_str().unwrap().into()
}

/// Gives every post the same `reply`, and returns their messages.
fn answer(store: &mut Store, reply: Reply) -> Vec<String> {
    let next = || store.next_post().inspect(|_| _ = store.post_answered(reply));
    std::iter::from_fn(next).map(|post| message(&post.json)).collect()
}

fn throw(dice: &str, faces: &str) -> Throw {
    let (tray, thrown) =
        (Tray { dice: dice.into(), ..Tray::default() }, Thrown::Notation(Dialect::Usual));
    thrown.throw(&tray, HouseRules::DEFAULTS, faces, &mut RandomDice::seeded(0), 0).unwrap()
}

#[test]
fn an_address_is_taken_as_any_of_discords_apps_gives_it() {
    for typed in [
        " https://discordapp.com/api/webhooks/12/se-cr_et\n",
        "<https://ptb.discord.com/api/v10/webhooks/12/se-cr_et/>",
        "Discord.com/api/webhooks/12/se-cr_et?wait=true",
    ] {
        assert_eq!(typed.parse::<Webhook>().unwrap().to_string(), ADDRESS);
    }
    let thread: Webhook = format!("{ADDRESS}?thread_id=7").parse().unwrap();
    assert_eq!(thread.post("").address, format!("{ADDRESS}?thread_id=7&wait=true"));
}

#[test]
fn any_other_address_is_refused() {
    for typed in [
        "https://discord.com.example/api/webhooks/12/a",
        "https://discord.com@example.test/api/webhooks/12/a",
        "https://discord.com/channels/12/34",
        "https://discord.com/api/webhooks/12/",
        "https://discord.com/api/webhooks/12/..",
        "https://discord.com/api/webhooks/twelve/a",
    ] {
        assert!(typed.parse::<Webhook>().is_err(), "{typed}");
    }
}

#[test]
fn a_message_pings_nobody_and_is_cut_to_two_thousand_characters() {
    let webhook: Webhook = ADDRESS.parse().unwrap();
    let sent: Value = serde_json::from_str(&webhook.post("a").json).unwrap();
    assert_eq!(sent["allowed_mentions"], json!({ "parse": [] }));
    assert_eq!(message(&webhook.post(&"a".repeat(2000)).json), "a".repeat(2000));
    assert_eq!(message(&webhook.post(&"🎲".repeat(1001)).json), "🎲".repeat(999) + "…");
}

#[test]
fn a_reply_is_read_by_its_status_and_its_rate_limit() {
    let none = |_: &str| None;
    let spent = |name: &str| Some(if name.ends_with("Remaining") { "0" } else { "2" }.into());
    assert_eq!(Reply::read(204, none, ""), POSTED);
    assert_eq!(Reply::read(200, spent, "{}"), Reply::Posted { pause: 2.0 });
    assert_eq!(Reply::read(429, none, r#"{"retry_after":1.5}"#), Reply::TooSoon { pause: 1.5 });
    assert_eq!(Reply::read(429, spent, "<html>"), Reply::TooSoon { pause: 2.0 });
    assert_eq!(Reply::read(404, none, r#"{"code":10015}"#), Reply::NoSuchWebhook);
    assert_eq!(Reply::read(502, none, ""), Reply::Failed);
}

#[test]
fn nothing_is_sent_until_a_webhook_is_set() {
    let (mut store, mut maren) = table(&Device::new());
    store.set_webhook(None);
    cast_aloud(&mut store, &mut maren);
    store.set_webhook(ADDRESS.parse().ok());
    assert_eq!((store.next_post(), store.not_posted()), (None, None));
}

#[test]
fn the_address_is_in_no_backup() {
    let (mut store, mut maren) = table(&Device::new());
    cast_aloud(&mut store, &mut maren);
    assert!(!store.backup().written().contains("se-cr_et"));
}

#[test]
fn a_cast_is_one_line_in_which_a_name_stays_text() {
    let (mut store, mut maren) = table(&Device::new());
    maren.player.profile.name = "||@here|| [a](b) `c`".into();
    cast_aloud(&mut store, &mut maren);
    let [line] = &answer(&mut store, POSTED)[..] else { panic!("one cast is one post") };
    assert!(line.starts_with(r"✦ \|\|＠here\|\| \[a\](b) \`c\`: Fire bolt. It fails"), "{line}");
    assert!(line.contains("(d100): 10") && !line.contains('\n'), "{line}");
}

#[test]
fn undo_is_posted_only_for_a_cast_that_was_and_even_after_a_reload() {
    let device = Device::new();
    let (mut store, mut maren) = table(&device);
    cast_aloud(&mut store, &mut maren);
    let (public, place) = (JournalStep::newest(&maren.player), Place::Caster(maren.id()));
    store.set_private(place, true);
    cast_aloud(&mut store, &mut maren);
    assert_eq!(answer(&mut store, POSTED).len(), 1);
    let mut store = device.tab();
    store.set_private(place, false);
    store.announce_correction(&maren.player);
    assert!(store.announce_undo(&JournalStep::newest(&maren.player)).is_none());
    let undone = store.announce_undo(&public).unwrap();
    store.announce_redo(undone);
    let posts = answer(&mut store, POSTED);
    let starts: Vec<_> = posts.iter().map(|post| post.split_once('.').unwrap().0).collect();
    assert_eq!(starts, ["✦ Undone: Maren: Fire bolt", "✦ Done again: Maren: Fire bolt"]);
}

#[test]
fn the_gms_places_start_as_private() {
    let (mut store, maren) = table(&Device::new());
    let places = [Place::Caster(maren.id()), Place::Dice, Place::Party];
    assert_eq!(places.map(|place| store.is_private(place)), [false, false, true].map(Some));
    let enemy = Combatant::new(Id::default(), Person::Extra, Side::Enemies);
    store.add_bystanders("Goblin", 1, &enemy).unwrap();
    assert_eq!(places.map(|place| store.is_private(place)), [false, true, true].map(Some));
    store.add_caster(maren.id()).unwrap();
    store.edit_fight("Side", None, &mut |fight| {
        fight.get_mut(maren.id()).unwrap().side = Side::Enemies;
    });
    assert_eq!(store.is_private(places[0]), Some(true));
    store.switch_campaign(None);
    assert_eq!(store.is_private(places[0]), Some(true));
}

#[test]
fn a_roll_is_posted_unless_it_has_the_secret_mark() {
    let (mut store, _) = table(&Device::new());
    assert!(!store.announce_roll(&throw("S2d6", "3 4"), "", Place::Dice));
    assert!(store.announce_roll(&throw("2d20kh1+5>=15", "7 13"), "Ana", Place::Dice));
    let line = "✦ Ana: 2d20kh1+5>=15. Success. Rolled 18 and needed 15 or more. d20: (7) 13.";
    assert_eq!(answer(&mut store, POSTED), [line]);
}

#[test]
fn a_failed_post_waits_for_retry_across_a_reload_and_its_undo_waits_behind_it() {
    let device = Device::new();
    let (mut store, mut maren) = table(&device);
    cast_aloud(&mut store, &mut maren);
    let failed = answer(&mut store, Reply::Failed);
    let mut store = device.tab();
    store.announce_undo(&JournalStep::newest(&maren.player));
    assert_eq!((store.next_post(), store.not_posted()), (None, Some(NotPosted::Failed(2))));
    store.retry_posting();
    let posts = answer(&mut store, POSTED);
    assert!(posts[0] == failed[0] && posts[1].starts_with("✦ Undone"), "{posts:?}");
    assert_eq!((posts.len(), store.not_posted()), (2, None));
}

#[test]
fn a_rate_limit_is_waited_out_and_keeps_the_order() {
    let (mut store, _) = table(&Device::new());
    for dice in ["1d6", "1d8"] {
        store.announce_roll(&throw(dice, "1"), "", Place::Dice);
    }
    store.next_post().unwrap();
    assert_eq!(store.next_post(), None);
    let pause = store.post_answered(Reply::TooSoon { pause: 1.5 });
    assert_eq!(pause, Some(Duration::from_millis(1500)));
    assert_eq!((store.next_post(), store.not_posted()), (None, Some(NotPosted::Paused)));
    store.resume_posting();
    assert_eq!(answer(&mut store, POSTED), ["✦ 1d6. Rolled 1. d6: 1.", "✦ 1d8. Rolled 1. d8: 1."]);
}

#[test]
fn a_deleted_webhook_is_never_used_again() {
    let (mut store, _) = table(&Device::new());
    store.announce_test();
    assert_eq!(answer(&mut store, Reply::NoSuchWebhook).len(), 1);
    store.announce_test();
    store.retry_posting();
    assert_eq!((store.next_post(), store.not_posted()), (None, Some(NotPosted::NoSuchWebhook)));
    store.set_webhook(format!("{ADDRESS}2").parse().ok());
    assert_eq!(store.not_posted(), Some(NotPosted::Failed(2)));
}
