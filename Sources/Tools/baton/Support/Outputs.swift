import BatonCodecs
import Foundation

/// Refuses an output that would destroy one of the inputs.
func checkOutput(_ output: String?, sparing inputs: [String]) throws(Failure) {
    func identity(_ path: String) -> [UInt]? {
        var status = stat()
        return stat(path, &status) == 0 ? [UInt(status.st_dev), UInt(status.st_ino)] : nil
    }
    guard let output, let target = identity(output), inputs.contains(where: { identity($0) == target }) else { return }
    throw Failure("\(output): is also an input; choose another name")
}

/// A WAV file of what a simulated phone renders.
final class SoundFile {
    private let path: String
    private let writer: WAVWriter
    private(set) var failure: Failure?

    init(path: String) throws(Failure) {
        self.path = path
        writer = try about(path) { try WAVWriter(path: path, sampleRate: 48_000, channels: 2) }
    }

    func write(_ samples: [Float]) {
        guard failure == nil else { return }
        do { try about(path) { try writer.write(samples) } } catch { failure = error }
    }
}
