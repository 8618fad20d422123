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
        guard let (offset, chunk, _) = Self.chunks(of: source).first(where: { $0.head.latin1(0, 4) == "pakt" }) else {
            return nil
        }
        (length, delay) = (chunk.bigEndian(20, 8), chunk.bigEndian(28, 4))
        guard GaplessInfo.possibleLengths.contains(length), delay < 1 << 16 else { return nil }
        untrimmed = PatchedBytes(source, [(offset + 28, [UInt8](repeating: 0, count: 8))])
    }

    static func chunks(of source: any ByteSource) -> some Sequence<(offset: Int, head: [UInt8], end: Int)> {
        let isCAF = source.size != nil && (try? source.bytes(at: 0, count: 4).latin1()) == "caff"
        return sequence(state: 8) { offset in
            guard let head = try? source.bytes(at: offset, count: 36), head.count >= 12 else { return nil }
            defer { offset += 12 + head.bigEndian(4, 8) }
            return (offset, head, offset + 12 + head.bigEndian(4, 8))
        }.prefix(isCAF ? 1024 : 0)
    }
}
