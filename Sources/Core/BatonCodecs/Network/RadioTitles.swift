import BatonSupport

/// Takes a station's titles out of its stream, in which a block of metadata follows each fixed number of bytes.
struct RadioTitles {
    private var interval = Int.max
    private var untilBlock = Int.max
    private var unread: ArraySlice<UInt8> = []
    private var latest: String?
    private var titles: [(offset: Int, title: String)] = []

    mutating func restart(interval stated: Int?) {
        interval = stated.flatMap { $0 > 0 ? $0 : nil } ?? .max
        (untilBlock, unread) = (interval, [])
    }

    mutating func take() -> [(offset: Int, title: String)] {
        defer { titles = [] }
        return titles
    }

    mutating func removeMetadata(from bytes: [UInt8], at offset: Int) -> [UInt8] {
        var sound: [UInt8] = []
        unread = ArraySlice(Array(unread) + bytes)
        while true {
            let part = unread.prefix(untilBlock)
            sound += part
            (unread, untilBlock) = (unread.dropFirst(part.count), untilBlock - part.count)
            guard let length = unread.first.map({ Int($0) * 16 }), unread.count > length else { return sound }
            let block = unread.field(1, length).prefix { $0 != 0 }
            (unread, untilBlock) = (unread.dropFirst(1 + length), interval)
            guard let start = block.firstRange(of: "StreamTitle='".utf8)?.upperBound else { continue }
            let end =
                block[start...].firstRange(of: "';".utf8)?.lowerBound ?? block[start...].lastIndex(of: 0x27)
                ?? block.endIndex
            let title = TextFile.text(Array(block[start..<end]))
            if title != latest { (latest, titles) = (title, titles.suffix(63) + [(offset + sound.count, title)]) }
        }
    }
}
