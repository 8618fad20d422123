/// Text as editors save it.
package enum TextFile {
    /// UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Nil for anything else.
    package static func unicode(_ bytes: [UInt8]) -> String? {
        func units(width: Int, bigEndian: Bool) -> [UInt32] {
            stride(from: 0, through: bytes.count - width, by: width).map { start in
                let unit = bytes[start..<start + width]
                return (bigEndian ? Array(unit) : unit.reversed()).reduce(0) { $0 << 8 | UInt32($1) }
            }
        }
        // Without a mark, the zero halves of ASCII characters give UTF-16 away.
        let zeros = [0, 1].map { side in stride(from: side, to: bytes.count, by: 2).count { bytes[$0] == 0 } }
        let text: String?
        if bytes.starts(with: [0xFF, 0xFE, 0, 0]) || bytes.starts(with: [0, 0, 0xFE, 0xFF]) {
            text = String(validating: units(width: 4, bigEndian: bytes[0] == 0), as: UTF32.self)
        } else if bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF])
            || max(zeros[0], zeros[1]) > bytes.count / 8
        {
            let isBigEndian = bytes[0] == 0xFE || (bytes[0] != 0xFF && zeros[0] > zeros[1])
            text = String(validating: units(width: 2, bigEndian: isBigEndian).map(UInt16.init), as: UTF16.self)
        } else {
            text = String(validating: bytes, as: UTF8.self)
        }
        // Files that were joined have marks in the middle too.
        return text.map { String(String.UnicodeScalarView($0.unicodeScalars.filter { $0 != "\u{FEFF}" })) }
    }

    /// Unicode, or else the likeliest legacy encoding.
    package static func text(_ bytes: [UInt8]) -> String {
        unicode(bytes) ?? LegacyEncoding.guess(bytes.split(separator: 0x0A).map(Array.init)).decode(bytes)
    }

    /// Split at LF, CRLF or CR. They come one at a time, because a list of short lines is many times the text's size.
    package static func lines(of text: String) -> some Sequence<Substring> {
        sequence(state: Optional(text.startIndex)) { next in
            guard let start = next else { return nil }
            let end = text[start...].firstIndex(where: \.isNewline)
            next = end.map(text.index(after:))
            return text[start..<(end ?? text.endIndex)]
        }
    }
}
