//! A list of who or what is in the middle of something. It locks nothing, and is never longer than
//! the number of requests in flight.

use std::sync::{Mutex, MutexGuard};

use crate::sync::lock;

pub struct Roster<T>(Mutex<Vec<T>>);

/// Leaves the roster when dropped.
pub struct Entry<'a, T: PartialEq>(&'a Roster<T>, T);

impl<T> Default for Roster<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: PartialEq> Roster<T> {
    pub fn enter(&self, member: T) -> Entry<'_, T>
    where
        T: Clone,
    {
        self.members().push(member.clone());
        Entry(self, member)
    }

    pub fn contains(&self, member: &T) -> bool {
        self.members().contains(member)
    }

    pub fn len(&self) -> usize {
        self.members().len()
    }

    fn members(&self) -> MutexGuard<'_, Vec<T>> {
        lock(&self.0)
    }
}

impl<T: PartialEq> Drop for Entry<'_, T> {
    fn drop(&mut self) {
        let mut members = self.0.members();
        if let Some(index) = members.iter().position(|member| *member == self.1) {
            members.swap_remove(index);
        }
    }
}
