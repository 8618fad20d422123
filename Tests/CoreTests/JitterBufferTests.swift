import BatonMixer
import Testing

struct JitterBufferTests {
    /// Each sample is its own frame number, so the delay can be read from the output.
    @Test func theDelayReturnsAfterAStallAndNothingIsDroppedOtherwise() {
        var buffer = JitterBuffer(StreamFormat(floatsAt: 48_000, channels: 1))
        var written = 0
        func write() {
            buffer.write((written..<written + 480).map(Float.init))
            written += 480
        }
        func run(cycles: Int) -> [Float] {
            var output: [Float] = []
            for _ in 0..<cycles {
                write()
                buffer.read(frames: 480, into: &output)
            }
            return output
        }
        #expect(run(cycles: 300) == (0..<144_000).map(Float.init))
        for _ in 0..<3 {
            for _ in 0..<25 { write() }
            _ = run(cycles: 10)
        }
        #expect(-(run(cycles: 1).last ?? 0) + Float(written) > 24_000)
        #expect(-(run(cycles: 250).last ?? 0) + Float(written) < 1000)
    }
}
