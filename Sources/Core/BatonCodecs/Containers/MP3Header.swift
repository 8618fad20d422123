/// The Xing or Info header that encoders put in an MP3's first frame, which holds no sound.
package struct MP3Header: Sendable {
    private static let decoderDelay = 529

    /// The packet count, excluding the header's frame.
    package let packets: Int
    /// The size in bytes, including the header's frame.
    package let bytes: Int
    /// Frames that a decoder gives before and after the sound, if the encoder says.
    package let gaps: (leading: Int, trailing: Int)?
    /// Where each hundredth of the sound starts, in 256ths of the file. Nil if the bit rate is constant.
    let table: [UInt8]?
    private let framesPerPacket: Int

    /// Frames of sound.
    package var trueLength: Int { max(0, packets * framesPerPacket - (gaps.map { $0.leading + $0.trailing } ?? 0)) }

    init?(frame: ArraySlice<UInt8>) {
        guard let start = FrameHeader(frame), start.format.codec == "mp3" else { return nil }
        let (isMPEG1, isMono) = (start.framesPerPacket == 1152, start.format.channels == 1)
        let header = frame.dropFirst(4 + (isMPEG1 ? (isMono ? 17 : 32) : (isMono ? 9 : 17)))
        let flags = header.bigEndian(4, 4)
        guard ["Xing", "Info"].contains(header.latin1(0, 4)), flags & 3 == 3 else { return nil }
        (packets, bytes, framesPerPacket) = (header.bigEndian(8, 4), header.bigEndian(12, 4), start.framesPerPacket)

        table = header.latin1(0, 4) == "Xing" ? Array(header.field(16, flags & 4 != 0 ? 100 : 0)) : nil
        let encoder = header.dropFirst(16 + (flags & 4 != 0 ? 100 : 0) + (flags & 8 != 0 ? 4 : 0))
        let stated = encoder.bigEndian(21, 3)
        gaps =
            ["LAME", "Lavf", "Lavc"].contains(encoder.latin1(0, 4))
            ? (stated >> 12 + Self.decoderDelay, max(0, stated & 0xFFF - Self.decoderDelay)) : nil
    }

    /// Nil if there is none, or if it describes a longer or shorter file than this one.
    init?(_ source: any ByteSource) {
        guard let size = source.size, case (let start, let frame) = source.mpegStart() else { return nil }
        self.init(frame: frame[...])
        // Tags may follow the audio, but nothing may be missing.
        guard size - start >= bytes, size - start - bytes <= max(bytes / 16, 1024) else { return nil }
    }

    /// The fraction of the file at which a fraction of the sound has passed.
    func position(at fraction: Double) -> Double? {
        guard let table, table.count == 100, case let index = min(99, Int(fraction * 100)) else { return nil }
        let (start, end) = (Double(table[index]), index < 99 ? Double(table[index + 1]) : 256)
        return max(0, start + (end - start) * (fraction * 100 - Double(index))) / 256
    }
}

extension ByteSource {
    /// What follows any ID3 tags: enough for one frame of MPEG audio and the header of the next.
    func mpegStart() -> (offset: Int, bytes: [UInt8]) {
        var start = 0
        while let length = (try? bytes(at: start, count: 10))?.id3Length { start += length }
        return (start, (try? bytes(at: start, count: 3000)) ?? [])
    }
}

extension RandomAccessCollection<UInt8> where Index == Int {
    /// ID3's 28-bit integer, seven bits to a byte.
    func synchsafe(_ offset: Int) -> Int { field(offset, 4).reduce(0) { $0 << 7 | Int($1 & 0x7F) } }

    /// The whole length of the ID3v2 tag that starts here.
    var id3Length: Int? {
        guard count >= 10, first == 0x49, latin1(0, 3) == "ID3", (2...4).contains(bigEndian(3, 1)),
            bigEndian(6, 4) & 0x8080_8080 == 0
        else { return nil }
        return 10 + synchsafe(6) + (bigEndian(5, 1) & 0x10 != 0 ? 10 : 0)
    }
}
