/// WAV, AIFF, AIFC and AMR: a header that is brought up to date at each checkpoint, and then the packets.
final class HeaderFirstWriter: ContainerWriter {
    private let file: OutputFile
    private let header: FileHeader
    private let headerSize: Int
    private let unit: Int
    private let isChunked: Bool
    private var unwritten: [UInt8] = []

    init(_ file: OutputFile, _ plan: EncodingPlan, _ encoder: any Encoder, _ tags: Tags) throws(MediaError) {
        self.file = file
        unit = max(1, encoder.bytesPerPacket)
        isChunked = plan.container != .amr
        header = FileHeader(plan, bytesPerPacket: unit, id3: tags.id3v2)
        try file.append(file.isStream ? header.bytesOfEndlessWave : header.bytes(dataSize: 0))
        headerSize = file.size
    }

    func write(_ packet: Packet) { unwritten += packet.bytes }

    func checkpoint(frames: Int) throws(MediaError) {
        defer { unwritten.removeAll(keepingCapacity: true) }
        guard !file.isStream else { return try file.append(unwritten) }
        guard file.size + unwritten.count < header.largestFile else {
            throw MediaError(.unwritable, "has reached the 4 GiB that AIFF allows; use .caf or .wav")
        }
        // If the disk is full, the header is still updated to cover the data that was written.
        let outcome = Result { () throws(MediaError) in try file.append(unwritten) }
        try file.write(header.bytes(dataSize: (file.size - headerSize) / unit * unit), at: 0)
        try outcome.get()
    }

    func finish(frames: Int) throws(MediaError) {
        try checkpoint(frames: frames)
        guard isChunked, !file.isStream, !file.size.isMultiple(of: 2) else { return }
        try file.append([0] as [UInt8])
        try file.write(header.bytes(dataSize: file.size - headerSize - 1, isPadded: true), at: 0)
    }
}

/// Always of the same length, whatever the size of the data.
package struct FileHeader {
    private let plan: EncodingPlan
    private let bytesPerPacket: Int
    private let id3: [UInt8]

    package init(_ plan: EncodingPlan, bytesPerPacket: Int, id3: [UInt8] = []) {
        self.plan = plan
        self.bytesPerPacket = bytesPerPacket
        self.id3 = id3 + repeatElement(0, count: id3.count % 2)
    }

    var largestFile: Int { plan.container == .aiff || plan.container == .aifc ? Int(UInt32.max) : .max }

    package func bytes(dataSize: Int, isPadded: Bool = false) -> [UInt8] {
        switch plan.container {
        case .wav: wave(dataSize, padding: isPadded ? 1 : 0)
        case .amr: Array("#!AMR\n".utf8)
        default: aiff(dataSize, padding: isPadded ? 1 : 0)
        }
    }

    /// For a pipe. Readers take sizes with every bit set to mean that the sound lasts until the stream ends.
    var bytesOfEndlessWave: [UInt8] {
        let (header, unknown) = (wave(0, padding: 0), [UInt8](repeating: 0xFF, count: 4))
        return header.prefix(4) + unknown + header.dropFirst(8).dropLast(4) + unknown
    }

    private var bits: Int { plan.codec == .pcm ? plan.bits : 8 }

    /// Past 4 GiB it becomes RF64, for whose sizes the JUNK chunk keeps room.
    private func wave(_ dataSize: Int, padding: Int) -> [UInt8] {
        func number(_ value: Int, _ length: Int) -> [UInt8] { [UInt8](littleEndian: value, length) }
        func chunk(_ id: String, _ parts: [UInt8]...) -> [UInt8] {
            Array(id.utf8) + number(parts.joined().count, 4) + parts.joined()
        }
        let code = plan.codec == .ulaw ? 7 : plan.codec == .alaw ? 6 : plan.isFloat ? 3 : 1
        let identifier = number(code, 4) + [0, 0, 0x10, 0, 0x80, 0, 0, 0xAA, 0, 0x38, 0x9B, 0x71]
        let extensible =
            number(22, 2) + number(bits, 2) + number(Int(truncatingIfNeeded: plan.channelMask), 4) + identifier
        let format = chunk(
            "fmt ", number(plan.hasUnusualMask ? 0xFFFE : code, 2), number(plan.channels, 2),
            number(plan.sampleRate, 4),
            number(plan.sampleRate * bytesPerPacket, 4),
            number(bytesPerPacket, 2), number(bits, 2), plan.hasUnusualMask ? extensible : code == 1 ? [] : number(0, 2)
        )
        let tags = id3.isEmpty ? [] : chunk("id3 ", id3)
        let riffSize = 4 + 36 + format.count + tags.count + 8 + dataSize + padding
        let isLarge = riffSize > UInt32.max
        let sizes =
            isLarge
            ? chunk(
                "ds64", number(riffSize, 8), number(dataSize, 8), number(dataSize / bytesPerPacket, 8), number(0, 4))
            : chunk("JUNK", [UInt8](repeating: 0, count: 28))
        let parts: [[UInt8]] = [
            Array((isLarge ? "RF64" : "RIFF").utf8), number(isLarge ? -1 : riffSize, 4), Array("WAVE".utf8), sizes,
            format, tags,
            Array("data".utf8), number(isLarge ? -1 : dataSize, 4),
        ]
        return Array(parts.joined())
    }

    private func aiff(_ dataSize: Int, padding: Int) -> [UInt8] {
        func number(_ value: Int, _ length: Int) -> [UInt8] { [UInt8](bigEndian: value, length) }
        func chunk(_ id: String, _ parts: [UInt8]...) -> [UInt8] {
            Array(id.utf8) + number(parts.joined().count, 4) + parts.joined()
        }
        // An 80-bit float.
        let exponent = Int.bitWidth - 1 - plan.sampleRate.leadingZeroBitCount
        let rate = number(16_383 + exponent, 2) + number(plan.sampleRate << (63 - exponent), 8)
        let isAIFC = plan.container == .aifc
        let compression = plan.codec == .pcm ? (plan.isFloat ? "fl\(plan.bits)" : "NONE") : plan.codec.rawValue
        let chunks: [[UInt8]] = [
            Array((isAIFC ? "AIFC" : "AIFF").utf8), isAIFC ? chunk("FVER", number(0xA280_5140, 4)) : [],
            chunk(
                "COMM", number(plan.channels, 2), number(dataSize / bytesPerPacket, 4),
                number(plan.codec == .pcm ? bits : 16, 2), rate,
                isAIFC ? Array(compression.utf8) + [0, 0] : []),
            plan.hasUnusualMask ? chunk("CHAN", plan.coreAudioLayout) : [],
            id3.isEmpty ? [] : chunk("ID3 ", id3), Array("SSND".utf8), number(8 + dataSize, 4), number(0, 8),
        ]
        return Array("FORM".utf8) + number(chunks.joined().count + dataSize + padding, 4) + chunks.joined()
    }
}
