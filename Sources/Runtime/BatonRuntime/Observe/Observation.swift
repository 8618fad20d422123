import Foundation

/// One observer of one key path. It learns which keys the path depends on by reading it, so subclasses and paths
/// through other objects need no bookkeeping.
package final class Observation: Sendable {
    /// Reads the path again, and returns the call to the observer if one is due.
    package typealias Check = (_ isSet: Bool) -> (() -> Void)?

    /// One reading of the path. Keys that it already depends on have the values with which they were published, so a
    /// change that is delivered late still shows what it changed to.
    final class Reading: Sendable {
        let observation: Observation
        fileprivate let keys = Locked<[ObservedKey: Any]>([:])

        init(_ observation: Observation) { self.observation = observation }

        func snapshot(of key: ObservedKey) -> Any? {
            let known = observation.state.update { $0.snapshots[key] }
            if let known { note(key, known) }
            return known
        }

        func note(_ key: ObservedKey, _ snapshot: Any) { _ = keys.update { $0.updateValue(snapshot, forKey: key) } }
    }

    @TaskLocal static var reading: Reading?
    private static let lastID = Locked(0)

    /// Observers are called in the order in which they were added.
    let id = lastID.update { last in
        last += 1
        return last
    }
    fileprivate let context: AppContext
    private let state = Locked<(check: Check?, snapshots: [ObservedKey: Any], depth: Int)>((nil, [:], 0))

    private init(context: AppContext) { self.context = context }

    /// - Parameter read: Reads the path for the first time.
    package static func start<Value>(in context: AppContext, check: @escaping Check, read: () -> Value) -> (
        Observation, Value
    ) {
        let observation = Observation(context: context)
        observation.state.update { $0.check = check }
        return (observation, observation.track(read))
    }

    package func invalidate() {
        let old = state.exchange((nil, [:], 0))
        Control.release(old)
        Control.afterUnlock { [keys = Array(old.snapshots.keys)] in
            Control.withLock { ObservedKeys.unsubscribe(self, from: keys) }
        }
    }

    fileprivate func deliver(_ change: ChangeQueue.Change) {
        let old = state.update { state in
            let old = state
            for (key, value) in change.snapshots where old.snapshots[key] != nil { state.snapshots[key] = value }
            state.depth += 1
            return old
        }
        defer { state.update { $0.depth -= 1 } }
        // An observer that sets the same value again would otherwise be called for ever.
        let isSet = change.isSet && old.depth < 2
        if let check = old.check, let announce = track({ check(isSet) }) { announce() }
    }

    private func track<Result>(_ read: () -> Result) -> Result {
        assertNoLock()
        let reading = Reading(self)
        let result = Self.$reading.withValue(reading, operation: read)
        let keys = reading.keys.value
        let (old, stale) = state.update { state in
            let old = state.snapshots
            state.snapshots = state.check == nil ? [:] : keys.merging(old.filter { keys[$0.key] != nil }) { $1 }
            return (old, (Array(old.keys) + keys.keys).filter { state.snapshots[$0] == nil })
        }
        if !stale.isEmpty { Control.withLock { ObservedKeys.unsubscribe(self, from: stale) } }
        return withExtendedLifetime(old) { result }
    }
}

/// An app's published changes, on their way to its observers.
final class ChangeQueue: Sendable {
    struct Change {
        let observation: Observation
        var snapshots: [ObservedKey: Any] = [:]
        var cause = ObservedKeys.Cause.app
        var isSet = false

        mutating func add(_ snapshot: Any, for key: ObservedKey, _ cause: ObservedKeys.Cause, _ isSet: Bool) {
            (snapshots[key], self.cause, self.isSet) = (snapshot, max(self.cause, cause), self.isSet || isSet)
        }
    }

    private let pending = Locked(Deque<Change>())

    static func enqueue(_ change: Change) {
        let context = change.observation.context
        context.changes.pending.update { $0.append(change) }
        guard change.cause != .app else { return Control.afterUnlock { context.changes.deliver() } }
        context.callBack { context.changes.deliver(isOnMain: true) }
    }

    /// Changes come out in order even if an observer causes more, so those of a call on another queue wait behind any
    /// that are for the main queue.
    func deliver(isOnMain: Bool = DispatchQueue.isOnMain) {
        while let change = pending.update({ isOnMain || $0.first?.cause != .system ? $0.popFirst() : nil }) {
            change.observation.deliver(change)
        }
    }
}
