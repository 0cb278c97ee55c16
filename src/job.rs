//! A search on a thread of its own. In one of Bevy's pools it would hold up the painting.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

/// Dropping it hurries the work.
pub struct Job<T> {
    result: Arc<OnceLock<T>>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + Sync + 'static> Job<T> {
    /// `work` is to end soon after its flag is set. `wake` is called once there is a result.
    pub fn start(
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
        wake: impl FnOnce() + Send + 'static,
    ) -> Self {
        let job = Self { result: Arc::default(), stop: Arc::default() };
        let (result, stop) = (job.result.clone(), job.stop.clone());
        thread::spawn(move || {
            result.get_or_init(|| work(&stop));
            wake();
        });
        job
    }
}

impl<T> Job<T> {
    pub fn hurry(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.hurry();
    }
}
