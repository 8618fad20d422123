import BatonSupport

/// One box of an MP4 file. Boxes are read on demand, because some are as large as the file.
struct MP4Box {
    let type: String
    let content: Range<Int>
    let source: any ByteSource

    init?(file source: any ByteSource) {
        guard let size = source.size else { return nil }
        self.init(type: "", content: 0..<size, source: source)
    }

    private init(type: String, content: Range<Int>, source: any ByteSource) {
        self.type = type
        self.content = content
        self.source = source
    }

    /// Stops at the first damaged box.
    var children: some Sequence<MP4Box> {
        var start = content.lowerBound
        // `meta` has a version before its children, except in QuickTime files.
        if type == "meta" && bytes(atMost: 8).latin1(4, 4) != "hdlr" { start += 4 }
        return sequence(state: start) { offset -> MP4Box? in
            guard offset + 8 <= content.upperBound, let header = try? source.bytes(at: offset, count: 16),
                header.count >= 8
            else { return nil }
            let stated = header.bigEndian(0, 4)
            let headerSize = stated == 1 ? 16 : 8
            let size = min(
                stated == 0 ? .max : stated == 1 ? header.bigEndian(8, 8) : stated, content.upperBound - offset)
            guard size >= headerSize else { return nil }
            defer { offset += size }
            return MP4Box(type: header.latin1(4, 4), content: offset + headerSize..<offset + size, source: source)
        }.prefix(Limits.maxSiblingBoxes)
    }

    func find(_ path: String...) -> MP4Box? {
        path.reduce(self) { box, type in box?.children.first { $0.type == type } }
    }

    /// Of a `moov` box.
    var audioTracks: [MP4Box] { children.filter { $0.find("mdia", "hdlr")?.bytes(atMost: 12).latin1(8, 4) == "soun" } }

    func bytes(atMost limit: Int) -> [UInt8] {
        (try? source.bytes(at: content.lowerBound, count: min(limit, content.count))) ?? []
    }
}
