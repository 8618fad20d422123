import BatonCodecs

/// Changes speed and pitch independently.
package final class TimePitchNode: GraphNode {
    /// Both are ratios.
    package let settings = Locked((speed: 1.0, pitch: 1.0, isBypassed: false))
    private var timePitch: TimePitch?

    package override func reset() { timePitch = TimePitch(sampleRate: format.sampleRate, channels: format.channels) }

    override func make(frames: Int, at position: Int, in cycle: Cycle, into output: inout [Float]) {
        let wanted = settings.value
        let (speed, pitch) = wanted.isBypassed ? (1, 1) : (wanted.speed, wanted.pitch)
        timePitch?.render(frames: frames, speed: speed, pitch: pitch, into: &output) {
            pullInput(frames: $0, in: cycle, into: &$1)
        }
    }
}

/// Changes speed and pitch together. The speed may glide.
package final class VarispeedNode: GraphNode {
    private static let unchanged = Resampler.Ratio(1)

    package let settings = Locked((speed: 1.0, ratio: unchanged, isBypassed: false))
    private var resampler: Resampler?
    private var scratch: [Float] = []

    package override func reset() {
        resampler = Resampler(varyingChannels: format.channels)
        resampler?.reserve(frames: LiveIO.largestSlice)
        scratch = [Float](reserving: LiveIO.largestSlice * format.channels)
    }

    override func make(frames: Int, at position: Int, in cycle: Cycle, into output: inout [Float]) {
        resampler?.setRatio(settings.update { $0.isBypassed ? Self.unchanged : $0.ratio })
        var input: [Float] = []
        swap(&input, &scratch)
        defer { swap(&input, &scratch) }
        while case let missing = frames - output.count / format.channels, missing > 0,
            let needed = resampler?.inputNeeded(for: missing)
        {
            input.clear()
            pullInput(frames: min(needed, LiveIO.largestSlice), in: cycle, into: &input)
            resampler?.process(input[...], atMost: missing, into: &output)
        }
    }
}
