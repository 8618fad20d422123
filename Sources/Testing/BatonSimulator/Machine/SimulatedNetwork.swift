import BatonCodecs
import BatonHost
import BatonPolicy
import Foundation

/// What a test serves, and whether it gets through.
@Control
final class SimulatedNetwork {
    typealias Opener = @Sendable () throws(MediaError) -> any ByteSource

    enum Condition { case up, stalled, cut }

    /// How long an open connection survives an outage, as on Linux.
    private static let timeout: Seconds = 30

    private(set) var condition = Condition.up
    /// Counts the outages that exceeded the timeout, each of which closed the open connections.
    private(set) var outages = 0

    private let clock: VirtualClock
    private var served: [URL: Opener] = [:]
    private var waiting: [@Sendable () -> Void] = []
    private var outage: Cancellable?

    init(clock: VirtualClock) { self.clock = clock }

    func serve(_ url: URL, _ open: @escaping Opener) { served[url] = open }

    func opener(of url: URL) throws(MediaError) -> Opener {
        guard url.isHTTP else { throw MediaError(.unsupportedURL) }
        guard condition != .cut else { throw MediaError(.refused) }
        guard let open = served[url] else { throw MediaError(.status(404)) }
        return open
    }

    func wait(_ retry: @escaping @Sendable () -> Void) { waiting.append(retry) }

    func set(_ next: Condition) {
        condition = next
        outage =
            next != .cut
            ? nil
            : outage
                ?? clock.schedule(after: Self.timeout) { [weak self] in
                    self?.outages += 1
                    self?.wakeWaiting()
                }
        wakeWaiting()
    }

    private func wakeWaiting() {
        let retries = waiting
        waiting = []
        for retry in retries { Control.afterUnlock(retry) }
    }
}

final class SimulatedBytes: RemoteBytes {
    let location: URL
    private let network: SimulatedNetwork
    private let cancellation: Locked<Bool>
    private let source = Locked<(any ByteSource)?>(nil)
    /// Nil until it has connected.
    @Control private var outagesAtConnection: Int?

    init(_ url: URL, on network: SimulatedNetwork, cancellation: Locked<Bool> = Locked(false)) {
        location = url
        self.network = network
        self.cancellation = cancellation
    }

    var size: Int? { source.value?.size }
    var isRemote: Bool { true }
    var isCancelled: Bool { cancellation.value }
    @Control private var isLost: Bool { network.outages > outagesAtConnection ?? .max }

    func cancel() { cancellation.update { $0 = true } }
    /// Its reads never block.
    func setReadIsWanted(_ isWanted: Bool) {}
    func sibling(at url: URL, isSegment: Bool) -> any RemoteBytes {
        SimulatedBytes(url, on: network, cancellation: cancellation)
    }
    func takeTitles() -> [(offset: Int, title: String)] { [] }

    func connect() throws(MediaError) {
        let open: SimulatedNetwork.Opener? = try Control.withLock { () throws(MediaError) in
            guard !isLost else { throw MediaError(.endedEarly) }
            return outagesAtConnection == nil ? try network.opener(of: location) : nil
        }
        guard let open else { return }
        source.exchange(try open())
        Control.withLock { outagesAtConnection = network.outages }
    }

    func isReady(otherwise retry: @escaping @Sendable () -> Void) -> Bool {
        Control.withLock {
            // A read that is certain to fail does not wait.
            let isReady =
                network.condition == .up || isLost || (outagesAtConnection == nil && network.condition == .cut)
            if !isReady { network.wait(retry) }
            return isReady
        }
    }

    func read(at offset: Int, into buffer: UnsafeMutableRawBufferPointer) throws(MediaError) -> Int {
        try connect()
        return try source.value?.read(at: offset, into: buffer) ?? 0
    }
}
