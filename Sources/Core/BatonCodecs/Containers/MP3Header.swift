/// The Xing or Info header that encoders put in an MP3's first frame.
struct MP3Header {
    /// Frames of sound, less LAME's delay and padding.
    let trueLength: Int

    /// Nil if there is none, or if it describes a longer or shorter file than this one.
    init?(_ source: any ByteSource) {
        var start = 0
        while let tag = try? source.bytes(at: start, count: 10), tag.latin1(0, 3) == "ID3", tag.count == 10 {
            start += 10 + tag.synchsafe(6) + (tag[5] & 0x10 != 0 ? 10 : 0)
        }
        guard let frame = try? source.bytes(at: start, count: 200), frame.count == 200, frame[0] == 0xFF,
            let size = source.size
        else { return nil }
        let (isMPEG1, isMono) = (frame[1] & 0x18 == 0x18, frame[3] >> 6 == 3)
        let header = frame.dropFirst(4 + (isMPEG1 ? (isMono ? 17 : 32) : (isMono ? 9 : 17)))
        let flags = header.bigEndian(4, 4)
        guard ["Xing", "Info"].contains(header.latin1(0, 4)), flags & 3 == 3 else { return nil }
        let (packets, bytes) = (header.bigEndian(8, 4), header.bigEndian(12, 4))
        // Tags may follow the audio, but nothing may be missing.
        guard size - start >= bytes, size - start - bytes <= max(bytes / 16, 1024) else { return nil }

        let encoder = header.dropFirst(16 + (flags & 4 != 0 ? 100 : 0) + (flags & 8 != 0 ? 4 : 0))
        var trimmed = 0
        if ["LAME", "Lavf", "Lavc"].contains(encoder.latin1(0, 4)) {
            let gaps = encoder.bigEndian(21, 3)
            // The decoder's own delay of 529 frames comes out of the padding.
            trimmed = gaps >> 12 + max(gaps & 0xFFF, 529)
        }
        trueLength = max(0, packets * (isMPEG1 ? 1152 : 576) - trimmed)
    }
}

extension RandomAccessCollection<UInt8> where Index == Int {
    /// ID3's 28-bit integer, seven bits to a byte.
    func synchsafe(_ offset: Int) -> Int { field(offset, 4).reduce(0) { $0 << 7 | Int($1 & 0x7F) } }
}
