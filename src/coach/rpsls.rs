//! Coaching for rpsls.
