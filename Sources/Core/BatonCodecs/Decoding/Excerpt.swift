/// How much of a source to play, and how loudly.
package struct Excerpt: Equatable, Sendable {
    package enum Loudness: String, CaseIterable, Sendable { case off, track, album }

    /// In seconds.
    package var time = 0..<Double.infinity
    /// Whose ReplayGain or Sound Check to apply.
    package var loudness = Loudness.off

    package init(loudness: Loudness = .off) { self.loudness = loudness }

    package func decoder(_ whole: any AudioDecoder, of source: any ByteSource) -> any AudioDecoder {
        let gain = loudness == .off ? 1 : Tags(of: source).replayGain(ofAlbum: loudness == .album)
        return gain == 1 && time == Excerpt().time ? whole : ExcerptDecoder(whole, time, gain: gain)
    }
}

private final class ExcerptDecoder: AudioDecoder {
    private let whole: any AudioDecoder
    private let range: Range<Int>
    private let gain: Float
    private var position = 0

    var format: StreamFormat { whole.format }
    var length: Int? { whole.length.map { range.clamped(to: 0..<max(0, $0)).count } }

    init(_ whole: any AudioDecoder, _ time: Range<Double>, gain: Float) {
        let frames = [time.lowerBound, time.upperBound].map {
            Int((min($0, 1e9) * Double(whole.format.sampleRate)).rounded())
        }
        (self.whole, range, self.gain) = (whole, frames[0]..<frames[1], gain)
    }

    func read(frames: Int) throws(MediaError) -> [Float] {
        if position < range.lowerBound { try seek(to: 0) }
        let samples =
            position < range.upperBound ? try whole.read(frames: min(frames, range.upperBound - position)) : []
        position += samples.count / format.channels
        return gain == 1 ? samples : samples.map { $0 * gain }
    }

    func seek(to frame: Int) throws(MediaError) {
        position = range.lowerBound + frame
        try whole.seek(to: position)
    }
}
