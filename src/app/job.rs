//! Long work on a thread of its own, which would hold up the pictures if it ran in Bevy's pools.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use super::idle::Alarm;

/// Dropping it tells the work to stop.
pub struct Job<T> {
    result: Arc<OnceLock<T>>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + Sync + 'static> Job<T> {
    /// The game is woken when the work is done.
    pub fn start(alarm: &Alarm, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let job = Self { result: Arc::default(), stop: Arc::default() };
        let (result, stop, wake) = (job.result.clone(), job.stop.clone(), alarm.bell());
        thread::spawn(move || {
            result.get_or_init(|| work(&stop));
            wake();
        });
        job
    }

    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
