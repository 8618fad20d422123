import Foundation

/// A channel's level in decibels of full scale (P8).
package struct ChannelPower: Equatable, Sendable {
    package static let window = 1024
    package static let silence = ChannelPower(average: -160, peak: -160)

    package let average: Float
    package let peak: Float

    /// Of the last `window` frames. Missing frames count as silence.
    package static func measure(_ samples: [Float], channels: Int) -> [ChannelPower] {
        func decibels(_ amplitude: Double) -> Float { max(-160, Float(20 * log10(amplitude))) }
        return (0..<channels).map { channel in
            let power = Signal.power(of: samples.suffix(window * channels), channels: channels, channel: channel)
            return ChannelPower(
                average: decibels((power.sumOfSquares / Double(window)).squareRoot()),
                peak: decibels(Double(power.peak)))
        }
    }
}

/// What a player's or a recorder's meters last read.
package struct MeterReadings {
    package var isOn = false {
        didSet { if !isOn { powers = [] } }
    }
    private var powers: [ChannelPower] = []

    package init() {}

    package subscript(channel: Int) -> ChannelPower { powers.indices.contains(channel) ? powers[channel] : .silence }

    package mutating func update(_ measure: @autoclosure () -> [ChannelPower]) { powers = isOn ? measure() : [] }
}

/// The decoded frames that are waiting to be heard or just have been, as they were before any processing.
package struct MeterHistory {
    package struct Chunk {
        let samples: ArraySlice<Float>
        let channels: Int
        /// Where it starts among the voice's frames, and how many of those each of its own makes.
        let start: Double
        let ratio: Double

        package init(samples: ArraySlice<Float>, channels: Int, start: Double, ratio: Double) {
            (self.samples, self.channels, self.start, self.ratio) = (samples, channels, start, ratio)
        }

        func framesPlayed(by position: Int) -> Int {
            min(max(0, Int(((Double(position) - start) / ratio).rounded())), samples.count / channels)
        }
    }

    private var chunks: [Chunk] = []

    package init() {}

    package mutating func append(_ chunk: Chunk, played position: Int) {
        let horizon = Double(position) - Double(ChannelPower.window) * chunk.ratio
        while chunks.count > 1 && chunks[1].start <= horizon { chunks.removeFirst() }
        chunks.append(chunk)
    }

    package func powers(at position: Int, channels: Int) -> [ChannelPower] {
        let played = chunks.filter { $0.channels == channels }.flatMap {
            $0.samples.prefix($0.framesPlayed(by: position) * channels).suffix(ChannelPower.window * channels)
        }
        return ChannelPower.measure(played, channels: channels)
    }
}
