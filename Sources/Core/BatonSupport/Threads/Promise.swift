import Dispatch

/// A value that one thread provides and others may wait for.
package final class Promise<Value: Sendable>: Sendable {
    private let stored = Locked<Value?>(nil)
    private let arrival = DispatchSemaphore(value: 0)

    package init() {}

    package var value: Value? { stored.value }

    /// Returns false, and keeps the first value, if it already has one.
    @discardableResult
    package func fulfill(_ value: Value) -> Bool {
        let isFirst = stored.update { stored in
            defer { stored = stored ?? value }
            return stored == nil
        }
        if isFirst { arrival.signal() }
        return isFirst
    }

    /// Returns nil if the deadline comes first.
    @discardableResult
    package func wait(until deadline: DispatchTime) -> Value? {
        assertNoLock()
        if value == nil && arrival.wait(timeout: deadline) == .success { arrival.signal() }
        return value
    }
}
