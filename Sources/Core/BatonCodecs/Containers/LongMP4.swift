/// Finds the packets of a long MP4 file by reading its tables as they are needed.
///
/// FFmpeg keeps an index of every packet, which takes 60 MB for a ten-hour audiobook. So it is shown
/// the file with its tables cut short, to learn the codec, and gets its packets from here.
final class LongMP4 {
    private static let fewestPackets = 20_000
    /// A larger value means that the file is corrupt.
    private static let packetSizes = 0..<1 << 20

    /// The frames at the start that the edit list skips, and the frames in each packet, in the track's time scale.
    let delay: Int
    let packetLength: Int
    /// The duration without the encoder delay.
    let duration: Int
    /// The file as FFmpeg sees it.
    let shortened: any ByteSource

    private let source: any ByteSource
    private let count: Int
    private let constantSize: Int
    private var sizes: Table
    private var runs: Table
    private var chunks: Table

    private var packet = 0
    private var offset = 0
    private var chunk = -1
    private var leftInChunk = 0
    private var run = 0

    /// Nil unless the file is long, and is one audio track of equal packets. Cover art and chapters do not matter.
    init?(_ source: any ByteSource) {
        guard (try? source.bytes(at: 4, count: 4).latin1()) == "ftyp", let movie = MP4Box(file: source)?.find("moov"),
            movie.find("mvex") == nil, case let tracks = movie.audioTracks, tracks.count == 1,
            let tables = tracks[0].find("mdia", "minf", "stbl"), let sizeBox = tables.find("stsz"),
            let timeBox = tables.find("stts"),
            let runBox = tables.find("stsc"), let chunkBox = tables.find("stco") ?? tables.find("co64")
        else { return nil }
        let (sizeHead, times) = (sizeBox.bytes(atMost: 12), timeBox.bytes(atMost: 24))
        let edits = tracks[0].find("edts", "elst")?.bytes(atMost: 28) ?? []
        let editWidth = edits.first == 1 ? 8 : 4
        count = sizeHead.bigEndian(8, 4)
        constantSize = sizeHead.bigEndian(4, 4)
        packetLength = times.bigEndian(12, 4)
        delay = edits.bigEndian(8 + editWidth, editWidth)
        // Only the last packet may be shorter.
        guard count >= Self.fewestPackets, (64...1 << 16).contains(packetLength), times.bigEndian(8, 4) >= count - 1,
            edits.bigEndian(4, 4) <= 1, delay < 1 << 16
        else { return nil }
        self.source = source
        duration =
            (count - 1) * packetLength + (times.bigEndian(4, 4) > 1 ? times.bigEndian(20, 4) : packetLength) - delay
        sizes = Table(sizeBox, start: 12, width: 4)
        runs = Table(runBox, start: 8, width: 4)
        chunks = Table(chunkBox, start: 8, width: chunkBox.type == "co64" ? 8 : 4)
        let few = min(8, runBox.bytes(atMost: 16).bigEndian(12, 4))
        let patches = [
            (sizeBox, 8, few), (timeBox, 4, 1), (timeBox, 8, few), (runBox, 4, 1), (runBox, 12, few), (chunkBox, 4, 1),
        ]
        shortened = PatchedBytes(source, patches.map { ($0.content.lowerBound + $1, [UInt8](bigEndian: $2, 4)) })
    }

    /// The next packet and its time, or nil at the end.
    func read() throws(MediaError) -> (bytes: [UInt8], time: Int)? {
        guard packet < count else { return nil }
        while leftInChunk == 0 {
            chunk += 1
            if let nextFirst = try runs[(run + 1) * 3], nextFirst - 1 <= chunk { run += 1 }
            guard let start = try chunks[chunk], let packets = try runs[run * 3 + 1] else { return nil }
            (offset, leftInChunk) = (start, packets)
        }
        guard let size = try size(of: packet) else { return nil }
        let bytes = try source.bytes(at: offset, count: size)
        defer { (packet, offset, leftInChunk) = (packet + 1, offset + size, leftInChunk - 1) }
        return bytes.count == size ? (bytes, packet * packetLength - delay) : nil
    }

    /// Goes to the packet that holds this time.
    func seek(to time: Int) throws(MediaError) {
        let target = min(max(0, (time + delay) / packetLength), count - 1)
        var (index, before) = (0, 0)
        while let first = try runs[index * 3], let perChunk = try runs[index * 3 + 1], perChunk > 0 {
            let chunkCount = try runs[(index + 1) * 3].map { max(0, $0 - first) } ?? .max
            let (whole, within) = (target - before).quotientAndRemainder(dividingBy: perChunk)
            if whole < chunkCount, let start = try chunks[first - 1 + whole],
                let skipped = try totalSize(of: target - within..<target)
            {
                (packet, run, chunk) = (target, index, first - 1 + whole)
                (offset, leftInChunk) = (start + skipped, perChunk - within)
                return
            }
            guard whole >= chunkCount else { break }
            (index, before) = (index + 1, before + chunkCount * perChunk)
        }
        packet = count
    }

    /// Nil where the table is damaged or has ended.
    private func size(of packet: Int) throws(MediaError) -> Int? {
        let size = constantSize > 0 ? constantSize : try sizes[packet]
        return size.flatMap { Self.packetSizes.contains($0) ? $0 : nil }
    }

    /// A header may claim billions of packets, so this takes no more steps than the table has entries.
    private func totalSize(of packets: Range<Int>) throws(MediaError) -> Int? {
        if constantSize > 0 { return try size(of: 0).map { $0 * packets.count } }
        var total = 0
        for packet in packets {
            guard let size = try size(of: packet) else { return nil }
            total += size
        }
        return total
    }

    /// A box's list of numbers, read a page at a time.
    private struct Table {
        private static let pageLength = 4096

        private let box: MP4Box
        private let start: Int
        private let width: Int
        private var page: (number: Int, bytes: [UInt8]) = (-1, [])

        init(_ box: MP4Box, start: Int, width: Int) {
            self.box = box
            self.start = box.content.lowerBound + start
            self.width = width
        }

        subscript(index: Int) -> Int? {
            mutating get throws(MediaError) {
                guard index >= 0, start + (index + 1) * width <= box.content.upperBound else { return nil }
                let (number, within) = index.quotientAndRemainder(dividingBy: Self.pageLength)
                if page.number != number {
                    page = (
                        number,
                        try box.source.bytes(
                            at: start + number * Self.pageLength * width, count: Self.pageLength * width)
                    )
                }
                return page.bytes.bigEndian(within * width, width)
            }
        }
    }
}
