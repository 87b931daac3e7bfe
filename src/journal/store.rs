#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("this browser's storage is full")]
    Full,
    #[error("this browser blocks storage")]
    Blocked,
}

/// Text under keys. Other tabs may change it between any two calls. A store that cannot be read is empty.
pub(crate) trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}
