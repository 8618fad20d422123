import BatonMixer
import Foundation
import Testing

struct ResamplerTests {
    @Test(arguments: [
        (44_100, 1000.0), (44_100, 10_000), (44_100, 18_000), (8000, 3000), (96_000, 18_000), (22_051, 5000),
    ])
    func aSineComesThroughWith95DecibelsToSpare(rate: Int, hertz: Double) {
        var resampler = Resampler(inputRate: rate, outputRate: 48_000, channels: 1)
        let input = Signal.sine(hertz: hertz, amplitude: 0.5, sampleRate: rate, frames: 0..<rate, channels: 1)
        let output = stride(from: 0, to: rate, by: 777).flatMap {
            resampler.process(Array(input[$0..<min(rate, $0 + 777)]))
        }
        #expect(output.count + resampler.finish().count == 48_000)

        let ideal = Signal.sine(hertz: hertz, amplitude: 0.5, sampleRate: 48_000, frames: 2000..<46_000, channels: 1)
        let noise = Signal.power(of: zip(ideal, output[2000...]).map(-)[...]).sumOfSquares
        #expect(10 * log10(Signal.power(of: ideal[...]).sumOfSquares / noise) > 95)
    }

    @Test func soundAboveTheNewBandDoesNotFoldBack() {
        var resampler = Resampler(inputRate: 48_000, outputRate: 8000, channels: 1)
        let output = resampler.process(
            Signal.sine(hertz: 4200, amplitude: 1, sampleRate: 48_000, frames: 0..<48_000, channels: 1))
        #expect(Signal.power(of: output[1000...]).peak < 0.0001)
    }
}

extension Resampler {
    mutating func process(_ samples: [Float]) -> [Float] {
        var output: [Float] = []
        process(samples[...], into: &output)
        return output
    }

    mutating func finish() -> [Float] {
        var output: [Float] = []
        finish(into: &output)
        return output
    }
}
