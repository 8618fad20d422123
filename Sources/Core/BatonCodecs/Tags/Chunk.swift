import BatonSupport

/// A part of a WAV or AIFF file.
struct Chunk {
    /// The names that FFmpeg gives the fields of a WAV file's INFO list.
    private static let infoKeys = [
        "IART": "artist", "ICMT": "comment", "ICOP": "copyright", "ICRD": "date", "IGNR": "genre", "ILNG": "language",
        "INAM": "title", "IPRD": "album", "IPRT": "track", "ITRK": "track", "ISFT": "encoder", "ITCH": "encoded_by",
    ]

    /// In lower case.
    let name: String
    let content: Range<Int>

    static func all(in source: any ByteSource, head: [UInt8]) -> [Chunk] {
        guard ["RIFF", "FORM"].contains(head.latin1(0, 4)) else { return [] }
        return chunks(in: source, from: 12, to: .max, isBigEndian: head[0] == UInt8(ascii: "F"))
    }

    /// A plain WAV file's tags, which spares loading FFmpeg. Nil if it has chunks that only FFmpeg reads.
    static func infoTags(among chunks: [Chunk], in source: any ByteSource) -> [RawTag]? {
        guard !chunks.isEmpty, !chunks.contains(where: { ["bext", "cue "].contains($0.name) }) else { return nil }
        let list = chunks.first {
            $0.name == "list" && (try? source.bytes(at: $0.content.lowerBound, count: 4).latin1()) == "INFO"
        }
        guard let list else { return [] }
        let end = min(list.content.upperBound, list.content.lowerBound + Limits.largestTagValue)
        return Self.chunks(in: source, from: list.content.lowerBound + 4, to: end, isBigEndian: false).compactMap {
            field in
            guard field.content.upperBound <= end,
                let text = try? source.bytes(at: field.content.lowerBound, count: field.content.count)
            else { return nil }
            let name = field.name.uppercased()
            return RawTag(
                family: .other, key: infoKeys[name] ?? name, value: .init(claimingUTF8: Array(text.prefix { $0 != 0 })))
        }
    }

    private static func chunks(in source: any ByteSource, from start: Int, to end: Int, isBigEndian: Bool) -> [Chunk] {
        var (chunks, offset): ([Chunk], Int) = ([], start)
        while chunks.count < 256, offset + 8 <= end, let header = try? source.bytes(at: offset, count: 8),
            header.count == 8
        {
            let size = isBigEndian ? header.bigEndian(4, 4) : header.littleEndian(4, 4)
            chunks.append(Chunk(name: header.latin1(0, 4).lowercased(), content: offset + 8..<offset + 8 + size))
            offset += 8 + size + size % 2
        }
        return chunks
    }
}
