import BatonCodecs
import Foundation
import TestSupport
import Testing

/// Packets last longest at the lowest rate, so that is where a kill costs most.
struct LiveWriterTests {
    let scratch = Scratch()

    @Test(arguments: [
        (Container.caf, Codec.alac), (.m4a, .alac), (.caf, .flac), (.flac, .flac), (.caf, .aac), (.m4a, .aac),
    ])
    func anUnfinishedFileAtEightKilohertzLacksUnderHalfASecond(container: Container, codec: Codec) throws {
        let (format, file) = (
            StreamFormat(codec: "pcm", sampleRate: 8000, channels: 1), scratch["a." + container.rawValue]
        )
        var plan = EncodingPlan(container, codec: codec, resembling: format)
        plan.bits = 16
        let writer = try AudioWriter(path: file.path, plan: plan, from: format, isLive: true)
        let block = (0..<200).map { Float(sin(Double($0) * .pi / 10)) / 4 }
        for count in 1...100 {
            try writer.write(block)
            guard count > 60 && count % 4 == 3 else { continue }
            #expect(try Samples(file: file, isMono: true).duration > Double(count) / 40 - 0.5)
        }
        try writer.finish()
        let whole = try Samples(file: file, isMono: true)
        #expect(whole.duration ≈ (2.5 ± (codec == .aac ? 0.3 : 0.001)))
        #expect(whole[1..<2].gain(400) ≈ (1 ± 0.05))
    }
}
