import BatonCodecs
import Foundation

/// The size that the header of a PNG or JPEG file gives.
struct ImageHeader {
    let isPNG: Bool
    let width: Int
    let height: Int

    init?(_ data: Data) {
        let bytes = Array(data)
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
}
