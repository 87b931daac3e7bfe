//! Coaching for x99.
