/// The links of an Ogg file, each of which is a whole stream. A recording of a station has one for each song.
struct OggChain {
    private(set) var links: [Range<Int>] = []
    /// Whether its last page is incomplete.
    private(set) var isCut = false

    init(_ source: any ByteSource) {
        guard let size = source.size else { return }
        var (starts, offset, isAtStart) = ([Int](), 0, false)
        // Reading every page of a remote file is worth it only if its last one belongs to another stream than its first.
        if source.isRemote, let head = try? source.bytes(at: 0, count: 18),
            let tail = try? source.bytes(at: max(0, size - 65_536), count: 65_536),
            tail.ranges(of: head.prefix(5)).contains(where: { tail.field($0.lowerBound + 14, 4) == head.suffix(4) })
        {
            return
        }
        while let page = try? source.bytes(at: offset, count: 27 + 255), page.count > 5, page.latin1(0, 4) == "OggS" {
            let (begins, segments) = (page[5] & 2 != 0, page.bigEndian(26, 1))
            if begins && !isAtStart { starts.append(offset) }
            (offset, isAtStart) = (page.field(27, segments).reduce(offset + 27 + segments) { $0 + Int($1) }, begins)
        }
        (links, isCut) = (zip(starts, starts.dropFirst() + [size]).map { $0..<$1 }, offset > size)
    }
}
