//! A relay in memory, for tests that need days to pass or thousands of matches. Real ones are in `tests/e2e`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

/// Each connection has a number of its own.
pub type Client = usize;

#[derive(Default)]
pub struct MemoryRelay {
    /// By author and room.
    pub events: BTreeMap<(String, String), Value>,
    /// How many events a client may publish in any minute.
    pub per_minute: Option<usize>,
    /// Every event that was offered, taken or not: by whom, for which room, and when in milliseconds.
    pub offered: Vec<(Client, String, u64)>,
    taken: Vec<(Client, u64)>,
    /// The rooms of each client's subscriptions, by their ids.
    subscriptions: BTreeMap<(Client, String), Vec<Value>>,
}

/// As khatru's SQL stores have it.
const MOST_RETURNED: usize = 100;

impl MemoryRelay {
    /// Gives the messages that it sends in turn, each with its client.
    pub fn take(&mut self, client: Client, message: &str, now: u64) -> Vec<(Client, String)> {
        let message: Value = serde_json::from_str(message).unwrap();
        let subscription = || (client, message[1].as_str().unwrap().to_owned());
        let replies = match message[0].as_str().unwrap() {
            "EVENT" => self.publish(client, &message[1], now),
            "REQ" => {
                let rooms = message[2]["#d"].as_array().unwrap();
                self.subscriptions.insert(subscription(), rooms.clone());
                let stored = self.events.values().filter(|event| rooms.contains(&event["tags"][0][1]));
                let stored = stored.take(MOST_RETURNED).map(|event| json!(["EVENT", message[1], event]));
                stored.chain([json!(["EOSE", message[1]])]).map(|reply| (client, reply)).collect()
            }
            _ => {
                self.subscriptions.remove(&subscription());
                Vec::new()
            }
        };
        replies.into_iter().map(|(client, reply)| (client, reply.to_string())).collect()
    }

    pub fn disconnect(&mut self, client: Client) {
        self.subscriptions.retain(|(subscriber, _), _| *subscriber != client);
    }

    fn publish(&mut self, client: Client, event: &Value, now: u64) -> Vec<(Client, Value)> {
        let answer = |is_taken: bool, reason: &str| (client, json!(["OK", event["id"], is_taken, reason]));
        let room = &event["tags"][0][1];
        let key = (event["pubkey"].to_string(), room.as_str().unwrap().to_owned());
        self.offered.push((client, key.1.clone(), now));
        self.taken.retain(|(_, time)| now < time + 60_000);
        if self.per_minute.is_some_and(|most| self.taken.iter().filter(|(by, _)| *by == client).count() >= most) {
            return vec![answer(false, "rate-limited: slow down")];
        }
        if self.events.get(&key).is_some_and(|held| held["created_at"].as_u64() >= event["created_at"].as_u64()) {
            return vec![answer(true, "duplicate: have it")];
        }
        self.taken.push((client, now));
        self.events.insert(key, event.clone());
        let subscribers = self.subscriptions.iter().filter(|(_, rooms)| rooms.contains(room));
        let live = subscribers.map(|((subscriber, id), _)| (*subscriber, json!(["EVENT", id, event])));
        [answer(true, "")].into_iter().chain(live).collect()
    }
}
