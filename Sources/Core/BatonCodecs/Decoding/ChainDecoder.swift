/// The links of a chained Ogg file, one after another, in the format of the first.
final class ChainDecoder: AudioDecoder {
    let format: StreamFormat
    private var links: [(bytes: SlicedBytes, frames: Range<Int>)] = []
    private var current: (index: Int, decoder: FFmpegDecoder)

    var length: Int? { links.last?.frames.upperBound }

    init(_ source: any ByteSource, links ranges: [Range<Int>]) throws(MediaError) {
        current = (0, try FFmpegDecoder(SlicedBytes(source, ranges[0])))
        format = current.decoder.format
        for bytes in ranges.map({ SlicedBytes(source, $0) }) {
            // A recording may end within the headers of its last link.
            guard let count = (try? FFmpegDecoder(bytes, as: format))?.length else { continue }
            links.append((bytes, (length ?? 0)..<(length ?? 0) + max(0, count)))
        }
    }

    func read(frames: Int) throws(MediaError) -> [Float] {
        while true {
            let samples = try current.decoder.read(frames: frames)
            guard samples.isEmpty, current.index + 1 < links.count else { return samples }
            current = (current.index + 1, try FFmpegDecoder(links[current.index + 1].bytes, as: format))
        }
    }

    func seek(to frame: Int) throws(MediaError) {
        guard let index = links.lastIndex(where: { $0.frames.lowerBound <= frame }) else { return }
        if index != current.index { current = (index, try FFmpegDecoder(links[index].bytes, as: format)) }
        try current.decoder.seek(to: frame - links[index].frames.lowerBound)
    }
}
