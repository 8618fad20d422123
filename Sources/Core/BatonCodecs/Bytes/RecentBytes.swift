/// What is kept of a stream. Decoders go back to a file's header again and again, and a little way elsewhere.
struct RecentBytes {
    private static let limit = 1 << 20

    private var head: [UInt8] = []
    private var recent: [UInt8] = []
    /// The offset of the next byte to be appended.
    private(set) var end = 0

    mutating func move(to offset: Int) { if offset != end { (recent, end) = ([], offset) } }

    mutating func append(_ bytes: [UInt8]) {
        if end <= head.count && head.count < Self.limit { head += bytes.dropFirst(head.count - end) }
        if recent.count > 2 * Self.limit { recent.removeFirst(Self.limit) }
        recent += bytes
        end += bytes.count
    }

    /// Nil if the byte at this offset is not kept.
    func copy(from offset: Int, into buffer: UnsafeMutableRawBufferPointer) -> Int? {
        let (start, bytes) = offset < head.count ? (0, head) : (end - recent.count, recent)
        guard (start..<start + bytes.count).contains(offset) else { return nil }
        let part = bytes.field(offset - start, buffer.count)
        part.withUnsafeBytes(buffer.copyMemory)
        return part.count
    }
}
