import BatonHost
import BatonPolicy
import Foundation

/// A serial queue with real-time timers. The objects that serve a bus or a sound server each live on one.
package final class EventQueue: SerialQueue, HostClock {
    let dispatchQueue = DispatchQueue(label: "baton.events", qos: .userInteractive)
    private let holdsControlLock: Bool

    /// - Parameter holdsControlLock: For objects that belong to an app's control state, and so never wait.
    package init(holdsControlLock: Bool = false) { self.holdsControlLock = holdsControlLock }

    package var now: Seconds { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }

    package func async(_ job: @escaping @Sendable () -> Void) { dispatchQueue.async { self.enter(job) } }

    package func sync<Value, Failure>(_ job: () throws(Failure) -> Value) throws(Failure) -> Value {
        assertNoLock()
        return try dispatchQueue.sync { Result(catching: job) }.get()
    }

    /// Like `async`, for a closure that touches only objects that live on this queue.
    package func post(_ body: @escaping () -> Void) { async(assumeSendable(body)) }

    /// The body may touch only objects that live on this queue.
    package func schedule(after delay: Seconds, _ body: @escaping () -> Void) -> Cancellable {
        // The timer may have fired already, with its handler still queued.
        let (isCancelled, body) = (Locked(false), assumeSendable(body))
        nonisolated(unsafe) let timer = DispatchSource.makeTimerSource(queue: dispatchQueue)
        timer.setEventHandler { self.enter { if !isCancelled.value { body() } } }
        timer.schedule(deadline: .now() + min(max(0, delay), 1e8))
        timer.activate()
        return Cancellable {
            isCancelled.exchange(true)
            timer.cancel()
        }
    }

    /// Runs the body whenever the descriptor can be read. Releasing the result closes the descriptor.
    package func watch(_ descriptor: Int32, _ body: @escaping () -> Void) -> Cancellable {
        let body = assumeSendable(body)
        nonisolated(unsafe) let source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: dispatchQueue)
        source.setEventHandler { self.enter(body) }
        source.setCancelHandler { close(descriptor) }
        source.activate()
        return Cancellable { source.cancel() }
    }

    private func enter(_ body: @Sendable () -> Void) { if holdsControlLock { Control.withLock(body) } else { body() } }
}

/// Tells the user of something that no call could report.
func warn(_ text: String) { try? FileHandle.standardError.write(contentsOf: Data("Baton: \(text).\n".utf8)) }
