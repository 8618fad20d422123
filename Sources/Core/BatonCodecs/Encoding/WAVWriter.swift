import Foundation

/// Float samples in a WAV file that is valid after every write. Past 4 GiB it becomes RF64.
package final class WAVWriter {
    private let file: OutputFile
    private let sampleRate: Int
    private let channels: Int
    private var dataSize = 0

    package init(path: String, sampleRate: Int, channels: Int) throws(MediaError) {
        file = try OutputFile(path: path)
        self.sampleRate = sampleRate
        self.channels = channels
        try file.append(header)
    }

    package func write(_ samples: [Float]) throws(MediaError) {
        try file.append(samples.withUnsafeBytes { Data($0) })
        dataSize += samples.count * 4
        try file.write(header, at: 0)
    }

    private var header: [UInt8] {
        Self.header(sampleRate: sampleRate, channels: channels, bits: 32, dataSize: dataSize)
    }

    /// 32 bits are float, and fewer are integers.
    package static func header(sampleRate: Int, channels: Int, bits: Int, dataSize: Int) -> [UInt8] {
        func number(_ value: Int, _ length: Int) -> [UInt8] { [UInt8](littleEndian: value, length) }
        func chunk(_ id: String, _ parts: [UInt8]...) -> [UInt8] {
            Array(id.utf8) + number(parts.joined().count, 4) + parts.joined()
        }
        let frameSize = channels * bits / 8
        let format = chunk(
            "fmt ", number(bits == 32 ? 3 : 1, 2), number(channels, 2), number(sampleRate, 4),
            number(sampleRate * frameSize, 4),
            number(frameSize, 2), number(bits, 2), number(0, 2))
        let riffSize = 4 + 36 + format.count + 8 + dataSize
        let isLarge = riffSize > UInt32.max
        // The JUNK chunk reserves the room that RF64's sizes need.
        let sizes =
            isLarge
            ? chunk("ds64", number(riffSize, 8), number(dataSize, 8), number(dataSize / frameSize, 8), number(0, 4))
            : chunk("JUNK", [UInt8](repeating: 0, count: 28))
        let parts: [[UInt8]] = [
            Array((isLarge ? "RF64" : "RIFF").utf8), number(isLarge ? -1 : riffSize, 4), Array("WAVE".utf8), sizes,
            format, Array("data".utf8), number(isLarge ? -1 : dataSize, 4),
        ]
        return Array(parts.joined())
    }
}
