import CSoundTouch

/// Changes speed and keeps pitch, through SoundTouch. The total length is exact.
final class Stretcher {
    private let handle: OpaquePointer
    private let channels: Int
    private let speed: Double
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

    func process(_ samples: [Float]) -> [Float] {
        framesIn += samples.count / channels
        return push(samples)
    }

    /// Pushes out what SoundTouch holds back.
    func finish() -> [Float] {
        var rest: [Float] = []
        while framesOut < framesDue { rest += push([Float](repeating: 0, count: 1024 * channels)) }
        return rest
    }

    private var framesDue: Int { Int((Double(framesIn) / speed).rounded()) }

    private func push(_ samples: [Float]) -> [Float] {
        baton_stretcher_put(handle, samples, UInt32(samples.count / channels))
        let frames = min(Int(baton_stretcher_available(handle)), framesDue - framesOut)
        guard frames > 0 else { return [] }
        framesOut += frames
        return [Float](unsafeUninitializedCapacity: frames * channels) { buffer, count in
            count = Int(baton_stretcher_take(handle, buffer.baseAddress, UInt32(frames))) * channels
        }
    }
}
