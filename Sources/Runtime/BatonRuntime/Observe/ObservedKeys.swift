/// One property of one object.
struct ObservedKey: Hashable {
    let owner: ObjectIdentifier
    let name: String
}

/// An object whose properties can be observed. A property's name is its key.
package protocol Observed: AnyObject, Sendable {}

extension Observed {
    /// Reads a property from control state. An observation that is reading its path subscribes to the key.
    ///
    /// - Parameter get: It runs again after each `didChange()` while the key is observed, so it must capture nothing.
    package func value<Value: Equatable>(_ name: String = #function, _ get: @escaping @Control (Self) -> Value) -> Value
    {
        guard let reading = Observation.reading else { return Control.withLock { get(self) } }
        let key = ObservedKey(owner: ObjectIdentifier(self), name: name)
        if let known = reading.snapshot(of: key) as? Snapshot<Value> { return known.value }
        let snapshot = Control.withLock {
            var last = get(self)
            ObservedKeys.subscribe(reading.observation, to: name, of: self) { owner, isSet in
                guard let next = (owner as? Self).map(get), isSet || next != last else { return nil }
                Control.release(last)
                last = next
                return Snapshot(value: next)
            }
            return Snapshot(value: last)
        }
        reading.note(key, snapshot)
        return snapshot.value
    }

    /// Sets a property. Its observers are called even if the value stays the same, as on iOS.
    package func set(_ name: String = #function, _ change: @Control () -> Void) {
        Control.withLock {
            change()
            didChange(setting: name)
        }
    }

    /// Publishes, at the end of this change, those of its observed keys that have new values.
    @Control package func didChange(setting name: String? = nil) { ObservedKeys.mark(self, setting: name) }
}

private struct Snapshot<Value> {
    let value: Value
}

/// Compares an object of the app's by identity, because its `isEqual` must not run under the lock.
package struct Identity<Object: AnyObject>: Equatable {
    package let object: Object

    package init(_ object: Object) { self.object = object }

    package static func == (one: Self, other: Self) -> Bool { one.object === other.object }
}

/// Who observes which keys. A change costs in proportion to the observed keys of the objects that it touched.
@Control
package enum ObservedKeys {
    /// Who made a change, which decides where its observers are called.
    enum Cause: Comparable {
        /// On the app's thread, before its call returns.
        case app
        /// The policy is answering a call that waits on another thread, which then delivers the change.
        case reply
        /// On the main queue.
        case system
    }

    /// Returns the key's snapshot if it has changed or been set.
    typealias Refresh = (_ owner: AnyObject, _ isSet: Bool) -> Any?

    private final class Subject {
        weak var owner: AnyObject?
        var keys: [String: (refresh: Refresh, observers: [Int: Observation])] = [:]
        /// Present while it has changes to publish.
        var pending: (cause: Cause, set: Set<String>)?
    }

    private static var subjects: [ObjectIdentifier: Subject] = [:]
    private static var changed: [Subject] = []
    private static var cause = Cause.app

    static func attribute(to next: Cause, _ body: () -> Void) {
        let outer = cause
        cause = next
        body()
        cause = outer
    }

    static func subscribe(_ observation: Observation, to name: String, of owner: AnyObject, refresh: @escaping Refresh)
    {
        let subject = subject(for: owner) ?? Subject()
        subject.owner = owner
        Control.release((subjects.updateValue(subject, forKey: ObjectIdentifier(owner)), refresh))
        subject.keys[name, default: (refresh, [:])].observers[observation.id] = observation
    }

    static func unsubscribe(_ observation: Observation, from keys: some Sequence<ObservedKey>) {
        for key in keys {
            guard let subject = subjects[key.owner] else { continue }
            subject.keys[key.name]?.observers[observation.id] = nil
            if subject.keys[key.name]?.observers.isEmpty == true {
                Control.release(subject.keys.removeValue(forKey: key.name))
            }
            if subject.keys.isEmpty { subjects[key.owner] = nil }
        }
    }

    package static func mark(_ owner: AnyObject, setting name: String?) {
        guard let subject = subject(for: owner) else { return }
        if changed.isEmpty { Control.beforeUnlock(publish) }
        if subject.pending == nil { changed.append(subject) }
        let pending = subject.pending ?? (cause, [])
        subject.pending = (max(cause, pending.cause), pending.set.union(name.map { [$0] } ?? []))
    }

    /// Queues the changes so far for their observers. Call it early to show a passing state.
    package static func publish() {
        var changes: [Int: ChangeQueue.Change] = [:]
        for subject in changed {
            guard let (cause, set) = subject.pending.take(), let owner = subject.owner else { continue }
            Control.release(owner)
            for (name, key) in subject.keys {
                guard let snapshot = key.refresh(owner, set.contains(name)) else { continue }
                for (id, observation) in key.observers {
                    changes[id, default: .init(observation: observation)].add(
                        snapshot, for: ObservedKey(owner: ObjectIdentifier(owner), name: name), cause,
                        set.contains(name) && name != anyKey)
                }
            }
        }
        changed = []
        Control.release(changes)
        for (_, change) in changes.sorted(by: { $0.key < $1.key }) { ChangeQueue.enqueue(change) }
    }

    /// A dead object's address may have been used again.
    private static func subject(for owner: AnyObject) -> Subject? {
        subjects[ObjectIdentifier(owner)].flatMap { $0.owner == nil ? nil : $0 }
    }
}

/// For properties that are kept outside the control state, such as an app's own.
extension ObservedKeys {
    /// Setting this only makes observations read again. They report a change if they find one.
    package nonisolated static let anyKey = ""

    /// The getter calls this, before it reads the value.
    package nonisolated static func willRead(_ name: String = #function, of owner: AnyObject) {
        guard let reading = Observation.reading else { return }
        nonisolated(unsafe) let owner = owner
        Control.withLock { subscribe(reading.observation, to: name, of: owner) { _, isSet in isSet ? () : nil } }
        reading.note(ObservedKey(owner: ObjectIdentifier(owner), name: name), ())
    }

    /// The setter calls this, after it has stored the value.
    package nonisolated static func didSet(_ name: String = #function, of owner: AnyObject) {
        nonisolated(unsafe) let owner = owner
        Control.withLock { mark(owner, setting: name) }
    }
}
