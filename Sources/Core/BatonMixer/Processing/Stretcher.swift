import CSoundTouch

/// Changes speed and keeps pitch, through SoundTouch. The total length is exact.
final class Stretcher {
    private let handle: OpaquePointer
    private let channels: Int
    private let speed: Double
    private var tuning: SIMD2<Double>?
    private var framesIn = 0
    private var framesOut = 0

    /// Nil for a format that SoundTouch cannot handle.
    init?(sampleRate: Int, channels: Int, speed: Double) {
        guard let handle = baton_stretcher_new(UInt32(sampleRate), UInt32(channels), speed) else { return nil }
        self.handle = handle
        self.channels = channels
        self.speed = speed
    }

    deinit { baton_stretcher_free(handle) }

    func process(_ samples: ArraySlice<Float>, into output: inout [Float]) {
        framesIn += samples.count / channels
        push(samples, atMost: framesDue - framesOut, into: &output)
    }

    /// Flushes the frames that SoundTouch has buffered.
    func finish(into output: inout [Float]) {
        let silence = Signal.silence(count: 1024 * channels)
        while framesOut < framesDue { push(silence[...], atMost: framesDue - framesOut, into: &output) }
    }

    private var framesDue: Int { Int((Double(framesIn) / speed).rounded()) }

    /// For a stream without an end, whose speed and pitch may change. It gives whatever is ready.
    func process(_ samples: ArraySlice<Float>, speed: Double, pitch: Double, into output: inout [Float]) {
        if tuning != SIMD2(speed, pitch) { baton_stretcher_retune(handle, speed, pitch) }
        tuning = SIMD2(speed, pitch)
        push(samples, atMost: .max, into: &output)
    }

    private func push(_ samples: ArraySlice<Float>, atMost limit: Int, into output: inout [Float]) {
        samples.withUnsafeBufferPointer { baton_stretcher_put(handle, $0.baseAddress, UInt32($0.count / channels)) }
        let frames = max(0, min(Int(baton_stretcher_available(handle)), limit))
        framesOut += frames
        output.append(count: frames * channels) { _ = baton_stretcher_take(handle, $0, UInt32(frames)) }
    }
}

/// Changes the speed and the pitch of a stream that is pulled, each by its own ratio.
package final class TimePitch {
    private static let pullFrames = 256

    private let channels: Int
    private let stretcher: Stretcher?
    private var input: [Float]
    private var ready: Backlog<Float>
    /// It reads about a tenth of a second ahead, from the first change of speed or pitch onwards.
    package private(set) var readsAhead = false

    package init(sampleRate: Int, channels: Int) {
        self.channels = channels
        stretcher = Stretcher(sampleRate: sampleRate, channels: channels, speed: 1)
        input = [Float](reserving: Self.pullFrames * channels)
        ready = Backlog(reserving: sampleRate / 2 * channels)
    }

    /// Appends exactly this many frames to the output. `pull` appends as many as it is asked for.
    package func render(
        frames: Int, speed: Double, pitch: Double, into output: inout [Float], pull: (Int, inout [Float]) -> Void
    ) {
        readsAhead = readsAhead || (speed, pitch) != (1, 1)
        guard readsAhead, let stretcher else { return pull(frames, &output) }
        while ready.count < frames * channels {
            input.clear()
            pull(Self.pullFrames, &input)
            ready.append { stretcher.process(input[...], speed: speed, pitch: pitch, into: &$0) }
        }
        ready.move(frames * channels, to: &output)
    }
}
