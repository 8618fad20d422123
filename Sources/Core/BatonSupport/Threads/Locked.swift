import Foundation

/// A value behind its own lock, which is not recursive and is never held across anything slow.
///
/// It is unchecked because it is what makes other types safe. It uses `NSLock` because the thread sanitizer misreads
/// `Mutex`.
package final class Locked<Value>: @unchecked Sendable {
    @usableFromInline let lock = NSLock()
    @usableFromInline var stored: Value

    package init(_ value: Value) { stored = value }

    @inlinable package var value: Value { update { $0 } }

    @inlinable
    package func update<Result, Failure>(_ body: (inout Value) throws(Failure) -> Result) throws(Failure) -> Result {
        lock.lock()
        countLocks(1)
        defer {
            countLocks(-1)
            lock.unlock()
        }
        return try body(&stored)
    }

    /// Returns the old value, so that it is released outside the lock.
    @discardableResult
    package func exchange(_ next: Value) -> Value {
        var value = next
        update { swap(&$0, &value) }
        return value
    }
}

/// A thread-local integer that starts at 0.
package struct ThreadLocal: Sendable {
    private var key = pthread_key_t()

    package init() { pthread_key_create(&key, nil) }

    package var value: Int {
        get { Int(bitPattern: pthread_getspecific(key)) }
        nonmutating set { pthread_setspecific(key, UnsafeRawPointer(bitPattern: newValue)) }
    }
}

private let locksHeld = ThreadLocal()

@usableFromInline
func countLocks(_ change: Int) {
    #if DEBUG
        locksHeld.value += change
    #endif
}

/// Call before I/O, a wait or a call into the app. Debug builds trap if this thread holds a Baton lock.
package func assertNoLock(_ function: StaticString = #function) {
    #if DEBUG
        if locksHeld.value > 0 { fatalError("\(function) was called with a lock held") }
    #endif
}
