/// A part of a source.
final class SlicedBytes: ByteSource {
    let size: Int?
    let isRemote: Bool
    private let source: any ByteSource
    private let range: Range<Int>

    /// - Parameter isStream: Hides its size, so that no reader looks at its end.
    init(_ source: any ByteSource, _ range: Range<Int>, isStream: Bool = false) {
        (self.source, self.range, size, isRemote) = (source, range, isStream ? nil : range.count, source.isRemote)
    }

    func read(at offset: Int, into buffer: UnsafeMutableRawBufferPointer) throws(MediaError) -> Int {
        offset < range.count
            ? try source.read(at: range.lowerBound + offset, into: .init(rebasing: buffer.prefix(range.count - offset)))
            : 0
    }
}
