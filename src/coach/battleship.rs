//! Coaching for battleship.
