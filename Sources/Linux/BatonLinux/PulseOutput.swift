import BatonHost
import BatonMixer
import BatonPolicy
import BatonPulse
import Foundation

/// An app's connection for its streams, made on first need and again after a failure.
final class StreamConnection: @unchecked Sendable {
    private let name: String
    private let control: ControlQueue
    private var connection: PulseConnection?
    private var waiting: [() -> Void] = []

    init(name: String, control: ControlQueue) {
        self.name = name
        self.control = control
    }

    /// Calls back, now or later, with a ready connection or with nil if the attempt failed.
    func whenSettled(_ body: @escaping (PulseConnection?) -> Void) {
        if connection?.state ?? .failed == .failed {
            connection = PulseConnection(name: name, control: control) { [weak self] in self?.notifyIfSettled() }
        }
        waiting.append { [unowned self] in body(connection?.state == .ready ? connection : nil) }
        notifyIfSettled()
    }

    private func notifyIfSettled() {
        while connection?.state != .connecting, !waiting.isEmpty { waiting.removeFirst()() }
    }
}

/// Keeps a playback stream on the wanted sink, with a buffer that is large enough for this machine.
final class PulseOutput: AudioOutput, @unchecked Sendable {
    /// A voice holds no more than this in hand when it starts.
    private static let longestLatency: Seconds = 0.2
    private static let retryDelay: Seconds = 0.25

    private let mixer: Mixer
    private let connection: StreamConnection
    private let control: ControlQueue
    private let service: any DispatchSourceUserDataOr

    private var port: AudioPort?
    private var stream: PlaybackStream?
    /// Tells a stream's late news from its successor's.
    private var generation = 0
    private var retry: ScheduledWork?
    private var preferredLatency: Seconds = 0
    /// What underruns have shown to be needed. A new preference starts afresh.
    private var neededLatency: Seconds = 0
    private var lastGrowth: Seconds = 0

    init(mixer: Mixer, connection: StreamConnection, control: ControlQueue, onService: @escaping @Sendable () -> Void) {
        self.mixer = mixer
        self.connection = connection
        self.control = control
        service = DispatchSource.makeUserDataOrSource(queue: .global(qos: .userInteractive))
        service.setEventHandler(handler: onService)
        service.activate()
    }

    deinit { service.cancel() }

    var latency: Seconds { 2 * (stream?.bufferedTime ?? targetLatency) }

    private var targetLatency: Seconds { min(max(preferredLatency, neededLatency), Self.longestLatency) }

    func play(on port: AudioPort, bufferDuration: Seconds) {
        // One buffer plays while the next is filled.
        let isNewPreference = 2 * bufferDuration != preferredLatency
        if isNewPreference { (preferredLatency, neededLatency) = (2 * bufferDuration, 0) }
        let isSameSink = self.port != nil && self.port?.address == port.address
        self.port = port
        if !isSameSink || (isNewPreference && stream?.setLatency(targetLatency) == false) { open() }
    }

    func stop() {
        port = nil
        close()
    }

    private func close() {
        generation += 1
        stream = nil
        retry = nil
    }

    private func open() {
        close()
        guard let sink = port?.address else { return }
        connection.whenSettled { [weak self, generation] connection in
            guard let self, generation == self.generation else { return }
            stream = connection.flatMap {
                PlaybackStream($0, mixer: mixer, sink: sink, latency: targetLatency, service: service) { [weak self] in
                    if generation == self?.generation { self?.handle($0) }
                }
            }
            if stream == nil { handle(.failed) }
        }
    }

    private func handle(_ event: PlaybackStream.Event) {
        switch event {
        case .failed:
            // Usually the sink has gone, and the policy names another before this fires.
            close()
            retry = control.schedule(after: Self.retryDelay) { [weak self] in self?.open() }
        case .underran:
            // One stall of the machine shows as several underruns.
            guard targetLatency < Self.longestLatency, control.now - lastGrowth > 2 * targetLatency else { return }
            neededLatency = 2 * targetLatency
            lastGrowth = control.now
            _ = stream?.setLatency(targetLatency)
        }
    }
}
