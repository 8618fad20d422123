import BatonMixer
import BatonSupport
import Foundation

/// Cuts MP3 or AAC in ADTS into packets as its bytes arrive. Any split of the bytes gives the same events, and it
/// never holds back more than three frames and the start of one tag.
package struct StreamParser {
    package enum Event {
        /// Comes before the first packet, and again if the format changes.
        case format(FrameHeader)
        case packet([UInt8])
    }

    private static let otherContainers = [(0, "RIFF"), (0, "FORM"), (0, "caff"), (0, "fLaC"), (0, "OggS"), (4, "ftyp")]

    package private(set) var header: FrameHeader?
    package private(set) var summary: MP3Header?
    /// Where in the stream the first packet's frame starts.
    package private(set) var dataOffset = 0
    /// The size of the frames of sound, if the encoder has said.
    package private(set) var dataSize: Int?
    package private(set) var seen = (packets: 0, bytes: 0, largest: 0)

    private var pending = Backlog<UInt8>()
    private var position = 0
    private var isSynced = false
    private var restOfTag = 0
    private var firstTag: [UInt8] = []

    package init() {}

    package var tags: Tags { firstTag.isEmpty ? Tags() : Tags(of: DataBytes(Data(firstTag))) }

    /// The next bytes do not follow from the last.
    package mutating func restart() { (pending, isSynced, restOfTag) = (Backlog(), false, 0) }

    package mutating func append(_ bytes: [UInt8]) { if !isOtherContainer { pending.append(bytes) } }

    private var isOtherContainer: Bool {
        position == 0 && pending.count >= 10
            && Self.otherContainers.contains { pending.elements.latin1($0.0, 4) == $0.1 }
    }

    /// Nil when it needs more bytes.
    package mutating func next() throws(MediaError) -> Event? {
        while true {
            skipTag()
            guard restOfTag == 0, pending.count >= 10 else { return nil }
            if isOtherContainer {
                throw MediaError(.unsupportedCodec, "is neither MP3 nor AAC in ADTS")
            }
            if let length = pending.elements.id3Length {
                restOfTag = length
                continue
            }
            guard let found = FrameHeader(pending.elements) else {
                skipJunk()
                continue
            }
            let matchesFormat = header.map(found.continues) ?? false
            // Non-audio data often contains false sync words, so the following headers are checked too.
            guard let isConfirmed = isFollowed(found, times: !matchesFormat ? 2 : isSynced ? 0 : 1) else { return nil }
            guard isConfirmed else {
                skipJunk()
                continue
            }
            isSynced = true
            return matchesFormat ? takePacket(found) : begin(with: found)
        }
    }

    /// Nil until there are enough bytes to tell.
    private func isFollowed(_ first: FrameHeader, times: Int) -> Bool? {
        var end = first.length
        for _ in 0..<times {
            guard pending.count >= end + FrameHeader.size else { return nil }
            guard let next = FrameHeader(pending.elements.dropFirst(end)), next.continues(first) else { return false }
            end += next.length
        }
        return pending.count >= first.length ? true : nil
    }

    private mutating func begin(with first: FrameHeader) -> Event {
        if header == nil {
            summary = MP3Header(frame: pending.elements.prefix(first.length))
            dataSize = summary.map { max(0, $0.bytes - first.length) }
            if summary != nil { skip(first.length) }
            dataOffset = position
        }
        header = first
        return .format(first)
    }

    private mutating func takePacket(_ frame: FrameHeader) -> Event {
        let packet = Array(pending.elements.prefix(frame.length).dropFirst(frame.packetOffset))
        skip(frame.length)
        seen = (seen.packets + 1, seen.bytes + frame.length, max(seen.largest, packet.count))
        return .packet(packet)
    }

    private mutating func skipTag() {
        let count = min(restOfTag, pending.count)
        if position == firstTag.count {
            firstTag += pending.elements.prefix(min(count, Limits.largestStreamTag - position))
        }
        restOfTag -= count
        skip(count)
    }

    private mutating func skipJunk() {
        isSynced = false
        skip(1 + pending.elements.dropFirst().prefix { $0 != 0xFF && $0 != 0x49 }.count)
    }

    private mutating func skip(_ count: Int) {
        pending.drop(count)
        position += count
    }
}
