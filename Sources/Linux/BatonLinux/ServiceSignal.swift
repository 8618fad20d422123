import Dispatch

/// Lets a render thread ask for its mixer to be serviced on another, without waiting or allocating.
package final class ServiceSignal: Sendable {
    // Dispatch's sources are safe to use from any thread.
    private nonisolated(unsafe) let source: any DispatchSourceUserDataOr

    init(_ onService: @escaping @Sendable () -> Void) {
        // Not a global queue: their first use starts a timer in Dispatch that fires every second for good.
        source = DispatchSource.makeUserDataOrSource(
            queue: DispatchQueue(label: "baton.service", qos: .userInteractive))
        source.setEventHandler(handler: onService)
        source.activate()
    }

    deinit { source.cancel() }

    func send() { source.or(data: 1) }
}
