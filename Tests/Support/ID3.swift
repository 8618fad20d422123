/// An ID3v2.3 frame, whose content starts with its encoding if it has text.
package func id3Frame(_ id: String, _ content: [UInt8]) -> [UInt8] {
    Array(id.utf8) + [0, 0, UInt8(content.count >> 8), UInt8(content.count & 255), 0, 0] + content
}

package func id3Tag(_ frames: [UInt8]) -> [UInt8] {
    Array("ID3".utf8) + [3, 0, 0, 0, 0, UInt8(frames.count >> 7), UInt8(frames.count & 127)] + frames
}
