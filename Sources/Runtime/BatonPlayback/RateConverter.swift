import BatonCodecs
import BatonMixer

package struct Speed: Equatable, Sendable {
    package var factor: Double
    package var keepsPitch: Bool

    package init(_ factor: Double = 1, keepsPitch: Bool = true) {
        self.factor = factor
        self.keepsPitch = keepsPitch
    }
}

/// Takes frames of one format to the mixer's rate, at some speed. Tracks of the same format pass
/// through one converter, so their join is as clean as if they were one file.
struct RateConverter {
    let format: StreamFormat
    /// Output frames for each input frame.
    let ratio: Double
    private var stretcher: Stretcher?
    private var resampler: Resampler?

    init(format: StreamFormat, speed: Speed, outputRate: Int) {
        self.format = format
        ratio = Double(outputRate) / (Double(format.sampleRate) * speed.factor)
        if speed.factor != 1 && speed.keepsPitch {
            stretcher = Stretcher(sampleRate: format.sampleRate, channels: format.channels, speed: speed.factor)
        }
        let inputRate = Int((Double(format.sampleRate) * (stretcher == nil ? speed.factor : 1)).rounded())
        if inputRate != outputRate {
            resampler = Resampler(inputRate: inputRate, outputRate: outputRate, channels: format.channels)
        }
    }

    func accepts(_ other: StreamFormat) -> Bool {
        (format.sampleRate, format.channels, format.channelMask)
            == (other.sampleRate, other.channels, other.channelMask)
    }

    mutating func process(_ samples: [Float]) -> [Float] {
        let stretched = stretcher?.process(samples) ?? samples
        return resampler?.process(stretched) ?? stretched
    }

    mutating func finish() -> [Float] {
        let stretched = stretcher?.finish() ?? []
        return (resampler?.process(stretched) ?? stretched) + (resampler?.finish() ?? [])
    }
}
