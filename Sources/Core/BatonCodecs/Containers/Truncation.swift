extension ByteSource {
    /// A program that streams WAV puts this or more where the size belongs.
    private static var unknownSize: Int { 0x7FFF_0000 }

    /// Where the sound starts, in a WAV file that goes on past what its header can say.
    var startOfOverlongWave: Int? {
        guard let size, size > Self.unknownSize, let head = try? bytes(at: 0, count: 1 << 16),
            head.latin1(0, 4) == "RIFF",
            head.littleEndian(4, 4) + 8 < size - (1 << 20)
        else { return nil }
        return head.firstRange(of: "data".utf8).map { $0.upperBound + 4 }
    }

    /// Whether the file ends before its header says that it does. This moves the decoder.
    package func isTruncated(for decoder: any AudioDecoder) -> Bool {
        guard let size, let head = try? bytes(at: 0, count: 28) else { return false }
        switch head.latin1(0, 4) {
        case "RIFF", "FORM":
            let stated = head[0] == 0x52 ? head.littleEndian(4, 4) : head.bigEndian(4, 4)
            // Writers disagree about whether the header and a padding byte count.
            return stated < Self.unknownSize && stated > size + 1
        case "RF64": return head.littleEndian(20, 8) > size
        case "riff": return head.littleEndian(16, 8) < 1 << 56 && head.littleEndian(16, 8) > size + 8
        case ".snd":
            return head.bigEndian(8, 4) < Self.unknownSize && head.bigEndian(4, 4) + head.bigEndian(8, 4) > size
        case "0&²u":
            // ASF has the size among its file properties, whose identifier starts like this.
            let header = (try? bytes(at: 0, count: 1 << 16)) ?? []
            return header.firstRange(of: [0xA1, 0xDC, 0xAB, 0x8C]).map {
                header.littleEndian($0.lowerBound + 40, 8) > size
            } ?? false
        case "OggS": return OggChain(self).isCut
        case "caff": return CAFPacketTable.chunks(of: self).contains { $0.end < 1 << 56 && $0.end > size }
        default:
            if case (let start, let frame) = mpegStart(), let header = MP3Header(frame: frame[...]) {
                return size - start < header.bytes - 3000
            }
            guard let length = decoder.length, length > decoder.format.sampleRate / 5, decoder is FFmpegDecoder else {
                return false
            }
            // The length of Matroska is measured, so its own word has to be asked for.
            let demuxer = head.bigEndian(0, 4) == 0x1A45_DFA3 ? try? Demuxer(self) : nil
            let isAlone = demuxer?.context.pointee.nb_streams == 1
            let end =
                isAlone ? Int(min(1e8, demuxer?.estimatedDuration ?? 0) * Double(decoder.format.sampleRate)) : length
            try? decoder.seek(to: max(length, end) - decoder.format.sampleRate / 5)
            return (try? decoder.read(frames: 1))?.isEmpty != false
        }
    }
}
