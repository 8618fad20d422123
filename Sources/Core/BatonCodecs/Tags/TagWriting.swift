import Foundation

extension Tags {
    /// The fields that carry over to another file.
    var textFields: [(field: TagField, text: String)] {
        TagField.allCases.filter { ![.software, .mediaKind, .podcast].contains($0) }.compactMap { field in
            self[field].map { (field, $0) }
        }
    }

    /// An ID3v2.4 tag in UTF-8, or no bytes if there are no fields.
    var id3v2: [UInt8] {
        func size(_ count: Int) -> [UInt8] { [21, 14, 7, 0].map { UInt8(count >> $0 & 0x7F) } }
        func frame(_ id: String, _ content: [UInt8]) -> [UInt8] {
            Array(id.utf8) + size(content.count + 1) + [0, 0, 3] + content
        }
        var frames = textFields.flatMap { field, text in
            frame(field.keys.id3[0], Array(((field == .lyrics || field == .comment ? "und\0" : "") + text).utf8))
        }
        if let image = artwork.flatMap(CoverImage.init) {
            frames += frame("APIC", Array(image.mimeType.utf8) + [0, 3, 0] + image.bytes)
        }
        return frames.isEmpty ? [] : Array("ID3".utf8) + [4, 0, 0] + size(frames.count) + frames
    }
}

/// A PNG or JPEG file, and the size that its header gives.
package struct CoverImage {
    let bytes: [UInt8]
    package let isPNG: Bool
    package let width: Int
    package let height: Int

    package init?(_ data: Data) {
        bytes = Array(data)
        isPNG = bytes.latin1(1, 3) == "PNG"
        if isPNG {
            (width, height) = (bytes.bigEndian(16, 4), bytes.bigEndian(20, 4))
            return
        }
        guard bytes.bigEndian(0, 2) == 0xFFD8 else { return nil }
        var offset = 2
        // Segments, up to the one that starts the frame.
        while offset < bytes.count, ![0xFFC0, 0xFFC1, 0xFFC2].contains(bytes.bigEndian(offset, 2)) {
            offset += 2 + bytes.bigEndian(offset + 2, 2)
        }
        (width, height) = (max(1, bytes.bigEndian(offset + 7, 2)), max(1, bytes.bigEndian(offset + 5, 2)))
    }

    var mimeType: String { isPNG ? "image/png" : "image/jpeg" }

    /// A front cover, as FLAC and Vorbis comments hold it.
    var flacBlock: [UInt8] {
        func numbers(_ values: Int...) -> [UInt8] { values.flatMap { [UInt8](bigEndian: $0, 4) } }
        return numbers(3, mimeType.utf8.count) + Array(mimeType.utf8) + numbers(0, width, height, 24, 0, bytes.count)
            + bytes
    }
}
