import BatonMixer
import Foundation

/// Interleaved stereo at 48 kHz, and ways to judge it.
package struct Samples: Equatable {
    package static let rate = 48_000

    package let values: [Float]

    package init(_ values: [Float]) { self.values = values }

    package init(raw data: Data) {
        values = data.prefix(data.count / 8 * 8).withUnsafeBytes { Array($0.bindMemory(to: Float.self)) }
    }

    /// As the `ffmpeg` command decodes it. Mono goes to both sides at its own level.
    package init(file: URL, isMono: Bool = false) throws {
        let mapping = isMono ? ["-af", "pan=stereo|c0=c0|c1=c0"] : ["-ac", "2"]
        let command =
            ["ffmpeg", "-v", "error", "-i", "file:" + file.path] + mapping + ["-ar", "48000", "-f", "f32le", "-"]
        self.init(raw: try Program.check(command).outputData)
    }

    package var frames: Int { values.count / 2 }
    package var duration: Double { Double(frames) / Double(Self.rate) }
    package var peak: Float { Signal.power(of: values[...]).peak }

    package subscript(seconds: Range<Double>) -> Samples {
        func index(_ time: Double) -> Int { min(max(0, Int((time * Double(Self.rate)).rounded())), frames) * 2 }
        return Samples(Array(values[index(seconds.lowerBound)..<index(seconds.upperBound)]))
    }

    package func channel(_ number: Int) -> [Float] { stride(from: number, to: values.count, by: 2).map { values[$0] } }

    /// Of a tone whose own amplitude is 0.25.
    package func gain(_ hertz: Double, channel: Int = 0) -> Float {
        Signal.amplitude(at: hertz, in: values[...], sampleRate: Self.rate, channels: 2, channel: channel) / 0.25
    }

    /// By the time between the first and last rising zero crossings.
    package func pitch(channel number: Int = 0) -> Double {
        let wave = channel(number)
        let crossings = wave.indices.dropFirst().filter { wave[$0 - 1] < 0 && wave[$0] >= 0 }
            .map { Double($0) - Double(wave[$0] / (wave[$0] - wave[$0 - 1])) }
        guard let first = crossings.first, let last = crossings.last, last > first else { return 0 }
        return Double(crossings.count - 1) * Double(Self.rate) / (last - first)
    }

    /// The largest jump from one sample to the next, which is how a click shows.
    package var largestStep: Float { zip(values, values.dropFirst(2)).map { abs($0 - $1) }.max() ?? 0 }

    package func largestDifference(from other: Samples) -> Float {
        zip(values, other.values).map { abs($0 - $1) }.max() ?? 0
    }

    /// The first and last frames that are not zero.
    package var soundingFrames: ClosedRange<Int>? {
        guard let first = values.firstIndex(where: { $0 != 0 }), let last = values.lastIndex(where: { $0 != 0 }) else {
            return nil
        }
        return first / 2...last / 2
    }
}

infix operator ≈ : ComparisonPrecedence
infix operator ± : RangeFormationPrecedence

package func ± <Value: BinaryFloatingPoint>(value: Value, tolerance: Value) -> ClosedRange<Value> {
    (value - tolerance)...(value + tolerance)
}

package func ≈ <Value: BinaryFloatingPoint>(value: Value, range: ClosedRange<Value>) -> Bool { range.contains(value) }
