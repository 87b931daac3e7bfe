use super::*;
pub(super) const BACKUP: &str = "";
pub(super) fn stored() -> Device {
    lived_in()
}
