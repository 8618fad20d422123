import BatonCodecs
import BatonHost
import BatonPolicy
import Foundation

/// What a test serves, and whether it gets through. Use it with the phone's lock held.
final class SimulatedNetwork: @unchecked Sendable {
    enum Condition { case up, stalled, cut }

    /// How long an open connection survives a cut, as on Linux.
    private static let patience: Seconds = 30

    let lock: NSRecursiveLock
    private(set) var condition = Condition.up
    /// Counts the cuts that lasted, each of which killed the connections that were open.
    private(set) var outages = 0

    private let clock: VirtualClock
    private var served: [URL: () throws(MediaError) -> any ByteSource] = [:]
    private var waiting: [@Sendable () -> Void] = []
    private var outage: ScheduledWork?

    init(lock: NSRecursiveLock, clock: VirtualClock) {
        self.lock = lock
        self.clock = clock
    }

    func serve(_ url: URL, _ open: @escaping () throws(MediaError) -> any ByteSource) { served[url] = open }

    func open(_ url: URL) throws(MediaError) -> any ByteSource {
        guard url.isHTTP else { throw MediaError(.unsupportedURL) }
        guard condition != .cut else { throw MediaError(.refused) }
        guard let open = served[url] else { throw MediaError(.status(404)) }
        return try open()
    }

    func wait(_ retry: @escaping @Sendable () -> Void) { waiting.append(retry) }

    func set(_ next: Condition) {
        condition = next
        outage =
            next != .cut
            ? nil
            : outage
                ?? clock.schedule(after: Self.patience) { [weak self] in
                    self?.outages += 1
                    self?.wakeWaiting()
                }
        wakeWaiting()
    }

    private func wakeWaiting() {
        let retries = waiting
        waiting = []
        for retry in retries { retry() }
    }
}

final class SimulatedBytes: RemoteBytes, @unchecked Sendable {
    let location: URL
    private let network: SimulatedNetwork
    private let cancellation: Locked<Bool>
    private var source: (any ByteSource)?
    private var outagesAtConnection = 0

    init(_ url: URL, on network: SimulatedNetwork, cancellation: Locked<Bool> = Locked(false)) {
        location = url
        self.network = network
        self.cancellation = cancellation
    }

    var size: Int? { source?.size }
    var isRemote: Bool { true }
    var isCancelled: Bool { cancellation.value }
    private var isLost: Bool { source != nil && network.outages > outagesAtConnection }

    func cancel() { cancellation.update { $0 = true } }
    func sibling(at url: URL) -> any RemoteBytes { SimulatedBytes(url, on: network, cancellation: cancellation) }
    func takeTitles() -> [(offset: Int, title: String)] { [] }

    func connect() throws(MediaError) {
        network.lock.lock()
        defer { network.lock.unlock() }
        guard !isLost else { throw MediaError(.endedEarly) }
        guard source == nil else { return }
        (source, outagesAtConnection) = (try network.open(location), network.outages)
    }

    func isReady(otherwise retry: @escaping @Sendable () -> Void) -> Bool {
        network.lock.withLock {
            // What is certain to fail need not wait.
            let isReady = network.condition == .up || isLost || (source == nil && network.condition == .cut)
            if !isReady { network.wait(retry) }
            return isReady
        }
    }

    func read(at offset: Int, into buffer: UnsafeMutableRawBufferPointer) throws(MediaError) -> Int {
        try connect()
        return try source?.read(at: offset, into: buffer) ?? 0
    }
}
