import Foundation

/// The lock around every app's control state. It is a global actor so that the compiler keeps that state unreachable
/// from outside `withLock`.
///
/// The lock is not recursive. Code that holds it only decides: anything slow, any call into the app and the release of
/// any object of the app's are effects, which run on the same thread once the lock is free.
@globalActor
package actor Control {
    /// Makes an `await` of control state take the lock too.
    private final class Executor: SerialExecutor {
        func enqueue(_ job: UnownedJob) { Control.withLock { job.runSynchronously(on: asUnownedSerialExecutor()) } }
    }

    private struct Effects {
        var actions: [@Sendable () -> Void] = []
        var released: [Any] = []
    }

    package static let shared = Control()
    private static let executor = Executor()
    private static let lock = NSLock()
    private static let holder = ThreadLocal()
    /// Touched only by the thread that holds the lock.
    nonisolated(unsafe) private static var effects = Effects()
    @Control private static var lastSteps: [@Control () -> Void] = []

    package nonisolated var unownedExecutor: UnownedSerialExecutor { Self.executor.asUnownedSerialExecutor() }

    private static var isHeld: Bool { holder.value != 0 }

    /// Runs the body under the lock, and then its effects.
    package static func withLock<Result, Failure>(_ body: @Control () throws(Failure) -> Result) throws(Failure)
        -> Result
    {
        if isHeld { fatalError("The control lock is not recursive") }
        assertNoLock()
        lock.lock()
        holder.value = 1
        countLocks(1)
        defer {
            assumingLock { while let step = lastSteps.popLast() { step() } }
            let pending = effects
            effects = Effects()
            countLocks(-1)
            holder.value = 0
            lock.unlock()
            withExtendedLifetime(pending) { for action in pending.actions { action() } }
        }
        return try assumingLock(body)
    }

    /// Runs an effect once this thread has released the lock, or at once if it does not hold it.
    package static func afterUnlock(_ effect: @escaping @Sendable () -> Void) {
        if isHeld { effects.actions.append(effect) } else { effect() }
    }

    /// Keeps a value alive until the lock is free, because releasing it may run the app's `deinit` or close a file.
    package static func release(_ value: Any?) {
        if isHeld, let value { effects.released.append(value) }
    }

    /// Runs a step at the end of the current change, still under the lock.
    @Control package static func beforeUnlock(_ step: @escaping @Control () -> Void) { lastSteps.append(step) }

    private static func assumingLock<Result, Failure>(_ body: @Control () throws(Failure) -> Result) throws(Failure)
        -> Result
    {
        try withoutActuallyEscaping(body) { body throws(Failure) in
            try unsafeBitCast(body, to: (() throws(Failure) -> Result).self)()
        }
    }
}
