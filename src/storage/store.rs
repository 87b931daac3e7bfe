#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    Blocked,
}

/// Text under keys. Other tabs may change it between any two calls. A store that cannot be read is empty.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
    /// The keys are sorted.
    fn keys(&self) -> Vec<String>;
    /// The last `most` of the keys that fit `pattern`, sorted. In a pattern, a dot stands for any character.
    fn last_keys_like(&self, pattern: &str, most: usize) -> Vec<String>;
    /// How much of the quota an entry takes, in characters.
    fn cost(&self, key: &str, text: &str) -> usize;
}
