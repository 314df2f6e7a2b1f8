//! The memory behind a transposition table.
//!
//! A table grows to several MiB and lasts for one search. glibc's allocator keeps freed blocks of
//! that size for the thread that used them, so an idle bot would hold a table for every thread that
//! has ever searched. An anonymous memory map goes back to the operating system when it is dropped.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::{MmapMut, MmapOptions};

/// The size of the largest table that stays on the heap, where it costs no system call.
const MAX_HEAP_BYTES: usize = 32 << 10;

/// A slice of entries that start as all zeros, and whose memory is released when it is dropped.
pub struct Slots<T>(Storage<T>);

enum Storage<T> {
    Heap(Vec<T>),
    Mapped(MmapMut),
}

impl<T: Pod> Slots<T> {
    /// Makes `count` empty slots. They go on the heap if they are few, or if mapping fails.
    pub fn zeroed(count: usize) -> Self {
        let bytes = count.saturating_mul(size_of::<T>());
        // Hashing soon touches every page, and one call maps them quicker than a fault for each.
        if bytes > MAX_HEAP_BYTES
            && let Ok(map) = MmapOptions::new().len(bytes).populate().map_anon()
        {
            return Self(Storage::Mapped(map));
        }
        Self(Storage::Heap(vec![T::zeroed(); count]))
    }

    /// Doubles the number of slots, and copies the old ones into both halves. A table that indexes
    /// by the low bits of a hash then finds every entry again, whichever value the new bit has.
    pub fn double(&mut self) {
        let mut doubled = Self::zeroed(2 * self.len());
        let (lower, upper) = doubled.split_at_mut(self.len());
        lower.copy_from_slice(self);
        upper.copy_from_slice(self);
        *self = doubled;
    }
}

impl<T: Pod> Deref for Slots<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match &self.0 {
            Storage::Heap(entries) => entries,
            // The cast cannot fail: a map begins on a page, and holds a whole number of entries.
            Storage::Mapped(map) => bytemuck::cast_slice(map),
        }
    }
}

impl<T: Pod> DerefMut for Slots<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match &mut self.0 {
            Storage::Heap(entries) => entries,
            Storage::Mapped(map) => bytemuck::cast_slice_mut(map),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An entry whose size divides neither a page nor the limit of the heap.
    type Entry = [u64; 3];

    #[test]
    fn only_large_tables_are_mapped_and_all_start_empty() {
        let most_on_heap = MAX_HEAP_BYTES / size_of::<Entry>();
        for (count, is_mapped) in [(0, false), (most_on_heap, false), (most_on_heap + 1, true)] {
            let slots = Slots::<Entry>::zeroed(count);
            assert_eq!(matches!(slots.0, Storage::Mapped(_)), is_mapped, "{count}");
            assert_eq!(*slots, vec![[0; 3]; count]);
        }
    }

    #[test]
    fn doubling_repeats_the_entries_on_the_heap_and_in_a_map() {
        let mut slots = Slots::<Entry>::zeroed(1);
        let mut expected = vec![[0; 3]];
        for round in 1..=14 {
            let last = slots.len() - 1;
            slots[last] = [round; 3];
            expected[last] = [round; 3];
            slots.double();
            expected.extend_from_within(..);
            assert_eq!(*slots, expected);
        }
        assert!(matches!(slots.0, Storage::Mapped(_)));
    }
}
