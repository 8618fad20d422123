/// The header of a CAF file's packet table.
struct CAFPacketTable {
    /// The encoder delay and the valid length, in frames.
    let delay: Int
    let length: Int
    /// The file with no delay or padding declared, which every FFmpeg reads alike.
    ///
    /// FFmpeg 5.1 ignores both. FFmpeg 9 trims them, but also cuts into a last packet that is already
    /// short, and refuses Apple's IMA4 files, whose table has padding and no packets.
    let untrimmed: any ByteSource

    init?(_ source: any ByteSource) {
        guard source.size != nil, (try? source.bytes(at: 0, count: 4).latin1()) == "caff" else { return nil }
        var offset = 8
        for _ in 0..<1024 {
            guard let chunk = try? source.bytes(at: offset, count: 36), chunk.count == 36 else { return nil }
            if chunk.latin1(0, 4) == "pakt" {
                length = chunk.bigEndian(20, 8)
                delay = chunk.bigEndian(28, 4)
                guard GaplessInfo.possibleLengths.contains(length), delay < 1 << 16 else { return nil }
                untrimmed = PatchedBytes(source, [(offset + 28, [UInt8](repeating: 0, count: 8))])
                return
            }
            offset += 12 + chunk.bigEndian(4, 8)
        }
        return nil
    }
}
