/// Seeks in remote MPEG audio or ADTS, which have no index, by the encoder's table or the average bit rate. That is
/// exact if the bit rate is constant.
final class FastSeekDecoder: AudioDecoder {
    /// Up to here, an exact seek is cheap.
    private static let nearStart = 256 << 10
    /// At the lowest bit rates a frame's data may begin this many frames earlier.
    private static let preroll = 32

    let format: StreamFormat
    let length: Int?
    private let whole: any AudioDecoder
    private let source: any ByteSource
    private let first: FrameHeader
    private let summary: MP3Header?
    private let audio: Range<Int>
    private let isConstant: Bool
    private let packets: Double
    private let packetLength: Int
    private var part: (decoder: FFmpegDecoder, framesLeft: Int)?

    init?(_ whole: any AudioDecoder, _ source: any ByteSource) {
        guard let size = source.size, whole.length ?? 0 > 0, case (let start, let bytes) = source.mpegStart(),
            let first = FrameHeader(bytes[...])
        else { return nil }
        (self.whole, self.source, self.first, summary) = (whole, source, first, MP3Header(source))
        let audio = summary.map { start + first.length..<start + max(first.length, $0.bytes) } ?? start..<size
        // Without a header, the first frames stand for all.
        let opening = summary == nil ? (try? source.bytes(at: start, count: 32 << 10)) ?? [] : []
        let frames = Array(
            sequence(state: 0) { offset in
                FrameHeader(opening.dropFirst(offset)).map {
                    offset += $0.length
                    return $0
                }
            })
        isConstant = summary?.table == nil && first.bitRate > 0 && frames.allSatisfy { $0.bitRate == first.bitRate }
        let average =
            isConstant
            ? Double(first.framesPerPacket * first.bitRate) / Double(8 * first.format.sampleRate)
            : Double(frames.reduce(0) { $0 + $1.length }) / Double(frames.count)
        packets = summary.map { Double($0.packets) } ?? (average > 0 ? Double(audio.count) / average : 1)
        // HE-AAC gives twice the frames that its header says.
        packetLength = first.framesPerPacket * max(1, whole.format.sampleRate / first.format.sampleRate)
        (self.audio, format, length) = (
            audio, whole.format, summary == nil ? Int(packets) * packetLength : whole.length
        )
    }

    func read(frames: Int) throws(MediaError) -> [Float] {
        guard let (decoder, left) = part else { return try whole.read(frames: frames) }
        let samples = try decoder.read(frames: min(frames, left))
        part?.framesLeft -= samples.count / format.channels
        return samples
    }

    func seek(to frame: Int) throws(MediaError) {
        let delay = summary?.gaps?.leading ?? 0
        let packet = (min(frame, length ?? 0) + delay) / packetLength - Self.preroll
        let fraction = max(0, Double(packet) / max(1, packets))
        var offset = audio.lowerBound + Int((summary?.position(at: fraction) ?? fraction) * Double(audio.count))
        part = nil
        guard offset - audio.lowerBound > Self.nearStart else { return try whole.seek(to: frame) }
        let bytes = try source.bytes(at: offset, count: 16 << 10)
        let skipped = bytes.indices.first { index in
            // Sound can look like one header, but hardly like three in a row.
            (0..<3).reduce(Optional(index)) { start, _ in
                start.flatMap { start in
                    FrameHeader(bytes.dropFirst(start)).flatMap { $0.continues(first) ? start + $0.length : nil }
                }
            } != nil
        }
        offset += skipped ?? 0
        let landed =
            isConstant ? Int((Double(offset - audio.lowerBound) / Double(audio.count) * packets).rounded()) : packet
        let decoder = try FFmpegDecoder(
            SlicedBytes(source, offset..<max(offset, audio.upperBound), isStream: true), as: format)
        var surplus = frame + delay - landed * packetLength
        while surplus > 0, case let count = try decoder.read(frames: min(surplus, 8192)).count, count > 0 {
            surplus -= count / format.channels
        }
        part = (decoder, summary != nil && isConstant ? max(0, (length ?? 0) - frame) : .max)
    }
}
