import BatonSupport
import Foundation

/// An ID3v2.2, v2.3 or v2.4 tag. FFmpeg would convert its text as Latin-1 and merge its frames.
struct ID3v2 {
    private typealias Bytes = ArraySlice<UInt8>

    private(set) var tags: [RawTag] = []
    private(set) var chapters: [RawChapter] = []
    /// The offset of what follows the tag.
    let end: Int
    private let version: Int

    init?(_ source: any ByteSource, at offset: Int) {
        guard let header = try? source.bytes(at: offset, count: 10), header.count == 10, header.latin1(0, 3) == "ID3",
            (2...4).contains(header[3])
        else { return nil }
        version = Int(header[3])
        end = offset + 10 + header.synchsafe(6)
        var body =
            ((try? source.bytes(at: offset + 10, count: min(header.synchsafe(6), Limits.largestTagTotal))) ?? [])[...]
        let isUnsynchronised = header[5] & 0x80 != 0
        if isUnsynchronised && version < 4 { body = Self.resynchronised(body) }
        if header[5] & 0x40 != 0 && version > 2 {
            body = body.dropFirst(version == 3 ? 4 + body.bigEndian(0, 4) : body.synchsafe(0))
        }
        for (id, content) in frames(in: body, isUnsynchronised: isUnsynchronised) {
            if id == "CHAP" { addChapter(content) } else { tags += Self.tags(id, content) }
        }
    }

    private func frames(in body: Bytes, isUnsynchronised: Bool) -> [(id: String, content: Bytes)] {
        let (idLength, headerLength) = version == 2 ? (3, 6) : (4, 10)
        func isFrameStart(_ bytes: Bytes) -> Bool {
            bytes.count >= headerLength
                && bytes.prefix(idLength).allSatisfy {
                    (0x30...0x39).contains($0) || (0x41...0x5A).contains($0) || $0 == 0x20
                }
        }
        var frames: [(String, Bytes)] = []
        var rest = body
        while isFrameStart(rest) && frames.count < Limits.maxTags {
            var size = version == 4 ? rest.synchsafe(4) : rest.bigEndian(idLength, idLength)
            // Some writers give v2.4 frames the plain sizes of v2.3.
            if version == 4, !isFrameStart(rest.dropFirst(headerLength + size)), case let plain = rest.bigEndian(4, 4),
                isFrameStart(rest.dropFirst(headerLength + plain))
            {
                size = plain
            }
            guard size <= rest.count - headerLength else { break }
            let flags = version == 2 ? 0 : rest.bigEndian(9, 1)
            var content = rest.field(headerLength, size)
            let (isOpaque, prefixLength) =
                version == 4
                ? (flags & 0x0C != 0, (flags & 0x40 != 0 ? 1 : 0) + (flags & 1 != 0 ? 4 : 0))
                : (flags & 0xC0 != 0, flags & 0x20 != 0 ? 1 : 0)
            if version == 4 && (isUnsynchronised || flags & 2 != 0) { content = Self.resynchronised(content) }
            // Compressed and encrypted frames are skipped.
            if !isOpaque && size <= Limits.largestTagValue {
                frames.append(
                    (rest.latin1(0, idLength).trimmingCharacters(in: .whitespaces), content.dropFirst(prefixLength)))
            }
            rest = rest.dropFirst(headerLength + size)
        }
        return frames
    }

    private static func resynchronised(_ bytes: Bytes) -> Bytes {
        var previous: UInt8 = 0
        return bytes.filter { byte in
            defer { previous = byte }
            return byte != 0 || previous != 0xFF
        }[...]
    }

    private mutating func addChapter(_ content: Bytes) {
        let times = content.drop { $0 != 0 }.dropFirst()
        let title = frames(in: times.dropFirst(16), isUnsynchronised: false).first { $0.id == "TIT2" }
        chapters.append(
            RawChapter(
                title: title.flatMap { Self.tags($0.id, $0.content).first?.value },
                start: Double(times.bigEndian(0, 4)) / 1000,
                end: Double(times.bigEndian(4, 4)) / 1000))
    }

    private static func tags(_ id: String, _ content: Bytes) -> [RawTag] {
        func tag(_ value: RawTag.Value, isAuxiliary: Bool = false) -> RawTag {
            RawTag(family: .id3, key: id, value: value, isAuxiliary: isAuxiliary)
        }
        var reader = TextReader(encoding: content.first ?? 0, rest: content.dropFirst())
        switch id {
        case "COMM", "COM", "USLT", "ULT":
            reader.rest = reader.rest.dropFirst(3)
            let isDescribed = !reader.skip().isEmpty
            return [tag(reader.next(), isAuxiliary: isDescribed && id.hasPrefix("C"))]
        case "APIC", "PIC":
            reader.rest = id == "PIC" ? reader.rest.dropFirst(4) : reader.rest.drop { $0 != 0 }.dropFirst(2)
            _ = reader.skip()
            return reader.rest.isEmpty ? [] : [tag(.ready(.data(Data(reader.rest))))]
        case "TXXX", "TXX":
            _ = reader.skip()
            return [tag(reader.next())]
        case "PCST", "PCS": return [tag(.ready(.text("1")))]
        case _ where id.hasPrefix("T"):
            var values: [RawTag] = []
            while !reader.rest.isEmpty && values.count < Limits.maxValuesInTag { values.append(tag(reader.next())) }
            return values
        default: return [tag(.ready(.data(Data(content))))]
        }
    }

    /// Reads a frame's zero-terminated strings.
    private struct TextReader {
        let encoding: UInt8
        var rest: Bytes

        private var isWide: Bool { encoding == 1 || encoding == 2 }

        /// Returns the next string's bytes, less any byte order mark.
        mutating func skip() -> Bytes {
            let text = take()
            return isWide && [0xFFFE, 0xFEFF].contains(text.bigEndian(0, 2)) ? text.dropFirst(2) : text
        }

        mutating func next() -> RawTag.Value {
            let isBigEndian = rest.bigEndian(0, 2) == 0xFEFF || (encoding == 2 && rest.bigEndian(0, 2) != 0xFFFE)
            let text = skip()
            guard isWide else { return encoding == 3 ? .init(claimingUTF8: Array(text)) : .legacy(Array(text)) }
            let units = stride(from: 0, to: text.count - 1, by: 2).map {
                UInt16(isBigEndian ? text.bigEndian($0, 2) : text.littleEndian($0, 2))
            }
            return .ready(.text(String(decoding: units, as: UTF16.self)))
        }

        private mutating func take() -> Bytes {
            let width = isWide ? 2 : 1
            let length =
                stride(from: 0, to: rest.count, by: width).first { rest.bigEndian($0, width) == 0 } ?? rest.count
            defer { rest = rest.dropFirst(length + width) }
            return rest.prefix(length)
        }
    }
}
