/// Carries samples from an input to an output, each of which has its own clock, with as little delay as is safe.
///
/// It adds a cushion of silence when it runs empty. It drops whatever it has not needed for a while, so a stall does
/// not lengthen the delay for good.
package struct JitterBuffer {
    private let channels: Int
    /// In samples.
    private let cushion: Int
    private let window: Int
    private var waiting: Backlog<Float>
    /// The least that a read has left over, and how much has been read, since the last check.
    private var lowWater = Int.max
    private var readSinceCheck = 0

    package init(_ format: StreamFormat) {
        channels = format.channels
        (cushion, window) = (format.sampleRate / 50 * channels, format.sampleRate * channels)
        waiting = Backlog(reserving: 3 * window)
    }

    package mutating func write(_ samples: [Float]) {
        // Nobody may be reading.
        waiting.drop(waiting.count - 2 * window)
        waiting.append(samples)
    }

    /// Appends exactly this many frames to the output.
    package mutating func read(frames: Int, into output: inout [Float]) {
        let wanted = frames * channels
        if case let missing = wanted - waiting.count, missing > 0 {
            waiting.append { [cushion] in $0.appendSilence(missing + cushion) }
        }
        waiting.move(wanted, to: &output)
        (lowWater, readSinceCheck) = (min(lowWater, waiting.count), readSinceCheck + wanted)
        guard readSinceCheck >= window else { return }
        if lowWater > 2 * cushion { waiting.drop(lowWater - cushion) }
        (lowWater, readSinceCheck) = (.max, 0)
    }
}
