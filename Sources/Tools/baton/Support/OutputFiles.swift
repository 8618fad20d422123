import BatonCodecs
import Foundation

/// Refuses an output that would destroy one of the inputs.
func checkOutput(_ output: String?, against inputs: [String]) throws(Failure) {
    func identity(_ path: String) -> [UInt]? {
        var status = stat()
        return stat(path, &status) == 0 ? [UInt(status.st_dev), UInt(status.st_ino)] : nil
    }
    guard let output, let target = identity(output), inputs.contains(where: { identity($0) == target }) else { return }
    throw Failure("\(output): is also an input; choose another name")
}

/// A float WAV file, by default of what a simulated phone renders.
final class SoundFile {
    private let path: String
    private let writer: AudioWriter
    private(set) var failure: Failure?

    init(path: String, sampleRate: Int = 48_000, channels: Int = 2) throws(Failure) {
        let format = StreamFormat(codec: "pcm_f32le", sampleRate: sampleRate, channels: channels)
        self.path = path
        writer = try about(path) {
            try AudioWriter(path: path, plan: EncodingPlan(.wav, resembling: format), from: format, isLive: true)
        }
    }

    func write(_ samples: [Float]) {
        guard failure == nil else { return }
        do { try about(path) { try writer.write(samples) } } catch { failure = error }
    }

    func finish() throws(Failure) {
        if let failure { throw failure }
        try about(path, writer.finish)
    }
}
