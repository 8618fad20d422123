/// How much of each source channel goes to the left and to the right.
package struct ChannelMap: Equatable, Sendable {
    package var gains: [SIMD2<Float>]

    package var sourceChannels: Int { gains.count }

    package init(gains: [SIMD2<Float>]) { self.gains = gains }

    /// Mono feeds both sides. Surround is folded down as in ITU-R BS.775, scaled so that it cannot clip.
    ///
    /// - Parameter mask: Speaker positions as in a WAVE channel mask, or 0 for the usual ones.
    package init(channels: Int, mask: UInt64) {
        guard channels > 2 else {
            gains = channels == 1 ? [[1, 1]] : [[1, 0], [0, 1]]
            return
        }
        let usualMasks: [Int: UInt64] = [3: 0x7, 4: 0x33, 5: 0x37, 6: 0x3F, 7: 0x70F, 8: 0x63F]
        guard let mask = mask.nonzeroBitCount == channels ? mask : usualMasks[channels] else {
            gains = (0..<channels).map { $0.isMultiple(of: 2) ? [2 / Float(channels), 0] : [0, 2 / Float(channels)] }
            return
        }
        let half = Float(0.5).squareRoot()
        let raw: [SIMD2<Float>] = (0..<64).filter { mask >> $0 & 1 == 1 }.map { position in
            switch position {
            case 0, 6: [1, 0]
            case 1, 7: [0, 1]
            case 2: [half, half]
            case 3: [0, 0]  // low-frequency effects
            case 4, 9, 12, 15: [half, 0]
            case 5, 10, 14, 17: [0, half]
            default: [0.5, 0.5]
            }
        }
        let loudest = max(1, raw.reduce(SIMD2<Float>.zero, +).max())
        gains = raw.map { $0 / loudest }
    }

    /// Appends stereo to the output.
    package func apply(to samples: ArraySlice<Float>, into output: inout [Float]) {
        let frames = samples.count / sourceChannels
        samples.withUnsafeBufferPointer { samples in
            guard let source = samples.baseAddress else { return }
            output.append(count: frames * 2) { apply(to: source, frames: frames, into: $0) }
        }
    }

    func apply(to source: UnsafePointer<Float>, frames: Int, into output: UnsafeMutablePointer<Float>) {
        let channels = gains.count
        if channels == 2 && gains[0] == SIMD2(1, 0) && gains[1] == SIMD2(0, 1) {
            return output.update(from: source, count: frames * 2)
        }
        if channels == 1, case let gain = gains[0] {
            for frame in 0..<frames {
                (output[frame &* 2], output[frame &* 2 &+ 1]) = (source[frame] * gain.x, source[frame] * gain.y)
            }
            return
        }
        for frame in 0..<frames {
            var sum = gains[0] * source[frame * channels]
            for channel in 1..<channels { sum += gains[channel] * source[frame * channels + channel] }
            output[frame * 2] = sum.x
            output[frame * 2 + 1] = sum.y
        }
    }
}
