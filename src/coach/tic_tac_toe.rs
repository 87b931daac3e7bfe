//! Coaching for tic_tac_toe.
