import BatonCodecs
import BatonMixer
import BatonPolicy

/// Keeps a voice one device request ahead of the mixer, by asking a client for slices.
final class LiveOutput: VoiceFeeder {
    /// State shared by the control side and the worker.
    private struct Shared {
        var isOpen = false
        /// In the voice's frames. Nil until the device has reported its request size.
        var lead: Int?
        var latency: Seconds = 0
        var sliceFrames = 0
        var markers: [(frame: Int, fire: @Sendable () -> Void)] = []
        /// The markers added during the slice that is being rendered.
        var newMarkers: [@Sendable () -> Void] = []
        var isRefillQueued = false
    }

    /// Accessed only on the worker.
    final class Client {
        let render: LiveIO.Render
        let isReady: (Int) -> Bool
        let echo: EchoCanceller?
        var converter: FormatConverter
        var position = 0

        init(
            _ format: StreamFormat, toRate rate: Int, _ echo: EchoCanceller?, _ isReady: @escaping (Int) -> Bool,
            _ render: @escaping LiveIO.Render
        ) {
            (self.echo, self.isReady, self.render) = (echo, isReady, render)
            converter = FormatConverter(from: format, to: StreamFormat(floatsAt: rate, channels: 2))
        }
    }

    /// The output whose client is being called.
    @TaskLocal static var rendering: LiveOutput?

    let voice: Voice
    private let bus: OutputBus
    private let client: Confined<Client>
    private let context: AppContext
    private let format: StreamFormat
    private let shared = Locked(Shared())
    @Control private var priming: Cancellable?

    @Control init(_ client: Confined<Client>, _ format: StreamFormat, level: Level, context: AppContext) {
        (self.client, self.format, self.context) = (client, format, context)
        (bus, voice) = (context.output.bus(for: .route), Voice(fadesIn: false, level: level))
        bus.add(self)
    }

    private var rate: Double { Double(bus.mixer.sampleRate) }
    var framesPlayed: Int { voice.consumed * format.sampleRate / bus.mixer.sampleRate }

    @Control func start() {
        shared.update { $0.isOpen = true }
        bus.start(voice)
        // Deferred, so that on the simulated phone the app's next calls take effect in the first slice.
        priming = context.schedule(after: 0) { [weak self] in
            self?.reportProgress()
            self?.refill()
        }
    }

    @Control func stop() {
        priming = nil
        shared.update { $0.isOpen = false }
        bus.stop(voice)
    }

    /// Discards the audio that has not been played, and fires its markers.
    func abandon() {
        let markers = shared.update { state in
            defer { state.markers = [] }
            return state.markers
        }
        for marker in markers { Control.afterUnlock(marker.fire) }
    }

    func whenPlayed(_ fire: @escaping @Sendable () -> Void) { shared.update { $0.newMarkers.append(fire) } }

    @Control func reportProgress() {
        // The last few milliseconds are for fading out.
        let lead = bus.largestRequest.map { Int(min(max($0, Mixer.standardRampDuration), 0.25) * rate) }
        let slice = Int((context.session.hardware.bufferDuration * Double(format.sampleRate)).rounded())
        let (consumed, latency) = (voice.consumed, bus.latency)
        let (isNew, played) = shared.update { state in
            let (isNew, played) = (lead != nil && lead != state.lead, state.markers.prefix { $0.frame <= consumed })
            (state.lead, state.latency) = (lead ?? state.lead, latency)
            state.sliceFrames = min(max(slice, 16), LiveIO.largestSlice, format.sampleRate / 4)
            state.markers.removeFirst(played.count)
            setAlarm(state)
            return (isNew, played)
        }
        for marker in played { Control.afterUnlock(marker.fire) }
        if isNew { refill() }
    }

    func refill() {
        guard dueSlice != nil else { return }
        let wasQueued = shared.update { state in
            defer { state.isRefillQueued = true }
            return state.isRefillQueued
        }
        guard !wasQueued else { return }
        // Each slice is a separate job, so that slow rendering cannot starve the client's other calls.
        client.async { [self] client in
            shared.update { $0.isRefillQueued = false }
            if context.run({ Self.$rendering.withValue(self) { renderSlice(client) } }) { refill() }
        }
    }

    /// The frames of the next slice, if it is due.
    private var dueSlice: (frames: Int, latency: Seconds)? {
        shared.update {
            $0.isOpen && voice.written - voice.consumed <= $0.lead ?? -1 ? ($0.sliceFrames, $0.latency) : nil
        }
    }

    /// Returns false if none was due.
    private func renderSlice(_ client: Client) -> Bool {
        guard let (frames, latency) = dueSlice, client.isReady(frames) else { return false }
        let time = context.host.now + Double(voice.written - voice.consumed) / rate + latency
        let samples = client.render(.init(frames: frames, position: client.position, time: time))
        let stereo = client.converter.process(
            samples.isEmpty ? Signal.silence(count: frames * format.channels) : samples)
        client.position += frames
        voice.write(stereo[...], through: ChannelMap(channels: 2, mask: 0))
        client.echo?.notePlayed(Signal.remix(stereo, from: 2, to: 1))
        let unplayed = shared.update { state in
            defer { state.newMarkers = [] }
            if state.isOpen { state.markers += state.newMarkers.map { (voice.written + Int(latency * rate), $0) } }
            setAlarm(state)
            return state.isOpen ? [] : state.newMarkers
        }
        for fire in unplayed { fire() }
        return true
    }

    private func setAlarm(_ state: Shared) {
        voice.setAlarm(at: min(voice.written - (state.lead ?? 0), state.markers.first?.frame ?? .max))
    }
}
