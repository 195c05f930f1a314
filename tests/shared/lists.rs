//! Lists that keep their items' ids, and histories kept in pages.

use std::collections::VecDeque;

use spellwright::play::{List, Paged, json};

use crate::arbitrary::Arbitrary;

type Letters = List<char, 4>;

#[test]
fn an_item_keeps_its_id_while_others_come_and_go_and_through_saving() {
    let mut list = Letters::from(vec!['a', 'b', 'c']);
    let [a, b, c] = list.ids()[..] else { panic!("not three items") };
    assert_eq!(json::write(&list), r#"["a","b","c"]"#);
    assert_eq!((list.take(c), list.take(c), list.take(a)), (Some('c'), None, Some('a')));
    list.add('d').unwrap();
    list.swap(0, 1);
    assert_eq!(json::write(&list), r#"{"next":4,"ids":[3,1],"items":["d","b"]}"#);
    let saved: Letters = json::read(&json::write(&list)).unwrap();
    assert_eq!([a, b, c].map(|id| saved.item(id)), [None, Some(&'b'), None]);
    assert_eq!(saved, Letters::from(vec!['d', 'b']), "ids are no part of a list's value");
}

#[test]
fn ids_that_could_name_two_items_or_too_many_items_are_refused() {
    for text in [
        r#"{"next":2,"ids":[1,1],"items":["a","b"]}"#,
        r#"{"next":1,"ids":[0,1],"items":["a","b"]}"#,
        r#"{"next":2,"ids":[0],"items":["a","b"]}"#,
        r#"{"next":4294967295,"ids":[],"items":[]}"#,
        r#"["a","b","c","d","e"]"#,
    ] {
        assert!(json::read::<Letters>(text).is_err(), "{text}");
    }
}

#[test]
fn pages_hold_what_a_plain_queue_would_through_any_pushes_pops_and_saves() {
    let (mut any, mut paged, mut queue) =
        (Arbitrary::new(1), Paged::<u32, 10, 3>::default(), VecDeque::new());
    for number in 0..3000 {
        match any.under(6) {
            0 => paged = json::read(&json::write(&paged)).unwrap(),
            1 | 2 => assert_eq!(paged.pop(), queue.pop_front()),
            _ => {
                paged.push(number);
                queue.push_front(number);
                queue.truncate(10);
            }
        }
        assert_eq!(paged.iter().flatten().copied().collect::<VecDeque<_>>(), queue);
        assert!(json::write(&paged).matches("packed").count() <= 5);
    }
}

#[test]
fn a_damaged_page_costs_only_its_own_items() {
    let mut text = serde_json::json!(Paged::<u32, 10, 3>::from(&[1, 2, 3, 4][..]));
    text["pages"][1]["packed"] = "?".into();
    let mut paged: Paged<u32, 10, 3> = json::read(&text.to_string()).unwrap();
    assert_eq!(paged.pop(), None);
    paged.push(5);
    assert_eq!(paged.iter().collect::<Vec<_>>(), [Some(&5), None, Some(&3), Some(&2), Some(&1)]);
    assert!(json::write(&paged).contains(r#""packed":"?""#), "and is kept as it is");
}
