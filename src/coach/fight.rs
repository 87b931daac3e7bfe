//! Coaching for fight.
