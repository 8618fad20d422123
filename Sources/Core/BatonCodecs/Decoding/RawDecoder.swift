/// Samples with no header, in a format that the user has named.
final class RawDecoder: AudioDecoder {
    let format: StreamFormat
    let length: Int? = nil

    private let source: any ByteSource
    private let layout: PCMLayout
    private var offset = 0

    init(_ source: any ByteSource, layout: PCMLayout, format: StreamFormat) {
        (self.source, self.layout, self.format) = (source, layout, format)
    }

    func read(frames: Int) throws(MediaError) -> [Float] {
        let frameSize = layout.width * format.channels
        let bytes = try source.bytes(at: offset, count: frames * frameSize)
        let whole = bytes.prefix(bytes.count / frameSize * frameSize)
        offset += whole.count
        return layout.samples(in: whole).map { $0.isFinite ? $0 : 0 }
    }

    func seek(to frame: Int) { offset = frame * layout.width * format.channels }
}
