//! The way back from the store's threads to the reducer.

use std::sync::Arc;

use crate::app::Action;
use crate::store::Warning;

#[derive(Clone)]
pub struct Reporter {
    send: Arc<dyn Fn(Action) + Send + Sync>,
}

impl Reporter {
    pub fn new(send: impl Fn(Action) + Send + Sync + 'static) -> Self {
        Self { send: Arc::new(send) }
    }

    pub fn report(&self, action: Action) {
        (self.send)(action);
    }

    /// Reports the warnings, if there are any.
    pub fn warn(&self, warnings: Vec<Warning>) {
        if !warnings.is_empty() {
            self.report(Action::Warned(warnings));
        }
    }
}
