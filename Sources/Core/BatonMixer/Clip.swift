/// Mono or interleaved stereo in memory. It is filled once, before any voice plays it.
///
/// It is unchecked because the render thread reads its memory without a lock.
package final class Clip: @unchecked Sendable {
    package let frames: Int
    package let channels: Int
    let samples: UnsafeMutablePointer<Float>

    /// It must have at least one frame.
    package init(frames: Int, channels: Int) {
        (self.frames, self.channels) = (frames, channels)
        samples = .allocate(capacity: frames * channels)
    }

    deinit { samples.deallocate() }

    /// Frames outside the clip are ignored.
    package func write(_ new: [Float], at frame: Int) {
        let kept = (frame..<frame + new.count / channels).clamped(to: 0..<frames)
        guard !kept.isEmpty else { return }
        new.withUnsafeBufferPointer { new in
            guard let source = new.baseAddress else { return }
            (samples + kept.lowerBound * channels).update(
                from: source + (kept.lowerBound - frame) * channels, count: kept.count * channels)
        }
    }

    /// Reads wrap around at the end of the clip.
    package func read(_ range: Range<Int>) -> [Float] {
        range.flatMap { UnsafeBufferPointer(start: samples + $0 % frames * channels, count: channels) }
    }
}
